{ Floyd's algorithm, on a corner of a table that has room for many more points. }
const MAXN = 5000;
var
  distance: array[1..MAXN, 1..MAXN] of longint;
  n, i, j, k: longint;
  total: int64;
begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  read(n);
  for i := 1 to n do
    for j := 1 to n do read(distance[i, j]);
  for k := 1 to n do
    for i := 1 to n do
      for j := 1 to n do
        if distance[i, k] + distance[k, j] < distance[i, j] then
          distance[i, j] := distance[i, k] + distance[k, j];
  for i := 1 to n do
    for j := 1 to n do inc(total, distance[i, j]);
  writeln(total);
  close(output)
end.
