{ For each line: its words in sorted order, the sum of those that are numbers, and the line
  with every "cat" turned into "tiger". At the end, how often each letter occurred. }
program Words;
const Task = 'words';
var
  list: array[1..200] of string[20];
  letters: array['a'..'z'] of longint;
  line, current: string;
  count, number: integer;
  c: char;

procedure AddWord;
var i: integer;
begin
  if current = '' then exit;
  inc(count);
  i := count;
  while (i > 1) and (list[i - 1] > current) do begin
    list[i] := list[i - 1];
    dec(i);
  end;
  list[i] := current;
  current := '';
end;

function Replaced(s: string): string;
var place: integer;
begin
  place := pos('cat', s);
  while place > 0 do begin
    delete(s, place, 3);
    insert('tiger', s, place);
    place := pos('cat', s);
  end;
  Replaced := s;
end;

procedure Report;
var
  i, code: integer;
  value, sum: longint;
begin
  sum := 0;
  write(number:3, ':');
  for i := 1 to count do begin
    write(' ', upcase(list[i][1]), copy(list[i], 2, 255));
    val(list[i], value, code);
    if code = 0 then sum := sum + value;
  end;
  writeln(' = ', sum);
  writeln('     ', Replaced(line));
end;

begin
  assign(input, Task + '.in'); reset(input);
  assign(output, Task + '.out'); rewrite(output);
  while not eof do begin
    inc(number);
    count := 0;
    line := '';
    while not eoln do begin
      read(c);
      line := line + c;
      if c in ['a'..'z'] then inc(letters[c]);
      case c of
        ' ', ',', '.': AddWord;
        else current := current + c;
      end;
    end;
    readln;
    AddWord;
    Report;
  end;
  for c := 'a' to 'z' do
    if letters[c] > 0 then write(c, letters[c]);
  writeln;
  close(output);
end.
