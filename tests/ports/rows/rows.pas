{ Small uses of the run-time. The argument chooses a row, whose input is on standard input and in
  row.txt. Each row is a run of its own, because it may end in a run-time error. }
type
  Vector = array[1..5] of longint;
var
  a, b, n, i: longint;
  h: integer;
  b8: byte;
  w: word;
  q: int64;
  x, y: real;
  c: char;
  s, t: string;
  s3: string[3];
  u: ansistring;
  v: Vector;
  f: text;
  grid: array[-2..2, ' '..'z', boolean] of integer;
  mixed: record x: real; flag: boolean; letter: char; name: string end;

procedure Descend(depth: longint; var count: longint);
begin
  if depth > 0 then Descend(depth - 1, count);
  inc(count);
end;

procedure Change(copied: Vector);
begin
  copied[1] := 5;
  write(copied[1]);
end;

function Next(var count: longint): longint;
begin
  inc(count);
  Next := count;
end;

{ Writes 20,000 random reals of one family with :w:d, and prints a hash of each thousand. }
procedure HashManyReals(family: longint);
var
  count, index, decimals, hash, code: longint;
  x: real;
  digits: string;
begin
  hash := 0;
  for count := 1 to 20000 do begin
    decimals := random(7);
    x := random(2000000) - 1000000;
    case family of
      1: x := x / (1 + random(200));
      2: x := x / 1000;
      3: x := sqrt(abs(x));
      4: begin
        x := x / (1 + random(1000000));
        for index := 1 to random(40) do x := x * 7;
        for index := 1 to random(40) do x := x / 7;
        decimals := random(21);
      end;
      5: begin
        str(x / 1000:0:decimals + 1, digits);
        digits := digits + copy('499999999', 1, 1 + random(9));
        digits := digits + chr(48 + random(10));
        val(digits, x, code);
        inc(decimals);
      end;
    end;
    str(x:count mod 20:decimals, digits);
    for index := 1 to length(digits) do hash := hash * 31 + ord(digits[index]);
    if count mod 1000 = 0 then write(hash, ' ');
  end;
end;

procedure Row(name: string);
begin
  case name of
    'read-longint': begin a := 7; read(a); write(a) end;
    'read-integer': begin read(h); write(h) end;
    'read-byte': begin read(b8); write(b8) end;
    'read-int64': begin read(q); write(q) end;
    'read-real': begin x := 7; read(x); write(x:0:3, x) end;
    'read-index': begin read(n, v[n]); write(v[1], ' ', v[2]) end;
    'readln-twice': begin readln(a); readln(b); write(a, ' ', b) end;
    'readln-pair': begin readln(a, b); read(n); write(a, b, n) end;
    'number-then-line': begin read(a); readln(s); write('[', s, ']') end;
    'number-then-char': begin read(a, c); write(a, ' ', ord(c)) end;
    'read-strings': begin read(s); read(t); write('[', s, '][', t, ']') end;
    'readln-strings': begin readln(s); readln(t); write('[', s, '][', t, ']', length(s)) end;
    'read-ansistring': begin readln(u); write(length(u)) end;
    'read-string3': begin read(s3, c); write(s3, '/', c) end;
    'read-chars': begin for i := 1 to 5 do begin read(c); write(ord(c), ' ') end end;
    'until-eof': begin while not eof do begin read(a); write(a, ';') end end;
    'lines-until-eof': begin while not eof do begin readln(a); write(a, ';') end end;
    'strings-until-eof': begin while not eof do begin readln(s); write('[', s, ']') end end;
    'until-seekeof': begin while not seekeof do begin read(a); write(a, ';') end end;
    'until-eoln': begin while not eoln do begin read(a); write(a, ';') end end;
    'until-seekeoln': begin while not seekeoln do begin read(a); write(a, ';') end end;
    'eof-and-eoln': begin write(eof, ' ', eoln) end;
    'seekeof-then-char': begin write(seekeof); read(c); write(ord(c)) end;
    'seekeof-in-file': begin assign(f, 'row.txt'); reset(f); write(seekeof(f)); read(f, c);
      write(ord(c)) end;
    'missing-file': begin assign(input, 'missing.txt'); reset(input) end;
    'empty-names': begin assign(input, ''); reset(input); assign(output, ''); rewrite(output);
      read(a); write(a) end;
    'save-and-end': begin read(s); assign(output, 'saved.txt'); rewrite(output); write(s) end;
    'save-and-halt': begin read(s); assign(output, 'saved.txt'); rewrite(output); write(s);
      halt(3) end;
    'save-and-close': begin read(s); assign(f, 'saved.txt'); rewrite(f); writeln(f, s, 1:3);
      close(f) end;
    'show-saved': begin assign(f, 'saved.txt'); reset(f); readln(f, s); write(s, eof(f)) end;
    'reset-twice': begin assign(input, 'row.txt'); reset(input); read(a); reset(input); read(b);
      write(a, b) end;
    'write-unopened': begin write(f, 1) end;
    'recurse': begin read(n); Descend(n, a); write(a) end;
    'integer-width': begin read(q, n); write(q:n, '/') end;
    'other-widths': begin write('abc':2, '/', 'abc':5, '/', 'c':3, '/', true:6, '/', '':2, '/')
      end;
    'booleans-and-bytes': begin write(true, false, 1, 2, ord(true), chr(200) > 'a');
      str(ord(chr(200)), s); write(s, chr(200)) end;
    'real': begin read(x); write(x) end;
    'real-width': begin read(x, n); write(x:n) end;
    'real-decimals': begin read(x, n, b); write(x:n:b) end;
    'negated-real': begin read(x); x := -x; write(x:0:1, x) end;
    'many-reals': begin read(n); HashManyReals(n) end;
    'rounding': begin read(x); write(round(x), ' ', trunc(x), ' ', int(x):0:1, ' ', frac(x):0:1)
      end;
    'real-arithmetic': begin read(x, y); write(x + y, x - y, x * y, x / y, x < y, x = y) end;
    'mixed-arithmetic': begin read(a, x); write(a + x, x * a, 2 - x, x / 4, a < x, x >= 2, abs(x),
      sqr(x)) end;
    'square-root': begin read(x); write(sqrt(x)) end;
    'other-functions': begin read(x); write(ln(x):0:9, exp(x):15:9, sin(x):13:9, cos(x):13:9,
      arctan(x):13:9) end;
    'division': begin read(a, b); write('x'); write(a div b, ' ', a mod b, ' ', -a div -b, ' ', a / b,
      odd(a)) end;
    'shift-variables': begin read(q, n); a := q; h := q; b8 := q; w := q; write(a shl n, ' ', a
      shr n, ' ', h shl n, ' ', h shr n, ' ', b8 shl n, ' ', w shl n, ' ', q shl n, ' ', q shr n)
      end;
    'shift-constants': begin read(n); write(1 shl n, ' ', int64(1) shl n, ' ', 200 shl n, ' ',
      40000 shl n, ' ', 3000000000 shl n, ' ', 1 shl 40, ' ', (-8) shr 1) end;
    'shift-expressions': begin read(a, b); n := (a + b) shr 1; write(n, ' ', (a + b) shr 1, ' ',
      (a xor b) shr 1, ' ', (a and 255) shl 24, ' ', (a or 1) shr 1, ' ', (not a) shr 1, ' ', (-a)
      shr 1) end;
    'precedence': begin read(a); write(a + a shl 2, ' ', a + 3 and 2) end;
    'wrap-integer': begin read(h); write(h * h, ' ', sqr(h), ' ', not h); inc(h); write(' ', h); h
      := h * h; write(' ', h, ' ', maxint) end;
    'wrap-longint': begin read(a); b := a * a; n := (a + a) div 2; write(a * a, ' ', a * a mod
      1000000007, ' ', b, ' ', sqr(a), ' ', n, ' ', abs(a), ' ', maxlongint) end;
    'wrap-int64': begin read(q); write(q * q, ' ', -q); q := q + 1; write(' ', q); dec(q, 2);
      write(' ', q) end;
    'wrap-byte': begin read(b8); write(b8 - 1, ' ', not b8); dec(b8); write(' ', b8, ' ',
      shortint(b8)) end;
    'random': begin read(n); for i := 1 to 3 do write(random(100), ' '); for i := 1 to 2000 do a
      := random(n); write(a, ' ', random(n + 1), ' ', random:0:12) end;
    'bounds-are-fixed': begin read(n); for i := 1 to n do begin n := n + 1; write(i) end; for i :=
      n downto 4 do write(i) end;
    'counter-after-loop': begin read(a, b); i := 9; for i := a to b do if i = 4 then break;
      write(i) end;
    'continue-in-repeat': begin repeat inc(a); if a = 1 then continue; write(a) until a >= 1;
      write('end') end;
    'globals-start-at-zero': begin write(a, ' ', x:0:0, ' ', ord(c), ' [', s, ']', v[3]) end;
    'index': begin read(n); {$R+} write(v[n]) {$R-} end;
    'copied-array': begin v[1] := 1; Change(v); write(v[1]) end;
    'any-bounds': begin read(n, c); {$R+} inc(grid[n, c, true], 5); {$R-} write(grid[-2, ' ',
      true], grid[2, 'z', true], grid[2, 'z', false], ' ', sizeof(grid)) end;
    'order-of-items': begin write(Next(a), Next(a), ' ', Next(a) * 10 + Next(a), ' ', a + Next(a)) end;
    'fillchar': begin read(n); fillchar(v, sizeof(v), n); fillchar(h, 2, n); fillchar(q, 8, n);
      fillchar(grid, sizeof(grid), n); write(h, ' ', v[1], ' ', q, ' ', grid[2, 'z', true]) end;
    'fillchar-part': begin read(n); fillchar(v, n, 1); write(v[1], ' ', v[2], ' ', v[3]) end;
    'fillchar-record': begin read(n); fillchar(mixed, sizeof(mixed), n); write(mixed.x,
      mixed.flag, ord(mixed.letter), length(mixed.name)) end;
    'fillchar-true': begin fillchar(mixed.flag, 1, true); write(mixed.flag) end;
    'copy': begin read(a, b); s := 'hello'; u := s; write(copy(s, a, b), '/', copy(u, a, b)) end;
    'delete': begin read(a, b); s := 'hello'; u := s; delete(s, a, b); delete(u, a, b); write(s,
      '/', u) end;
    'insert': begin read(a); s := 'hello'; u := s; s3 := s; insert('X', s, a); insert('X', u, a);
      insert('X', s3, a); write(s, '/', u, '/', s3) end;
    'pos': begin readln(s); readln(t); write(pos(s, t), pos('l', t)) end;
    'grow': begin for i := 1 to 300 do begin s := s + 'a'; t := 'b' + t; u := u + 'c' end;
      write(length(s), ' ', length(t), ' ', length(u)) end;
    'compare': begin readln(s); readln(t); write(s < t, s = t, s >= 'ab', ' ', s + '-' + t + '!')
      end;
    'characters': begin readln(s); s[2] := s[1]; setlength(s, 3); write(s, s[length(s)]) end;
    'val': begin readln(s); a := 7; val(s, a, b); write(a, ' code=', b); val(s, x, b); write(x,
      ' code=', b) end;
    'str': begin read(a, x); str(a:4, s); str(x:0:0, t); str(a, s3); write(s, '/', t, '/', s3)
      end;
    else halt(99);
  end;
end;

begin
  Row(paramstr(1));
end.
