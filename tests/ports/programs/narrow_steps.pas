{ The step of inc is stored in the variable's type, so an unsigned product wraps before its mod. }
var a, b, sum: cardinal; small: smallint;
begin
  read(small, a, b);
  a := a * 100000; b := b * 1000;
  inc(sum, a * b mod 631); inc(small, (4294967295 + a) div 185);
  writeln(sum, ' ', small)
end.
