{ The routines for files, the clock, random numbers and the command line. }
{$mode objfpc}
uses sysutils;
type TPoint = record tag: byte; x: longint; y: real; name: string[5] end;
var
  f: text;
  points: file of TPoint;
  numbers: file of longint;
  point: TPoint;
  line: string;
  number: longint;
  seed: cardinal;
begin
  assignfile(f, 'world.txt'); rewrite(f); write(f, 'one'); flush(f); closefile(f);
  append(f); writeln(f, ' two'); close(f);
  reset(f); readln(f, line); writeln(line, eof(f)); close(f);
  assign(f, 'no such file');
  {$I-} reset(f); write(eof(f)); {$I+}
  writeln(ioresult, ioresult);

  assign(points, 'points.bin'); rewrite(points);
  for number := 1 to 3 do
  begin
    point.tag := number; point.x := -number; point.y := number / 4; str(number * 111, point.name);
    write(points, point)
  end;
  reset(points);
  while not eof(points) do
  begin
    read(points, point); writeln(point.tag, point.x, point.y:5:2, point.name)
  end;
  assign(numbers, 'points.bin'); reset(numbers); read(numbers, number, number); writeln(number);
  close(numbers); rewrite(numbers); write(numbers, $0A424120, number + $0A434445); close(numbers);
  assign(f, 'points.bin'); reset(f); readln(f, line); write(line); readln(f, line); writeln(line);

  writeln(random(10), ' ', random(int64(10)), ' ', random:0:9);
  seed := randseed; randomize; writeln(randseed <> seed);
  writeln(paramcount, paramstr(1) = '', now > 45000, time < 1);
  writeln(gettickcount64 > 0, gettickcount >= 0);
  writeln(timestamptomsecs(datetimetotimestamp(40000.5)):0:0);
  flush(output);
  runerror(0)
end.
