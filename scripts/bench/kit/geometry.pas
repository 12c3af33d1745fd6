{ Geometry in doubles: a minimum spanning tree of points, and how many segments cross. }
const eps = 1e-9;
type TPoint = record x, y: double end;
var
  p: array[1..6000] of TPoint;
  nearest: array[1..6000] of double;
  taken: array[1..6000] of boolean;
  n, i, j, k, crossings: longint;
  total: double;

function Distance(a, b: TPoint): double;
begin
  Distance := sqrt(sqr(a.x - b.x) + sqr(a.y - b.y))
end;

function Side(a, b, c: TPoint): longint;
var area: double;
begin
  area := (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  if abs(area) < eps then Side := 0 else if area > 0 then Side := 1 else Side := -1
end;

begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  readln(n);
  for i := 1 to n do begin readln(p[i].x, p[i].y); nearest[i] := 1e18 end;
  nearest[1] := 0;
  for i := 1 to n do
  begin
    k := 0;
    for j := 1 to n do
      if not taken[j] and ((k = 0) or (nearest[j] < nearest[k])) then k := j;
    taken[k] := true;
    total := total + nearest[k];
    for j := 1 to n do
      if not taken[j] and (Distance(p[k], p[j]) < nearest[j]) then nearest[j] := Distance(p[k], p[j])
  end;
  for i := 1 to n - 1 do
    for j := i + 2 to n - 1 do
      if (Side(p[i], p[i + 1], p[j]) * Side(p[i], p[i + 1], p[j + 1]) < 0) and
         (Side(p[j], p[j + 1], p[i]) * Side(p[j], p[j + 1], p[i + 1]) < 0) then inc(crossings);
  writeln(total:0:6, ' ', crossings);
  close(output)
end.
