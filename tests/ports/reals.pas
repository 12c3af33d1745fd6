{ Reads a count, and prints that many random results of each operation on each real type, with all
  their digits. With a second number, it prints the functions and the idioms that rest on them. }
uses math;
var
  count, functions, i, base, exponent, code: longint;
  s, t: single;
  d, e: double;
  x, y: extended;
  whole: int64;

{ Up to 21 digits, with an exponent of at most this size. }
function RandomText(most: longint): string;
var index: longint; tail: string;
begin
  RandomText := copy('-', 1, random(2));
  RandomText := RandomText + chr(49 + random(9)) + '.';
  for index := 0 to random(20) do RandomText := RandomText + chr(48 + random(10));
  if random(2) = 0 then most := 2;
  str(random(2 * most + 1) - most, tail);
  RandomText := RandomText + 'e' + tail
end;

{ A few bits at the ends of the mantissa, which make ties, carries and cancellations. }
function RandomBits: extended;
var index: longint;
begin
  RandomBits := 1;
  for index := 1 to random(4) do
    RandomBits := RandomBits + (2 * random(2) - 1) * intpower(2, -random(3) - random(3) * 31);
  RandomBits := RandomBits * (2 * random(2) - 1) * intpower(2, random(4) + random(3) * 32)
end;

procedure Arithmetic;
var width, decimals: longint;
begin
  width := random(32); decimals := random(22);
  val(RandomText(15), s, code); val(RandomText(15), t, code);
  writeln('single', s, s + t, s - t, s * t, s / t, sqrt(abs(s)), s < t, s:width, ' ', s:0:decimals);
  val(RandomText(140), d, code); val(RandomText(140), e, code);
  writeln('double', d, d + e, d - e, d * e, d / e, sqrt(abs(d)), d < e, d:width, ' ', d:0:decimals);
  val(RandomText(2000), x, code); val(RandomText(2000), y, code);
  writeln('extended', x, x + y, x - y, x * y, x / y, sqrt(abs(x)), x < y, x:width, ' ', x:0:decimals);
  val(RandomText(16), x, code);
  y := x + x / (1 + random(maxlongint)) / (1 + random(maxlongint));
  d := x; s := x;
  writeln('mixed', y - x, x = y, d, s, x * d, s + d, ' ', round(x), ' ', trunc(x), frac(x));
  x := RandomBits; y := RandomBits;
  d := x; s := y;
  writeln('edges', x + y, x - y, x * y, sqrt(abs(x)), sqrt(x * x), d, s);
  if y <> 0 then writeln('edges', x / y)
end;

begin
  readln(count, functions);
  if functions = 0 then
    for i := 1 to count do Arithmetic
  else
  begin
    for i := 1 to count do
    begin
      val(RandomText(2), x, code);
      writeln('ln', ln(abs(x))); writeln('exp', exp(x)); writeln('arctan', arctan(x));
      writeln('sin', sin(x)); writeln('cos', cos(x))
    end;
    for base := 2 to 100 do
    begin
      whole := 1; exponent := 0;
      while whole <= 1000000000000000000 div base do
      begin
        whole := whole * base; inc(exponent);
        writeln('idioms ', trunc(exp(exponent * ln(base))), ' ', round(exp(exponent * ln(base))), ' ',
          trunc(ln(whole) / ln(base)), ' ', trunc(power(base, exponent)), ' ', trunc(logn(base, whole)), ' ',
          trunc(exp(ln(whole) / exponent)), ' ', trunc(log10(whole)), ' ', trunc(log2(whole)))
      end
    end
  end
end.
