{ Big numbers in base 10,000: a factorial, and its square. }
const base = 10000;
type TBig = record length: longint; digit: array[1..30000] of longint end;
var
  factorial, square: TBig;
  n, i: longint;

procedure Scale(var a: TBig; factor: longint);
var i, carry: longint;
begin
  carry := 0;
  for i := 1 to a.length do
  begin
    carry := carry + a.digit[i] * factor;
    a.digit[i] := carry mod base;
    carry := carry div base
  end;
  while carry > 0 do
  begin
    inc(a.length);
    a.digit[a.length] := carry mod base;
    carry := carry div base
  end
end;

function Product(const a, b: TBig): TBig;
var c: TBig; i, j: longint;
begin
  fillchar(c, sizeof(c), 0);
  for i := 1 to a.length do
    for j := 1 to b.length do
    begin
      inc(c.digit[i + j - 1], a.digit[i] * b.digit[j]);
      inc(c.digit[i + j], c.digit[i + j - 1] div base);
      c.digit[i + j - 1] := c.digit[i + j - 1] mod base
    end;
  c.length := a.length + b.length;
  while c.digit[c.length] = 0 do dec(c.length);
  Product := c
end;

begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  readln(n);
  factorial.length := 1; factorial.digit[1] := 1;
  for i := 2 to n do Scale(factorial, i);
  square := Product(factorial, factorial);
  write(square.digit[square.length]);
  for i := square.length - 1 downto 1 do
    write(square.digit[i] div 1000, square.digit[i] div 100 mod 10, square.digit[i] mod 100 div 10, square.digit[i] mod 10);
  writeln;
  close(output)
end.
