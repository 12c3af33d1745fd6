{ A sum of two strings starts on the right, and a longer one on the left. }
var s,t:string; u,v:ansistring;
function f(n:longint):string; begin write(n); f:='a' end;
function g(n:longint):ansistring; begin write(n); g:='a' end;
function c(n:longint):char; begin write(n); c:='a' end;
begin
s:=f(1)+f(2); writeln; s:=f(1)+c(2); writeln; s:=c(1)+f(2); writeln; s:=c(1)+c(2); writeln;
s:=f(1)+f(2)+f(3); writeln; s:=f(1)+c(2)+'.'; writeln; s:=c(1)+c(2)+c(3)+c(4); writeln;
u:=g(1)+g(2); writeln; u:=g(1)+g(2)+g(3); writeln; u:=f(1)+g(2)+c(3); writeln; u:=f(1)+f(2)+f(3); writeln;
writeln(f(1)+f(2)); writeln(f(1)+f(2)+f(3)); writeln(g(1)+g(2)+g(3)+g(4));  s:=s+f(1)+f(2); writeln; u:=u+g(1)+g(2); writeln;
s:=f(1)+(f(2)+f(3)); writeln; s:='x'+f(1)+'y'+f(2); writeln;
end.
