var i, left: longint;
begin
  read(left); writeln(left);
  for i := 1 to 3 do begin writeln(i); left := left - 1 end
end.
