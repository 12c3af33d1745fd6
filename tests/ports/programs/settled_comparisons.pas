{ Free Pascal settles these from the types, though a subrange can hold other values. }
var x:1..10; b:byte; c:longint; y:0..100; ch:'a'..'z';
function f:byte; begin inc(c); f:=1 end;
begin x:=1; dec(x); writeln(x>=1, x=0, x<>0, x<1, 0<x, x>0); x:=10; inc(x,5); writeln(x>10, x<=10, x=15, x>12); y:=0; dec(y); writeln(y<0,y>200,y=255);
writeln(f<300, f=300,c); ch:='a'; dec(ch); writeln(ch<'a', ch='`'); writeln(not ord(b<300), not ord(b>=0), not ord(b+0<300));
case x of 1..10: writeln('in') else writeln('out') end; writeln(x in [1..10]) end.
