//! The routines that a program does not declare itself. To add one, give it a row here, a function
//! in `src/pascal`, and a line in `tests/ports/rows`.

use crate::types::*;
use Effect::*;
use Spelling::*;

pub struct Row {
    /// Each as `unit.name`. A row without names is one that the parser or a pass calls for.
    pub names: &'static str,
    pub signatures: &'static [Signature],
    pub effect: Effect,
    pub spelling: Spelling,
}

/// An `ANSISTRING` parameter takes any text, and an `ORDINAL` one an integer of any Rust type.
/// `ANY` stands for a type that the parser checks by itself.
pub struct Signature {
    pub parameters: &'static [TypeId],
    /// The type of the result in Rust, and then in Pascal if that is another.
    pub results: &'static [TypeId],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Pure,
    /// It uses the clock, the random numbers or the state of the files.
    World,
    /// It can also fail in a way that `{$I-}` catches.
    File,
    /// It does not return.
    Ends,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// A function of the run-time.
    Function(&'static str),
    /// One that has to be told the type of its result, as `read::<i32>()` does.
    Generic(&'static str),
    /// One that takes its first argument as `&mut`.
    Lending(&'static str),
    /// A method of its first argument.
    Method(&'static str),
    /// One that takes `&mut self`.
    Changing(&'static str),
    /// An operator such as `+=`.
    Assigning(&'static str),
    /// A function of the result's type, as `Set::of` is.
    Associated(&'static str),
    /// A constant of the run-time.
    Constant(&'static str),
    /// The emitter has a rule for it, or a pass replaces it.
    Special,
}

const ANY: TypeId = NOTHING;
const STRING: TypeId = ANSISTRING;

macro_rules! library {
    ($($builtin:ident $names:literal $(($($parameter:ident),*) -> $($result:ident)=>+),+;
        $effect:ident, $spelling:expr;)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Builtin { $($builtin,)* }

        pub const BUILTINS: &[Builtin] = &[$(Builtin::$builtin,)*];

        const ROWS: &[Row] = &[$(Row {
            names: $names,
            signatures: &[$(Signature { parameters: &[$($parameter),*], results: &[$($result),+] }),+],
            effect: $effect,
            spelling: $spelling,
        },)*];
    };
}

library! {
    // Numbers. Where a real is `ANY`, the result has its precision.
    Abs "system.abs" (LONGINT) -> LONGINT, (INT64) -> INT64; Pure, Method("abs");
    Sqr "system.sqr" (LONGINT) -> LONGINT, (INT64) -> INT64, (QWORD) -> QWORD; Pure, Function("sqr");
    Odd "system.odd" (INT64) -> BOOLEAN; Pure, Special;
    Min "math.min" (LONGINT, LONGINT) -> LONGINT, (INT64, INT64) -> INT64, (QWORD, QWORD) -> QWORD,
        (SINGLE, SINGLE) -> SINGLE, (DOUBLE, DOUBLE) -> DOUBLE, (EXTENDED, EXTENDED) -> EXTENDED;
        Pure, Function("min");
    Max "math.max" (LONGINT, LONGINT) -> LONGINT, (INT64, INT64) -> INT64, (QWORD, QWORD) -> QWORD,
        (SINGLE, SINGLE) -> SINGLE, (DOUBLE, DOUBLE) -> DOUBLE, (EXTENDED, EXTENDED) -> EXTENDED;
        Pure, Function("max");
    Sign "math.sign" (ORDINAL) -> SHORTINT, (DOUBLE) -> SHORTINT,
        (EXTENDED) -> SHORTINT; Pure, Function("sign");
    IfThen "math.ifthen" (BOOLEAN, LONGINT, LONGINT) -> LONGINT, (BOOLEAN, INT64, INT64) -> INT64,
        (BOOLEAN, DOUBLE, DOUBLE) -> DOUBLE; Pure, Function("if_then");
    Midpoint "" (LONGINT, LONGINT) -> LONGINT; Pure, Function("midpoint");
    Shr32 "" (LONGINT, ORDINAL) -> LONGINT; Pure, Function("shr32");
    Shr64 "" (INT64, ORDINAL) -> INT64; Pure, Function("shr64");
    Least "" () -> ANY; Pure, Special;
    Greatest "" () -> ANY; Pure, Special;
    Pi "" () -> EXTENDED; Pure, Special;
    Sqrt "" (ANY) -> ANY; Pure, Method("sqrt");
    Int "" (ANY) -> ANY; Pure, Method("trunc");
    Frac "" (ANY) -> ANY; Pure, Method("fract");
    Floor "" (ANY) -> ANY; Pure, Method("floor");
    Ceil "" (ANY) -> ANY; Pure, Method("ceil");
    Trunc "" (ANY) -> INT64; Pure, Function("trunc");
    Round "" (ANY) -> INT64; Pure, Function("round");
    Ln "system.ln" (EXTENDED) -> EXTENDED; Pure, Method("ln");
    Exp "system.exp" (EXTENDED) -> EXTENDED; Pure, Method("exp");
    Sin "system.sin" (EXTENDED) -> EXTENDED; Pure, Method("sin");
    Cos "system.cos" (EXTENDED) -> EXTENDED; Pure, Method("cos");
    Arctan "system.arctan" (EXTENDED) -> EXTENDED; Pure, Method("atan");
    Tan "math.tan" (EXTENDED) -> EXTENDED; Pure, Method("tan");
    Arcsin "math.arcsin" (EXTENDED) -> EXTENDED; Pure, Method("asin");
    Arccos "math.arccos" (EXTENDED) -> EXTENDED; Pure, Method("acos");
    Arctan2 "math.arctan2" (EXTENDED, EXTENDED) -> EXTENDED; Pure, Method("atan2");
    Log2 "math.log2" (EXTENDED) -> EXTENDED; Pure, Method("log2");
    Log10 "math.log10" (EXTENDED) -> EXTENDED; Pure, Method("log10");
    Hypot "math.hypot" (EXTENDED, EXTENDED) -> EXTENDED; Pure, Method("hypot");
    Power "math.power" (EXTENDED, EXTENDED) -> EXTENDED; Pure, Method("powf");
    IntPower "math.intpower" (EXTENDED, LONGINT) -> EXTENDED; Pure, Method("powi");
    DegToRad "math.degtorad" (EXTENDED) -> EXTENDED; Pure, Method("to_radians");
    RadToDeg "math.radtodeg" (EXTENDED) -> EXTENDED; Pure, Method("to_degrees");
    Random "system.random" (LONGINT) -> LONGINT; World, Function("random");
    Random64 "system.random" (INT64) -> INT64; World, Function("random64");
    RandomReal "system.random" () -> DOUBLE => EXTENDED; World, Function("random_real");
    Randomize "system.randomize" () -> NOTHING; World, Function("randomize");
    RandSeed "system.randseed" () -> CARDINAL; World, Function("rand_seed");
    SetRandSeed "" (CARDINAL) -> NOTHING; World, Function("set_rand_seed");

    // Checks.
    Fit "" (INT64) -> ANY; Pure, Generic("fit");
    FitUnsigned "" (QWORD) -> ANY; Pure, Generic("fit_unsigned");
    Within "" (ANY, ANY) -> ANY; Pure, Function("within");
    CheckedIndex "" (ANY, ORDINAL) -> INT64; Pure, Method("checked");
    Assert "" (BOOLEAN) -> NOTHING; World, Function("assert_that");

    // Strings.
    Length "" (ANY) -> LONGINT; Pure, Method("length");
    Copy "" (ANY, ORDINAL, ORDINAL) -> ANY; Pure, Method("copy");
    Delete "" (ANY, ORDINAL, ORDINAL) -> NOTHING; Pure, Changing("delete");
    Insert "" (ANY, STRING, ORDINAL) -> NOTHING; Pure, Changing("insert_text");
    SetLength "" (ANY, ORDINAL) -> NOTHING; Pure, Changing("set_length");
    SetText "" (ANY, STRING) -> NOTHING; Pure, Changing("set_text");
    AppendText "" (ANY, STRING) -> NOTHING; Pure, Assigning("+=");
    Push "" (ANY, CHAR) -> NOTHING; Pure, Changing("push");
    CharAt "" (STRING, ORDINAL) -> CHAR; Pure, Function("char_at");
    FromChars "" (ANY, BOOLEAN) -> STRING; Pure, Function("from_chars");
    FromText "" (STRING, ORDINAL) -> ANY; Pure, Associated("from_text");
    ToChars "" (ANY, STRING) -> NOTHING; Pure, Lending("to_chars");
    Pos "system.pos strutils.posex" (STRING, STRING) -> LONGINT => INT64; Pure, Function("pos");
    PosFrom "system.pos strutils.posex" (STRING, STRING, ORDINAL) -> LONGINT => INT64;
        Pure, Function("pos_from");
    UpcaseChar "system.upcase" (CHAR) -> CHAR; Pure, Method("to_ascii_uppercase");
    LowercaseChar "system.lowercase" (CHAR) -> CHAR; Pure, Method("to_ascii_lowercase");
    Uppercase "system.upcase sysutils.uppercase" (STRING) -> STRING; Pure, Function("uppercase");
    Lowercase "system.lowercase" (STRING) -> STRING; Pure, Function("lowercase");
    Repeated "system.stringofchar strutils.dupestring" (STRING, ORDINAL) -> STRING;
        Pure, Function("repeated");
    Reversed "strutils.reversestring" (STRING) -> STRING; Pure, Function("reversed");
    Trim "sysutils.trim" (STRING) -> STRING; Pure, Function("trimmed");
    TrimLeft "sysutils.trimleft" (STRING) -> STRING; Pure, Function("trimmed_left");
    TrimRight "sysutils.trimright" (STRING) -> STRING; Pure, Function("trimmed_right");
    LeftStr "sysutils.leftstr strutils.leftstr" (STRING, ORDINAL) -> STRING; Pure, Function("left_str");
    RightStr "sysutils.rightstr strutils.rightstr" (STRING, ORDINAL) -> STRING;
        Pure, Function("right_str");

    // Values to and from text.
    ToString "sysutils.inttostr" (ORDINAL) -> STD_STRING => STRING, (QWORD) -> STD_STRING => STRING;
        Pure, Method("to_string");
    BooleanName "" (BOOLEAN) -> STD_STRING; Pure, Function("boolean");
    Padded "" (STRING, LONGINT) -> STRING; Pure, Function("padded");
    FormatReal "" (ANY, LONGINT, LONGINT) -> STD_STRING; Pure, Function("format_real");
    FormatFixed "" (ANY, LONGINT, LONGINT) -> STD_STRING; Pure, Function("format_fixed");
    BinStr "system.binstr" (LONGINT, BYTE) -> STRING => SHORTSTRING,
        (INT64, BYTE) -> STRING => SHORTSTRING; Pure, Function("bin_str");
    HexStr "system.hexstr" (LONGINT, BYTE) -> STRING => SHORTSTRING,
        (INT64, BYTE) -> STRING => SHORTSTRING; Pure, Function("hex_str");
    Val "" (STRING) -> ANY; Pure, Generic("val");
    ValCode "" (STRING, ANY) -> LONGINT; Pure, Special;
    StrToInt "sysutils.strtoint" (STRING) -> LONGINT; Pure, Function("str_to_int");
    StrToInt64 "sysutils.strtoint64" (STRING) -> INT64; Pure, Function("str_to_int64");
    StrToIntDef "sysutils.strtointdef" (STRING, LONGINT) -> LONGINT; Pure, Function("str_to_int_or");
    StrToFloat "sysutils.strtofloat" (STRING) -> EXTENDED; Pure, Generic("str_to_float");

    // Files.
    Input "" () -> TEXT; Pure, Constant("INPUT");
    Output "" () -> TEXT; Pure, Constant("OUTPUT");
    ErrorOutput "" () -> TEXT; Pure, Function("error_output");
    StandardOutput "" () -> TEXT; Pure, Function("standard_output");
    Assign "system.assign system.assignfile" (TEXT, STRING) -> NOTHING; World, Function("assign");
    Reset "system.reset" (TEXT) -> NOTHING; File, Function("reset");
    Rewrite "system.rewrite" (TEXT) -> NOTHING; File, Function("rewrite");
    Append "system.append" (TEXT) -> NOTHING; File, Function("append");
    Flush "system.flush" (TEXT) -> NOTHING; File, Function("flush");
    Close "system.close system.closefile" (TEXT) -> NOTHING; File, Function("close");
    Eof "system.eof" (TEXT) -> BOOLEAN; File, Function("eof");
    Eoln "system.eoln" (TEXT) -> BOOLEAN; File, Function("eoln");
    SeekEof "system.seekeof" (TEXT) -> BOOLEAN; File, Function("seek_eof");
    SeekEoln "system.seekeoln" (TEXT) -> BOOLEAN; File, Function("seek_eoln");
    Read "" () -> ANY; File, Generic("read");
    Readln "" () -> ANY; File, Generic("readln");
    ReadFrom "" (TEXT) -> ANY; File, Generic("read_from");
    ReadlnFrom "" (TEXT) -> ANY; File, Generic("readln_from");
    ReadChar "" (TEXT) -> CHAR; File, Function("read_char");
    ReadChars "" (ANY, TEXT, BOOLEAN) -> NOTHING; File, Lending("read_chars");
    ReadText "" (TEXT) -> ANY; File, Associated("read_text");
    ReadLine "" (TEXT) -> ANY; File, Associated("read_line");
    SkipLine "" (TEXT) -> NOTHING; File, Function("skip_line");
    ReadBlock "" (TEXT, INT64) -> STD_STRING; File, Function("read_block");
    WriteBlock "" (TEXT, ANY) -> NOTHING; File, Function("write_block");
    IoResult "system.ioresult" () -> WORD; World, Function("io_result");
    OpenFiles "" (STRING, STRING) -> NOTHING; World, Function("open_files");
    UseStreams "" (STRING, STRING) -> NOTHING; World, Function("use_streams_if_missing");
    Unchecked "" (ANY) -> ANY; World, Special;

    // Sets, arrays and the heap.
    Include "" (ANY, ORDINAL) -> NOTHING; Pure, Changing("include");
    Exclude "" (ANY, ORDINAL) -> NOTHING; Pure, Changing("exclude");
    IsSubset "" (ANY, ANY) -> BOOLEAN; Pure, Method("is_subset");
    IsSuperset "" (ANY, ANY) -> BOOLEAN; Pure, Method("is_superset");
    Fill "" (ANY, ANY) -> NOTHING; Pure, Changing("fill");
    Filled "" (ANY) -> ANY; Pure, Function("filled");
    SwapItems "" (ANY, ANY, ANY) -> NOTHING; Pure, Changing("swap_items");
    CopyItems "" (ANY, ANY) -> NOTHING; Pure, Changing("clone_from_slice");
    CopyWithin "" (ANY, INT64, INT64, INT64) -> NOTHING; Pure, Changing("copy_within");
    GetBytes "" (ANY, INT64, INT64) -> STD_STRING; Pure, Lending("get_bytes");
    SetBytes "" (ANY, INT64, ANY) -> NOTHING; Pure, Lending("set_bytes");
    FillPattern "" (ORDINAL, INT64, INT64) -> STD_STRING; Pure, Function("fill_pattern");
    Cloned "" (ANY) -> ANY; Pure, Special;
    Allocate "" (ANY) -> ANY; Pure, Changing("allocate");
    AddToHeap "" (ANY, ANY) -> POINTER; Pure, Changing("add");
    Holding "" (ANY, POINTER, ANY) -> POINTER; Pure, Changing("holding");
    Dispose "" (ANY, ANY) -> NOTHING; Pure, Changing("dispose");
    Share "" (ANY, ANY) -> ANY; Pure, Changing("share");
    Resized "" (ANY, ANY, ORDINAL) -> ANY; Pure, Changing("resized");
    SharedPointer "" (ANY) -> POINTER; Pure, Method("pointer");

    // The program and the clock.
    Halt "system.halt" (LONGINT) -> NOTHING; Ends, Function("halt");
    RunError "system.runerror" (WORD) -> NOTHING; Ends, Function("run_error");
    ThroughNil "" () -> NOTHING; Ends, Function("through_nil");
    ParamCount "system.paramcount" () -> LONGINT; Pure, Function("param_count");
    ParamStr "system.paramstr" (LONGINT) -> STRING; Pure, Function("param_str");
    Now "sysutils.now" () -> DOUBLE; World, Function("now");
    Time "sysutils.time" () -> DOUBLE; World, Function("time_of_day");
    TimeStamp "sysutils.datetimetotimestamp" (DOUBLE) -> INT64; Pure, Function("timestamp");
    TickCount "sysutils.gettickcount64" () -> QWORD; World, Function("tick_count");
    TickCount32 "sysutils.gettickcount" () -> QWORD => CARDINAL; World, Function("tick_count");
}

impl Builtin {
    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub fn changes_first_argument(self) -> bool {
        matches!(self.row().spelling, Lending(_) | Changing(_) | Assigning(_))
    }

    pub fn rust_name(self) -> &'static str {
        match self.row().spelling {
            Function(name) | Generic(name) | Lending(name) | Method(name) | Changing(name) => name,
            Assigning(name) | Associated(name) | Constant(name) => name,
            Special => "",
        }
    }

    /// The type of a parameter in the first signature, which stands for all of them.
    pub fn parameter(self, number: usize) -> TypeId {
        self.row().signatures[0].parameters[number]
    }
}
