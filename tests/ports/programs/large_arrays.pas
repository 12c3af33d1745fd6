{ Arrays that a port makes lazy: large locals, copies, and fills with any byte. }
type
  TLong = record length: longint; digit: array[0..100000] of longint end;
  TPair = record small: byte; large: int64 end;
const steps: array[0..1, 0..1, 1..2] of shortint = (((1, -2), (3, 4)), ((5, 6), (7, 8)));
var
  distance: array[1..3000, 1..3000] of longint;
  pairs: array[1..100000] of TPair;
  rows: array[1..100, 1..1000] of TPair;
  first, second: TLong;
  i: longint;

function Doubled(a: TLong): TLong;
var i: longint;
begin
  for i := 1 to a.length do a.digit[i] := 2 * a.digit[i];
  Doubled := a
end;

begin
  for i := 1 to 3 do
  begin
    fillchar(distance, sizeof(distance), $7d + i);
    distance[i * 900, i] := i;
    writeln(distance[1, 1], ' ', distance[900, 1], ' ', distance[1800, 2], ' ', distance[3000, 3000])
  end;
  fillchar(distance[2], 10, 0);
  writeln(distance[2, 2], ' ', distance[2, 3], ' ', distance[2999, 4]);
  fillchar(distance, sizeof(distance), 0);
  writeln(distance[2700, 3], ' ', distance[3000, 3000]);
  fillchar(pairs, sizeof(pairs), 255); pairs[70000].small := 1;
  fillchar(rows, sizeof(rows), 1); rows[50, 500].large := 2;
  writeln(pairs[70000].large, pairs[1].small, pairs[100000].small, rows[50, 500].small, rows[100, 1000].large);
  first.length := 2; first.digit[1] := 1; first.digit[2] := 3; first.digit[90000] := 5;
  for i := 1 to 10 do begin second := Doubled(first); first := second end;
  writeln(second.digit[2], ' ', second.digit[3], ' ', second.digit[90000], steps[0, 0, 2], steps[1, 1, 1])
end.
