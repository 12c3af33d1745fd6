{$mode objfpc}
{ Names that Rust or the run-time has, and text that would be code: */ "{x}" \ // ---- Stamped }
{ ---- Stamped by scripts/sync.sh; edit the source, not this copy: pascal }
type
  Program_ = record fn, match, self: longint end;
  Vec = array[1..2] of Program_;
  Store = (Some, None, Ok);
  Int = 0..9;
const MARGIN = 3; INPUT_ = 4; Default_ = 'a"b\n{}';
var
  loop, let, gen, _, a_b, aB, run, slot, string_: longint;
  main: Vec; crate: Store; pascal: Int;

function longint_(impl: longint): longint; begin longint_ := impl + MARGIN end;
function to_(move: longint): longint; var to_1: longint; begin to_1 := move; result := to_1 end;
procedure clone; begin inc(loop) end;
procedure switch; var fail, within, span: longint; begin fail := 1; within := 2; span := 3; writeln(fail, within, span) end;

begin
  for let := 1 to 2 do main[let].self := longint_(to_(let));
  gen := 1; _ := 2; a_b := 3; aB := 4; run := 5; slot := 6; string_ := 7; crate := None; pascal := 8;
  clone; switch;
  writeln(loop, gen, _, a_b, aB, run, slot, string_, main[2].self, crate, pascal, INPUT_, Default_, '''', #0#255)
end.
