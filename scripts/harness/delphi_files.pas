{ Linked into a Delphi program, which may name a text file as it opens it. An error waits for the next check. }
{$mode delphi}{$I-}
unit delphi_files;
interface
procedure Reset(var f: text; const name: string); overload;
procedure Rewrite(var f: text; const name: string); overload;
implementation
procedure Reset(var f: text; const name: string); begin Assign(f, name); System.Reset(f) end;
procedure Rewrite(var f: text; const name: string); begin Assign(f, name); System.Rewrite(f) end;
end.
