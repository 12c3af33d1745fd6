{ Shortest paths between all pairs, then a knapsack, with range checks on. }
{$R+}
var
  distance: array[1..500, 1..500] of longint;
  best: array[-100000..100000] of int64;
  n, i, j, k: longint;
begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  read(n);
  for i := 1 to n do
    for j := 1 to n do distance[i, j] := (i * j * 7919 + i) mod 10007;
  for k := 1 to n do
    for i := 1 to n do
      for j := 1 to n do
        if distance[i, k] + distance[k, j] < distance[i, j] then
          distance[i, j] := distance[i, k] + distance[k, j];
  for i := 1 to n do
    for j := 100000 downto i - 100000 do
      if best[j - i] + distance[i, n] > best[j] then best[j] := best[j - i] + distance[i, n];
  writeln(best[0]);
  close(output);
end.
