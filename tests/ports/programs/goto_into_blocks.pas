{ Recursion spelt out with goto, which jumps back into a loop, and jumps into other statements. }
label call, return, inside, other;
var depth, i: longint; child: array[0..9] of longint;
begin
call:
  write('(', depth);
  child[depth] := 0;
  while child[depth] < 4 do
  begin
    inc(child[depth]);
    if depth = 2 then break;
    if child[depth] = 2 then continue;
    inc(depth);
    goto call;
return:
    dec(depth)
  end;
  write(')');
  if depth > 0 then goto return;
  goto inside;
  repeat
    if i = 4 then begin inc(i); continue end;
    if odd(i) then begin write('a'); inside: write('b'); if i = 3 then goto other end
    else begin write('c'); other: write('d') end;
    inc(i)
  until i > 5;
  writeln(i)
end.
