{$mode tp}
{$A-,B-,D+,E+,F-,G+,L+,N+,O-,P-,S-,T-,V+,X+,Y+}
{$M 16384,0,655360}
{$packenum 1}{$codepage utf8}{$define MINE}
type Pair = record a: byte; b: longint end; Side = (left, right);
var calls: integer; i: integer;
function Noted: boolean; begin inc(calls); Noted := true end;
function Next: integer; begin inc(calls); Next := calls end;
begin
  writeln(sizeof(Pair), ' ', sizeof(Side), ' ', sizeof(integer), ' ', high(qword));
  {$if defined(MINE) and not defined(OTHER)} writeln('mine'); {$elseif defined(FPC)} writeln('fpc'); {$endif}
  {$if defined(OTHER) or defined(WINDOWS)} writeln('other'); {$else} writeln('neither'); {$endif}
  if (calls > 5) and Noted then write('?');
  writeln(calls);
  {$B+}
  if (calls > 5) and Noted then write('?');
  if (calls < 5) or Noted then writeln(calls);
  for i := Next downto Next - 3 do write(i, ' ');
  for i := Next - 2 to Next do write(i, ' ')
end.
