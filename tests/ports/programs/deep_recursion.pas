{ Nearly all of Pascal's 8 MB stack. }
var father: array[0..200000] of longint; i: longint;

function Find(x: longint): longint;
begin
  if father[x] <> x then father[x] := Find(father[x]);
  Find := father[x]
end;

begin
  for i := 1 to 200000 do father[i] := i - 1;
  writeln(Find(200000), ' ', father[100000])
end.
