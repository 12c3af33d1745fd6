{ A treap that is changed through var parameters: insert a key, and print its rank. }
const most = 500000;
var
  left, right, key, priority, size: array[0..most] of longint;
  root, count, n, i, x: longint;

procedure Recount(t: longint);
begin
  size[t] := size[left[t]] + size[right[t]] + 1
end;

procedure TurnRight(var t: longint);
var k: longint;
begin
  k := left[t]; left[t] := right[k]; right[k] := t;
  Recount(t); Recount(k); t := k
end;

procedure TurnLeft(var t: longint);
var k: longint;
begin
  k := right[t]; right[t] := left[k]; left[k] := t;
  Recount(t); Recount(k); t := k
end;

procedure Add(var t: longint; x: longint);
begin
  if t = 0 then
  begin
    inc(count); t := count;
    key[t] := x; priority[t] := random(1000000000); size[t] := 1;
    exit
  end;
  inc(size[t]);
  if x < key[t] then
  begin
    Add(left[t], x);
    if priority[left[t]] < priority[t] then TurnRight(t)
  end
  else
  begin
    Add(right[t], x);
    if priority[right[t]] < priority[t] then TurnLeft(t)
  end
end;

function Rank(t, x: longint): longint;
begin
  if t = 0 then Rank := 1
  else if x <= key[t] then Rank := Rank(left[t], x)
  else Rank := size[left[t]] + 1 + Rank(right[t], x)
end;

begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  readln(n);
  for i := 1 to n do
  begin
    readln(x);
    Add(root, x);
    writeln(Rank(root, x))
  end;
  close(output)
end.
