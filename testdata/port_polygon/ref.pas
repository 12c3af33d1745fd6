{ A polygon's area, perimeter and centroid, and the radius of a circle with the same area. }
program Polygon;
type
  Point = record x, y: real end;
var
  corners: array[0..1000] of Point;
  centre: Point;
  area, perimeter, piece, low, high, middle: real;
  n, i: integer;

function Distance(const a, b: Point): real;
begin
  Distance := sqrt(sqr(a.x - b.x) + sqr(a.y - b.y));
end;

procedure Shift(var p: Point; x, y: real);
begin
  p.x := p.x + x;
  p.y := p.y + y;
end;

begin
  readln(n);
  for i := 1 to n do
    with corners[i] do readln(x, y);
  corners[0] := corners[n];
  for i := 1 to n do begin
    piece := corners[i - 1].x * corners[i].y - corners[i].x * corners[i - 1].y;
    area := area + piece / 2;
    perimeter := perimeter + Distance(corners[i - 1], corners[i]);
    Shift(centre, (corners[i - 1].x + corners[i].x) * piece, (corners[i - 1].y + corners[i].y) * piece);
  end;
  writeln('area ', abs(area):0:2, ', about ', round(abs(area)));
  writeln('perimeter ', perimeter:12:3, perimeter / n);
  if abs(area) < 1e-9 then begin
    writeln('flat');
    halt;
  end;
  writeln('centroid ', centre.x / (6 * area):0:4, ' ', centre.y / (6 * area):0:4);
  high := perimeter;
  repeat
    middle := (low + high) / 2;
    if pi * middle * middle < abs(area) then low := middle else high := middle;
  until high - low < 1e-7;
  writeln('radius ', low:0:3, ' ', trunc(low));
end.
