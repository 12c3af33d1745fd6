{ Tables of each kind of constant. }
const
  short: array[1..2, 1..2] of string[3] = (('a', 'long'), ('', 'x"\'));
  long: array[1..1, 0..1] of ansistring = (('one', 'b'));
  doubles: array[1..1, 1..3] of double = ((1, -0.1, 1e300));
  singles: array[1..1, 1..2] of single = ((0.1, 3));
  precise: array[1..1, 1..3] of extended = ((0.1, -2, pi));
  wide: array[1..1, 1..2] of int64 = ((-1, 5000000000));
  flags: array[1..1, 1..2] of boolean = ((true, false));
  letters: array[1..2, 1..2] of char = ('ab', 'cd');
begin
  writeln(short[1, 1], short[1, 2], short[2, 1], short[2, 2], long[1, 0], long[1, 1]);
  writeln(doubles[1, 1], doubles[1, 2], doubles[1, 3], singles[1, 1], singles[1, 2]);
  writeln(precise[1, 1], precise[1, 2], precise[1, 3], wide[1, 1], wide[1, 2], flags[1, 1], letters[2, 1])
end.
