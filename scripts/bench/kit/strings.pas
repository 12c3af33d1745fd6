{ Strings: sort the words, join them, and find the text's longest border. }
var
  words: array[1..300000] of string[20];
  border: array[0..4000000] of longint;
  text, line: ansistring;
  n, i, k, blank: longint;

procedure Sort(low, high: longint);
var i, j: longint; middle, t: string[20];
begin
  i := low; j := high; middle := words[(low + high) div 2];
  repeat
    while words[i] < middle do inc(i);
    while words[j] > middle do dec(j);
    if i <= j then
    begin
      t := words[i]; words[i] := words[j]; words[j] := t;
      inc(i); dec(j)
    end
  until i > j;
  if low < j then Sort(low, j);
  if i < high then Sort(i, high)
end;

begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  while not eof do
  begin
    readln(line);
    line := line + ' ';
    while line <> '' do
    begin
      blank := pos(' ', line);
      inc(n);
      words[n] := copy(line, 1, blank - 1);
      delete(line, 1, blank)
    end
  end;
  Sort(1, n);
  for i := 1 to n do text := text + words[i] + ',';
  for i := 2 to length(text) do
  begin
    while (k > 0) and (text[k + 1] <> text[i]) do k := border[k];
    if text[k + 1] = text[i] then inc(k);
    border[i] := k
  end;
  writeln(k);
  writeln(text);
  close(output)
end.
