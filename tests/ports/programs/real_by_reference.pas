var x: double;
procedure Grow(var y: double); begin y := y + 2.5 end;
begin Grow(x); Grow(x); writeln(round(x)) end.
