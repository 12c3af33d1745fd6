{ Linked into a Pascal reference. Free Pascal writes a text file in blocks of 256 bytes, and drops
  the rest unless the file is closed or is Output. What is left must not become an expected answer. }
unit unclosed_files;

interface

implementation

uses BaseUnix;

var
  handle: cint;
  was_open: array[3..63] of boolean;

initialization
  for handle := low(was_open) to high(was_open) do
    was_open[handle] := FpFcntl(handle, F_GetFl) >= 0;

finalization
  for handle := low(was_open) to high(was_open) do
    if (ExitCode = 0) and not was_open[handle] and (handle <> TextRec(Output).Handle)
      and (FpFcntl(handle, F_GetFl) and 3 = O_WrOnly) and (FpLseek(handle, 0, Seek_Cur) mod 256 = 0) then
    begin
      writeln(StdErr, 'The program never closes a file that it writes, so the end of that file is lost.');
      flush(StdErr);
      ExitCode := 1;
    end;
end.
