{ Counters, sets, moves, grids and reals at the ends of their ranges. }
type TGrid = array[1..9, 1..9] of longint;
var
  queue: array[1..100] of TGrid;
  grid: TGrid;
  before: array[1..40] of longint;
  row, other: array[1..5] of longint;
  bytes: set of byte;
  counter: qword;
  i, j, count: longint;
  tiny: extended;
  short: single;
  wide: double;
begin
  for counter := high(int64) to high(qword) do
  begin
    inc(count);
    if count = 5 then break
  end;
  for i := maxlongint - 1 to maxlongint do inc(count);
  for i := low(longint) + 1 downto low(longint) do inc(count);
  j := 0; bytes := [0..j - 1];
  writeln(count, bytes = [], 200 in bytes);
  randseed := 5; inc(randseed); dec(randseed, 3);
  writeln(randseed);

  grid[2, 2] := 1; queue[1] := grid;
  for i := 1 to 9 do
    for j := 1 to 9 do
      if (queue[1, i + 1, j] = 1) and (i < 9) or (grid[i - 1, j] = 1) and (i > 1) then inc(count);
  writeln(count);

  before[1] := 0;
  for i := 1 to 5 do row[i] := i;
  j := 0;
  move(row[j], row[j + 1], 3 * sizeof(longint));
  for i := 2 to 5 do write(row[i], ' ');
  move(row[j], other[1], 4 * sizeof(longint));
  for i := 2 to 5 do write(other[i], ' ');
  move(row[1], row[j], 5 * sizeof(longint));
  for i := 1 to 5 do write(row[i], ' ');

  { Just over a tie between two subnormal numbers. }
  tiny := 7.00649232812e-46; short := tiny;
  tiny := 2.470328229206232720883e-324; tiny := 5 * tiny + tiny / 1e18; wide := tiny;
  writeln(short, wide)
end.
