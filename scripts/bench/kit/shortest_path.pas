{ Dijkstra's shortest paths with a binary heap. }
const points = 200000; arrows = 1000000;
var
  first, heap, place: array[1..points] of longint;
  distance: array[1..points] of int64;
  next, target, cost: array[1..arrows] of longint;
  n, m, size, i, from, arrow: longint;

procedure Exchange(i, j: longint);
var t: longint;
begin
  t := heap[i]; heap[i] := heap[j]; heap[j] := t;
  place[heap[i]] := i; place[heap[j]] := j
end;

procedure Rise(i: longint);
begin
  while (i > 1) and (distance[heap[i]] < distance[heap[i div 2]]) do
  begin
    Exchange(i, i div 2);
    i := i div 2
  end
end;

procedure Sink(i: longint);
var child: longint;
begin
  while 2 * i <= size do
  begin
    child := 2 * i;
    if (child < size) and (distance[heap[child + 1]] < distance[heap[child]]) then inc(child);
    if distance[heap[child]] >= distance[heap[i]] then break;
    Exchange(i, child);
    i := child
  end
end;

begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  readln(n, m);
  for i := 1 to m do
  begin
    readln(from, target[i], cost[i]);
    next[i] := first[from]; first[from] := i
  end;
  fillchar(distance, sizeof(distance), $3f);
  distance[1] := 0;
  for i := 1 to n do begin heap[i] := i; place[i] := i end;
  size := n;
  while size > 0 do
  begin
    from := heap[1];
    Exchange(1, size); dec(size); Sink(1);
    arrow := first[from];
    while arrow <> 0 do
    begin
      if distance[from] + cost[arrow] < distance[target[arrow]] then
      begin
        distance[target[arrow]] := distance[from] + cost[arrow];
        Rise(place[target[arrow]])
      end;
      arrow := next[arrow]
    end
  end;
  for i := 1 to n do writeln(distance[i]);
  close(output)
end.
