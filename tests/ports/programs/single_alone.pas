{ No other real type, so a port has none of the run-time for doubles. }
var a, b: single;
begin
  read(a, b);
  writeln(a + b:0:2)
end.
