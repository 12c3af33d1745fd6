{ Dynamic programming: the longest common subsequence, and a knapsack. }
const most = 6000;
var
  a, b, weight, price: array[1..most] of longint;
  common: array[0..most, 0..most] of integer;
  best: array[0..100000] of longint;
  n, i, j: longint;
begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  readln(n);
  for i := 1 to n do readln(a[i], b[i], weight[i], price[i]);
  for i := 1 to n do
    for j := 1 to n do
      if a[i] = b[j] then common[i, j] := common[i - 1, j - 1] + 1
      else if common[i - 1, j] > common[i, j - 1] then common[i, j] := common[i - 1, j]
      else common[i, j] := common[i, j - 1];
  for i := 1 to n div 4 do
    for j := 100000 downto weight[i] do
      if best[j - weight[i]] + price[i] > best[j] then best[j] := best[j - weight[i]] + price[i];
  writeln(common[n, n], ' ', best[100000]);
  close(output)
end.
