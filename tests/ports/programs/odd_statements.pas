{ Seldom met, and each has a rule of its own. }
uses sysutils;
label again, done;
var a: array of longint; s: ansistring; letters: array[0..9] of char; i, j: longint; alias: longint absolute j;
begin
  read(randseed); random; writeln(random(1000));
  setlength(a, 3); finalize(a); writeln(length(a));
  letters := 'abc'; s := letters; writeln(length(s), format('%d %5s %.2f', [7, s, 2 / 3]));
  for i in [3, 1] do inc(alias, i);
again:
  dec(j);
  if j = 1 then goto done;
  write(j);
  goto again;
done:
  writeln(hexstr(255, 4), trim('  x '), strtoint('12') + 1)
end.
