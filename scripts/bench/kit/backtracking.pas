{ Backtracking: count the ways to place n queens. }
var
  column: array[1..20] of boolean;
  rising: array[2..40] of boolean;
  falling: array[-19..19] of boolean;
  n, ways: longint;

procedure Place(row: longint);
var c: longint;
begin
  if row > n then begin inc(ways); exit end;
  for c := 1 to n do
    if not column[c] and not rising[row + c] and not falling[row - c] then
    begin
      column[c] := true; rising[row + c] := true; falling[row - c] := true;
      Place(row + 1);
      column[c] := false; rising[row + c] := false; falling[row - c] := false
    end
end;

begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  readln(n);
  Place(1);
  writeln(ways);
  close(output)
end.
