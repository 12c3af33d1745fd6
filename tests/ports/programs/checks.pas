{$R+,Q+,C+}
{ The compiler's checks stop a program with their own numbers; this one gets as far as a column. }
var grid: array[1..100, 1..100] of longint; a, b, c: longint; small: byte; f: text;
begin
  readln(a, b, c);
  small := a * b; assert(small = 30);
  assign(f, 'missing.txt');
  {$I-} reset(f); {$I+}
  writeln(ioresult, ' ', c * c * c * c, ' ', grid[a, b * b]);
  writeln(grid[a, b * b + 1])
end.
