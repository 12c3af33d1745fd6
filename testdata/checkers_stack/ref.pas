{ Jumping checkers, depth first and without recursion. The rows of the path lie on a stack,
  each with the last move that was tried from it. At a depth of 10 the search turns back. }
program CheckersStack;
const
  MaxDepth = 10;
  Start = '0---+++';
  Goal = '+++---0';
type
  Frame = record
    row: string[7];
    offset: integer;
  end;
var
  stack: array[0..MaxDepth] of Frame;
  top, gap: integer;

function IsOnPath(depth: integer): boolean;
var i: integer;
begin
  IsOnPath := false;
  for i := 0 to depth - 1 do
    if stack[i].row = stack[depth].row then IsOnPath := true;
end;

procedure Draw;
var i: integer;
begin
  writeln;
  writeln('Start: ', Start);
  for i := 1 to top do writeln('Step No.', i, ': ', stack[i].row);
  writeln('End');
  halt;
end;

begin
  stack[0].row := Start;
  stack[0].offset := -4;
  repeat
    inc(stack[top].offset);
    gap := pos('0', stack[top].row);
    if (top = MaxDepth) or (stack[top].offset > 3) then dec(top)
    else if (stack[top].offset <> 0) and (gap + stack[top].offset in [1..7]) then begin
      stack[top + 1] := stack[top];
      with stack[top + 1] do begin
        row[gap] := row[gap + offset];
        row[gap + offset] := '0';
        offset := -4;
      end;
      if not IsOnPath(top + 1) then inc(top);
      if stack[top].row = Goal then Draw;
    end;
  until top < 0;
  writeln('NoWay');
end.
