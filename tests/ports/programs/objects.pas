{$mode objfpc}
{ Objects, classes, and an operator that uses itself. }
type
  TCounter = object count: longint; procedure Add(step: longint); end;
  TNode = class
    key: longint; next: TNode;
    constructor Create(k: longint; n: TNode);
    function Sum: longint;
  end;
  TMatrix = array[0..1, 0..1] of int64;
var counter: TCounter; list: TNode; m: TMatrix; i: longint;

procedure TCounter.Add(step: longint); begin inc(count, step) end;
constructor TNode.Create(k: longint; n: TNode); begin key := k; next := n end;
function TNode.Sum: longint; begin result := key; if next <> nil then inc(result, next.Sum) end;

operator *(a, b: TMatrix) c: TMatrix;
var i, j: longint;
begin
  for i := 0 to 1 do for j := 0 to 1 do c[i, j] := a[i, 0] * b[0, j] + a[i, 1] * b[1, j]
end;

operator **(a: TMatrix; n: longint) c: TMatrix;
begin
  if n = 1 then exit(a);
  result := a ** (n - 1);
  result := result * a
end;

begin
  for i := 1 to 4 do begin counter.Add(i); list := TNode.Create(counter.count, list) end;
  m[0, 0] := 1; m[0, 1] := 1; m[1, 0] := 1;
  m := m ** list.Sum;
  writeln(m[0, 1]);
  list.Free
end.
