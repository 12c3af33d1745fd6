function Parsed: longint;
var f: text;
begin assign(f, 'missing/file'); {$I-} reset(f); {$I+} Parsed := ioresult end;
begin {$I-} writeln(Parsed); {$I+} writeln('end') end.
