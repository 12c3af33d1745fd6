{ The sieve of Eratosthenes: how many primes there are up to n, and their sum. }
const MAXN = 30000000;
var
  composite: array[2..MAXN] of boolean;
  n, i, j, count: longint;
  sum: int64;
begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  read(n);
  for i := 2 to n do
    if not composite[i] then
    begin
      inc(count); inc(sum, i);
      for j := 2 to n div i do composite[i * j] := true
    end;
  writeln(count, ' ', sum);
  close(output)
end.
