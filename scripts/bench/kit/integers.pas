{ Reads integers and writes them again. }
var n, i, value: longint;
begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  read(n);
  for i := 1 to n do begin
    read(value);
    writeln(value);
  end;
  close(output);
end.
