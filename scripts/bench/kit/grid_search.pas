{ Breadth-first search through a maze, from its top left corner. }
const
  MAXN = 2000;
  DX: array[1..4] of longint = (1, -1, 0, 0);
  DY: array[1..4] of longint = (0, 0, 1, -1);
var
  maze: array[1..MAXN, 1..MAXN] of char;
  steps: array[1..MAXN, 1..MAXN] of longint;
  queue: array[1..MAXN * MAXN] of record x, y: longint end;
  n, i, j, x, y, head, tail: longint;
begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  readln(n);
  for i := 1 to n do
  begin
    for j := 1 to n do read(maze[i, j]);
    readln
  end;
  fillchar(steps, sizeof(steps), 255);
  steps[1, 1] := 0; queue[1].x := 1; queue[1].y := 1; head := 0; tail := 1;
  while head < tail do
  begin
    inc(head);
    for i := 1 to 4 do
    begin
      x := queue[head].x + DX[i]; y := queue[head].y + DY[i];
      if (x >= 1) and (x <= n) and (y >= 1) and (y <= n) and (maze[x, y] = '.') and (steps[x, y] < 0) then
      begin
        steps[x, y] := steps[queue[head].x, queue[head].y] + 1;
        inc(tail); queue[tail].x := x; queue[tail].y := y
      end
    end
  end;
  writeln(tail, ' ', steps[queue[tail].x, queue[tail].y]);
  close(output)
end.
