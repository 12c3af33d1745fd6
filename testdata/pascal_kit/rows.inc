{ Runs each line of the input as a row: a name, a space, and that row's own input, with \n, \r,
  \t and \xNN for bytes. A row is a process of its own, because it may end in a run-time error. }
procedure RunRows;
var
  line, name: ansistring;
  rowInput: text;
  position, status: longint;
begin
  while not eof do begin
    readln(line);
    position := pos(' ', line + ' ');
    name := copy(line, 1, position - 1);
    assign(rowInput, 'row.txt'); rewrite(rowInput);
    inc(position);
    while position <= length(line) do begin
      if line[position] <> '\' then write(rowInput, line[position])
      else begin
        inc(position);
        case line[position] of
          'n': write(rowInput, #10);
          'r': write(rowInput, #13);
          't': write(rowInput, #9);
          'x': begin
            val('$' + copy(line, position + 1, 2), status);
            write(rowInput, chr(status));
            inc(position, 2);
          end;
        end;
      end;
      inc(position);
    end;
    close(rowInput);
    write(line, ' -> '); flush(output);
    if fpFork = 0 then begin
      fpDup2(fpOpen('row.txt', O_RDONLY), 0);
      assign(input, ''); reset(input);
      Row(name);
      halt;
    end;
    fpWait(status);
    if status <> 0 then write(' exit ', wExitStatus(status));
    writeln;
  end;
end;
