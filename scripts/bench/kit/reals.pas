{ Reads reals and writes them again. }
var n, i: longint; value: real;
begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  read(n);
  for i := 1 to n do begin
    read(value);
    writeln(value:0:3);
  end;
  close(output);
end.
