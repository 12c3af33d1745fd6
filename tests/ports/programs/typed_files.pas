type Entry = record key: longint; weight: real end;
var numbers: file of longint; entries: file of Entry; i, n: longint; e: Entry;
begin
  assign(numbers, 'numbers.dat'); rewrite(numbers);
  for i := 1 to 5 do begin n := i * i; write(numbers, n) end;
  close(numbers); reset(numbers);
  while not eof(numbers) do begin read(numbers, n); write(n, ' ') end;
  assign(entries, 'entries.dat'); rewrite(entries);
  e.key := 7; e.weight := 1.5; write(entries, e); close(entries);
  e.key := 0; reset(entries); read(entries, e); writeln(e.key, e.weight:5:1)
end.
