{ A segment tree that adds to a range and sums a range, modulo a prime. }
const prime = 1000000007;
type TNode = record sum, pending: int64 end;
var
  tree: array[1..400000] of TNode;
  n, m, i, kind, left, right, amount: longint;

procedure Apply(node, count: longint; amount: int64);
begin
  with tree[node] do
  begin
    sum := (sum + amount * count) mod prime;
    pending := (pending + amount) mod prime
  end
end;

function Visit(node, low, high: longint): int64;
var middle: longint; total: int64;
begin
  if (left <= low) and (high <= right) then
  begin
    if kind = 1 then Apply(node, high - low + 1, amount);
    exit(tree[node].sum)
  end;
  middle := (low + high) shr 1;
  if tree[node].pending <> 0 then
  begin
    Apply(2 * node, middle - low + 1, tree[node].pending);
    Apply(2 * node + 1, high - middle, tree[node].pending);
    tree[node].pending := 0
  end;
  total := 0;
  if left <= middle then total := Visit(2 * node, low, middle);
  if right > middle then total := total + Visit(2 * node + 1, middle + 1, high);
  tree[node].sum := (tree[2 * node].sum + tree[2 * node + 1].sum) mod prime;
  Visit := total mod prime
end;

begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  readln(n, m);
  for i := 1 to m do
  begin
    readln(kind, left, right, amount);
    if kind = 1 then Visit(1, 1, n) else writeln(Visit(1, 1, n))
  end;
  close(output)
end.
