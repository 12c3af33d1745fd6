{ Vast arrays of which little is used. A test also runs this in 100 MB. }
type TCell = record key: int64; count: longint end;
var
  cells: array[1..10000000] of TCell;
  names: array[0..500000] of string;
  grid: array[1..400000, 1..8] of TCell;
  before: array[1..10] of longint;
  numbers: array[1..300000000] of longint;
  i, at: longint;
  total: int64;
begin
  for i := 1 to 1000 do
  begin
    at := random(10000000) + 1;
    cells[at].key := at; inc(cells[at].count); inc(total, cells[at].count + cells[at div 2 + 1].key);
    names[at div 20] := names[at div 20] + 'x'; inc(total, length(names[at div 20]))
  end;
  for i := 1 to 3 do fillchar(cells, 9000000 * sizeof(TCell), 0);
  fillchar(cells[9999990], 24, 1);
  move(cells[9999990], grid[400000, 7], 2 * sizeof(TCell));
  writeln(total, ' ', grid[400000, 7].count, ' ', grid[400000, 8].key, ' ', grid[400000, 8].count);
  fillchar(grid, sizeof(grid), 255);
  grid[200000, 1].key := 3;
  writeln(grid[400000, 7].count, grid[200000, 1].count, grid[200000, 1].key, grid[1, 1].key);
  fillchar(before, sizeof(before), 0); { What lies before `numbers` in Pascal. }
  for i := 0 to 2 do inc(numbers[i], i + 5);
  for i := 0 to 3 do write(numbers[i], ' ')
end.
