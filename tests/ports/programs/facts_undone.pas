{ Each part undoes something that looks settled. }
uses sysutils;
type Gapped = (low = 1, middle = 5, top = 9); List = array of longint;
  Cell = packed object x: longint; procedure Take(var other: Cell); end;
var x, y: longint; e: Gapped; unset: array[1..2] of Gapped; first, second: Cell;

procedure Cell.Take(var other: Cell); begin x := other.x end;
function Grow: boolean; begin x := 1000000; Grow := true end;
function Shared: List;
var own: List;
begin setlength(own, 1); Shared := own; own[0] := 5; writeln(Shared[0]); Shared := own end;

begin
  read(x, y); x := x - 2; y := y * 10000;
  if (x < 5) and Grow and (y >= 0) and (y < x) then writeln(y * y);
  Shared;
  e := top;
  case e of low..middle: writeln('low'); else writeln('high') end;
  unset[2] := low;
  writeln(ord(unset[1]), unset[1] = low, unset[1] < unset[2], unset[2]);
  case unset[1] of low: writeln('low'); middle, top: writeln('rest') end;
  writeln(format('%255d', [y]));
  second.x := 4; first.Take(second); writeln(first.x)
end.
