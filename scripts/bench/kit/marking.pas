{ Marks many intervals on a line, and counts the cells that stay free. }
var
  used: array[1..200000] of boolean;
  n, m, i, j, left, right, free: longint;
begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  read(n, m);
  for i := 1 to m do
  begin
    read(left, right);
    for j := left to right do used[j] := true
  end;
  for j := 1 to n do
    if not used[j] then inc(free);
  writeln(free);
  close(output)
end.
