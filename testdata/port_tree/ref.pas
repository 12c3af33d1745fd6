{ Grows a tree of n nodes from a seed, each node's father among the "spread" nodes before it.
  Finds the lightest way to go down k edges from the root, and a hash of the subtree sizes. }
program Tree;
const
  MaxNodes = 100000;
  MaxEdges = 249;
var
  lightest: array[1..MaxNodes, 0..MaxEdges] of longint; { 100 MB }
  first, next, weight, size: array[1..MaxNodes] of longint;
  n, k, spread, seed, hash, father, i: longint;

function Draw(limit: longint): longint;
begin
  seed := seed * 1103515245 + 12345;
  Draw := (seed shr 8) mod limit;
end;

procedure Visit(node: longint);
var child, edges: longint;
begin
  size[node] := 1;
  lightest[node, 0] := 0;
  child := first[node];
  while child <> 0 do begin
    Visit(child);
    inc(size[node], size[child]);
    for edges := 1 to k do
      if lightest[child, edges - 1] + weight[child] < lightest[node, edges] then
        lightest[node, edges] := lightest[child, edges - 1] + weight[child];
    child := next[child];
  end;
  hash := (hash * hash + size[node]) mod 1000000007;
end;

begin
  read(n, k, spread, seed);
  fillchar(lightest, sizeof(lightest), $3f);
  for i := 2 to n do begin
    father := i - 1 - Draw(spread);
    if father < 1 then father := 1;
    weight[i] := Draw(1000);
    next[i] := first[father];
    first[father] := i;
  end;
  Visit(1);
  writeln(lightest[1, k], ' ', hash);
end.
