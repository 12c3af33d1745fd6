{ Rust borrows the left side of a comparison, which a call on the right may not then change. }
var a,c:longint; s:set of byte; r:real; t:array[1..3] of longint;
function f(x:longint):longint; begin inc(c); f:=x end;
function g(var x:longint):longint; begin inc(x); g:=x end;
procedure l; var u:array[1..2] of longint; v:longint; begin u[1]:=0;u[2]:=0; v:=0; writeln(u[1]<g(u[2]), v<g(v)) end;
begin if a<f(3) then writeln(1); if a=f(3) then writeln(1); writeln(r<f(2), t[2]>=f(1)+1); writeln(f(2) in s); l;
  { An array is borrowed while its index is computed, also under a conversion. }
  a:=t[f(2)]+1; a:=t[f(1)]*c-t[f(3)]; writeln(a, word(t[f(1)])+c) end.
