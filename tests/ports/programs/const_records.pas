{ A const record of up to 16 bytes is a copy, and a larger one is the variable itself. }
type
  TSmall = record x, y: double end;
  TLarge = record x, y, z: double end;
var small: TSmall; large: TLarge;

procedure Turn(const a: TSmall; var b: TSmall); overload; begin b.x := -a.y; b.y := a.x end;
procedure Turn(const a: TLarge; var b: TLarge); overload; begin b.x := -a.y; b.y := a.x end;

begin
  read(small.x, small.y); large.x := small.x; large.y := small.y;
  Turn(small, small); Turn(large, large);
  writeln(small.x:5:0, small.y:5:0, large.x:5:0, large.y:5:0)
end.
