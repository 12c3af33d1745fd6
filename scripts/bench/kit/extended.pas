{ A program that lives in extended: Gaussian elimination. }
var
  a: array[1..300, 1..301] of extended;
  n, i, j, k: longint;
  factor: extended;
begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  readln(n);
  for i := 1 to n do
    for j := 1 to n + 1 do read(a[i, j]);
  for i := 1 to n do
    for k := 1 to n do
      if (k <> i) and (abs(a[k, i]) > 1e-12) then
      begin
        factor := a[k, i] / a[i, i];
        for j := i to n + 1 do a[k, j] := a[k, j] - factor * a[i, j]
      end;
  for i := 1 to n do writeln(a[i, n + 1] / a[i, i]:0:12);
  close(output)
end.
