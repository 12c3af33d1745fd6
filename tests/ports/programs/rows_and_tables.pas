{ Rows that are used alone, inside arrays of many dimensions. }
type TRow = array[0..30] of longint;
var
  deep: array[0..400, 0..1, 0..30] of TRow;
  cube: array[1..3, 1..3, 1..3] of record x: byte end;
  row: TRow;
  plain: array[0..30] of longint;
  board: array[1..8, 1..8] of byte;
  after: array[1..100] of byte;
  i, blank: longint;
begin
  row[7] := 5; deep[400, 1, 30] := row; deep[2, 1, 1, deep[400, 1, 30, 7]] := 9;
  cube[2, 1, 3].x := 4; plain[row[7]] := 1;
  writeln(deep[2][1][1][5], deep[400, 1, 30, 7], cube[1, row[7] - 1, 3].x, plain[5]);
  { A few rows past the end of a small table. }
  after[100] := 1;
  for i := 1 to 12 do inc(blank, 1 - board[i, 8]);
  writeln(blank, after[100])
end.
