{ Moves within one array, ranges in sets, a constant's index 0, and units that are never used. }
{$H+}
uses strings, dos, sysutils;
const suits = 'CSDH';
var
  a: array[-2..3000] of longint;
  letters: set of char;
  small: set of 0..31;
  i, k, from, target, members: longint;
  c: char;
  start: comp;
begin
  start := timestamptomsecs(datetimetotimestamp(now));
  writeln(start > 6.3e13, ' ', timestamptomsecs(datetimetotimestamp(now)) - start < 60000);
  for i := 1 to 300 do
  begin
    from := random(2000) - 2; target := random(2000) - 2;
    a[from] := i;
    move(a[from], a[target], random(1000) * sizeof(longint))
  end;
  k := 0;
  for i := -2 to 3000 do k := (k * 31 + a[i]) mod 1000003;
  writeln(k);
  for i := 1 to 300 do
  begin
    from := random(256); target := random(256);
    letters := [chr(from)..chr(target)];
    small := [from mod 32..target mod 32];
    members := 0;
    for c := #0 to #255 do members := (members * 3 + ord(c in letters) + ord(ord(c) in small)) mod 10007;
    write(members, ' ')
  end;
  for i := 0 to 5 do write(ord(suits[i]), ' ')
end.
