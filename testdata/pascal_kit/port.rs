//! The rows of `ref.pas` on the kit, with the Pascal's own short names.
#[path = "../../src/pascal/mod.rs"]
mod pascal;
mod rows;
use pascal::*;

type Vector = array![[1..=5] of Longint];
type Grid = array![[-2..=2, b' '..=b'z', false..=true] of Integer];
record! { Mixed { x: Real, flag: bool, letter: Char, name: ShortString } }

fn descend(depth: Longint, count: &mut Longint) {
    if depth > 0 {
        descend(longint(depth - 1), count);
    }
    inc!(*count);
}

fn change(mut copied: Vector) {
    copied[1] = longint(5);
    write!(copied[1]);
}

fn next(count: &mut Longint) -> Longint {
    inc!(*count);
    *count
}

fn hash_many_reals(family: Longint) {
    let (mut hash, mut code) = (longint(0), longint(0));
    let mut digits = ShortString::default();
    for count in to(1, 20000) {
        let mut decimals = longint(random(7));
        let mut x = real(random(2000000) - 1000000);
        match family.value() {
            1 => x = x / (1 + random(200)),
            2 => x = x / 1000,
            3 => x = sqrt(abs(x)),
            4 => {
                x = x / (1 + random(1000000));
                for _ in to(1, random(40)) {
                    x = x * 7;
                }
                for _ in to(1, random(40)) {
                    x = x / 7;
                }
                decimals = longint(random(21));
            }
            5 => {
                str((x / 1000, 0, decimals + 1), &mut digits);
                digits += copy("499999999", 1, 1 + random(9));
                digits += chr(48 + random(10));
                val(&digits, &mut x, &mut code);
                inc!(decimals);
            }
            _ => {}
        }
        str((x, count % 20, decimals), &mut digits);
        for index in to(1, length(&digits)) {
            hash = longint(hash * 31 + ord(digits[index]));
        }
        if count % 1000 == 0 {
            write!(hash, " ");
        }
    }
}

fn row(name: &str) {
    let (mut a, mut b, mut n): (Longint, Longint, Longint) = Default::default();
    let (mut h, mut b8, mut q): (Integer, Byte, Int64) = Default::default();
    let (mut x, mut y, mut c): (Real, Real, Char) = Default::default();
    let (mut s, mut t): (ShortString, ShortString) = Default::default();
    let (mut s3, mut u): (Str<3>, AnsiString) = Default::default();
    let (mut v, mut grid, mut mixed, f): (Vector, Grid, Mixed, Text) = Default::default();
    match name {
        "read-longint" => {
            a = longint(7);
            read!(a);
            write!(a);
        }
        "read-integer" => {
            read!(h);
            write!(h);
        }
        "read-byte" => {
            read!(b8);
            write!(b8);
        }
        "read-int64" => {
            read!(q);
            write!(q);
        }
        "read-real" => {
            x = real(7);
            read!(x);
            write!((x, 0, 3), x);
        }
        "read-index" => {
            read!(n, v[n]);
            write!(v[1], " ", v[2]);
        }
        "readln-twice" => {
            readln!(a);
            readln!(b);
            write!(a, " ", b);
        }
        "readln-pair" => {
            readln!(a, b);
            read!(n);
            write!(a, b, n);
        }
        "number-then-line" => {
            read!(a);
            readln!(s);
            write!("[", s, "]");
        }
        "number-then-char" => {
            read!(a, c);
            write!(a, " ", ord(c));
        }
        "read-strings" => {
            read!(s);
            read!(t);
            write!("[", s, "][", t, "]");
        }
        "readln-strings" => {
            readln!(s);
            readln!(t);
            write!("[", s, "][", t, "]", length(&s));
        }
        "read-ansistring" => {
            readln!(u);
            write!(length(&u));
        }
        "read-string3" => {
            read!(s3, c);
            write!(s3, "/", c);
        }
        "read-chars" => {
            for _ in to(1, 5) {
                read!(c);
                write!(ord(c), " ");
            }
        }
        "until-eof" => {
            while !eof(INPUT) {
                read!(a);
                write!(a, ";");
            }
        }
        "lines-until-eof" => {
            while !eof(INPUT) {
                readln!(a);
                write!(a, ";");
            }
        }
        "strings-until-eof" => {
            while !eof(INPUT) {
                readln!(s);
                write!("[", s, "]");
            }
        }
        "until-seekeof" => {
            while !seekeof(INPUT) {
                read!(a);
                write!(a, ";");
            }
        }
        "until-eoln" => {
            while !eoln(INPUT) {
                read!(a);
                write!(a, ";");
            }
        }
        "until-seekeoln" => {
            while !seekeoln(INPUT) {
                read!(a);
                write!(a, ";");
            }
        }
        "eof-and-eoln" => {
            write!(eof(INPUT), " ", eoln(INPUT));
        }
        "seekeof-then-char" => {
            write!(seekeof(INPUT));
            read!(c);
            write!(ord(c));
        }
        "seekeof-in-file" => {
            assign(f, "row.txt");
            reset(f);
            write!(seekeof(f));
            read!(f, c);
            write!(ord(c));
        }
        "missing-file" => {
            assign(INPUT, "missing.txt");
            reset(INPUT);
        }
        "empty-names" => {
            assign(INPUT, "");
            reset(INPUT);
            assign(OUTPUT, "");
            rewrite(OUTPUT);
            read!(a);
            write!(a);
        }
        "save-and-end" => {
            read!(s);
            assign(OUTPUT, "saved.txt");
            rewrite(OUTPUT);
            write!(s);
        }
        "save-and-halt" => {
            read!(s);
            assign(OUTPUT, "saved.txt");
            rewrite(OUTPUT);
            write!(s);
            halt(3);
        }
        "save-and-close" => {
            read!(s);
            assign(f, "saved.txt");
            rewrite(f);
            writeln!(f, s, (1, 3));
            close(f);
        }
        "show-saved" => {
            assign(f, "saved.txt");
            reset(f);
            readln!(f, s);
            write!(s, eof(f));
        }
        "reset-twice" => {
            assign(INPUT, "row.txt");
            reset(INPUT);
            read!(a);
            reset(INPUT);
            read!(b);
            write!(a, b);
        }
        "write-unopened" => {
            write!(f, 1);
        }
        "read-from-output" => {
            assign(f, "saved.txt");
            rewrite(f);
            read!(f, a);
        }
        "write-to-input" => {
            assign(f, "row.txt");
            reset(f);
            write!(f, a);
        }
        "recurse" => {
            read!(n);
            descend(n, &mut a);
            write!(a);
        }
        "integer-width" => {
            read!(q, n);
            write!((q, n), "/");
        }
        "other-widths" => {
            write!(("abc", 2), "/", ("abc", 5), "/", (b'c', 3), "/", (true, 6), "/", ("", 2), "/");
        }
        "booleans-and-bytes" => {
            write!(true, false, 1, 2, ord(true), chr(200) > b'a');
            str(ord(chr(200)), &mut s);
            write!(s, chr(200));
        }
        "real" => {
            read!(x);
            write!(x);
        }
        "real-width" => {
            read!(x, n);
            write!((x, n));
        }
        "real-decimals" => {
            read!(x, n, b);
            write!((x, n, b));
        }
        "negated-real" => {
            read!(x);
            x = -x;
            write!((x, 0, 1), x);
        }
        "many-reals" => {
            read!(n);
            hash_many_reals(n);
        }
        "rounding" => {
            read!(x);
            write!(round(x), " ", trunc(x), " ", (int(x), 0, 1), " ", (frac(x), 0, 1));
        }
        "real-arithmetic" => {
            read!(x, y);
            write!(x + y, x - y, x * y, x / y, x < y, x == y);
        }
        "overflow" => {
            x = real(1e300);
            x = x * x;
            write!(x);
        }
        "mixed-arithmetic" => {
            read!(a, x);
            write!(a + x, x * a, 2 - x, x / 4, a < x, x >= 2, abs(x), sqr(x));
        }
        "square-root" => {
            read!(x);
            write!(sqrt(x));
        }
        "other-functions" => {
            read!(x);
            write!(
                (ln(x), 0, 9),
                (exp(x), 15, 9),
                (sin(x), 13, 9),
                (cos(x), 13, 9),
                (arctan(x), 13, 9)
            );
        }
        "division" => {
            read!(a, b);
            write!("x", div(a, b), " ", a % b, " ", div(-a, -b), " ", a / b, odd(a));
        }
        "shift-variables" => {
            read!(q, n);
            a = longint(q);
            h = integer(q);
            b8 = byte(q);
            let w = word(q);
            write!(
                shl(a, n),
                " ",
                shr(a, n),
                " ",
                shl(h, n),
                " ",
                shr(h, n),
                " ",
                shl(b8, n),
                " ",
                shl(w, n),
                " ",
                shl(q, n),
                " ",
                shr(q, n)
            );
        }
        "shift-constants" => {
            read!(n);
            write!(
                shl(1, n),
                " ",
                shl(int64(1), n),
                " ",
                shl(200, n),
                " ",
                shl(40000, n),
                " ",
                shl(3000000000, n),
                " ",
                shl(1, 40),
                " ",
                shr(-8, 1)
            );
        }
        "shift-expressions" => {
            read!(a, b);
            n = longint(shr(a + b, 1));
            write!(
                n,
                " ",
                shr(a + b, 1),
                " ",
                shr(a ^ b, 1),
                " ",
                shl(a & 255, 24),
                " ",
                shr(a | 1, 1),
                " ",
                shr(!a, 1),
                " ",
                shr(-a, 1)
            );
        }
        "precedence" => {
            read!(a);
            write!(a + shl(a, 2), " ", a + (3 & 2));
        }
        "wrap-integer" => {
            read!(h);
            write!(h * h, " ", sqr(h), " ", !h);
            inc!(h);
            write!(" ", h);
            h = integer(h * h);
            write!(" ", h, " ", MAXINT);
        }
        "wrap-longint" => {
            read!(a);
            b = longint(a * a);
            n = longint(div(a + a, 2));
            write!(
                a * a,
                " ",
                a * a % 1000000007,
                " ",
                b,
                " ",
                sqr(a),
                " ",
                n,
                " ",
                abs(a),
                " ",
                MAXLONGINT
            );
        }
        "wrap-int64" => {
            read!(q);
            write!(q * q, " ", -q);
            q = int64(q + 1);
            write!(" ", q);
            dec!(q, 2);
            write!(" ", q);
        }
        "wrap-byte" => {
            read!(b8);
            write!(b8 - 1, " ", !b8);
            dec!(b8);
            write!(" ", b8, " ", shortint(b8));
        }
        "random" => {
            read!(n);
            for _ in to(1, 3) {
                write!(random(100), " ");
            }
            for _ in to(1, 2000) {
                a = longint(random(n));
            }
            write!(a, " ", random(n + 1), " ", (random_real(), 0, 12));
        }
        "bounds-are-fixed" => {
            read!(n);
            for i in to(1, n) {
                n = longint(n + 1);
                write!(i);
            }
            for i in downto(n, 4) {
                write!(i);
            }
        }
        "counter-after-loop" => {
            read!(a, b);
            n = longint(9);
            for i in to(a, b) {
                n = i;
                if i == 4 {
                    break;
                }
            }
            write!(n);
        }
        "continue-in-repeat" => {
            let mut is_first = true;
            while std::mem::take(&mut is_first) || a < 1 {
                inc!(a);
                if a == 1 {
                    continue;
                }
                write!(a);
            }
            write!("end");
        }
        "globals-start-at-zero" => {
            write!(a, " ", (x, 0, 0), " ", ord(c), " [", s, "]", v[3]);
        }
        "index" => {
            read!(n);
            write!(v[n]);
        }
        "copied-array" => {
            v[1] = longint(1);
            change(v.clone());
            write!(v[1]);
        }
        "any-bounds" => {
            read!(n, c);
            inc!(grid[n][c][true], 5);
            write!(
                grid[-2][b' '][true],
                grid[2][b'z'][true],
                grid[2][b'z'][false],
                " ",
                sizeof(&grid)
            );
        }
        "order-of-items" => {
            write!(
                next(&mut a),
                next(&mut a),
                " ",
                next(&mut a) * 10 + next(&mut a),
                " ",
                a + next(&mut a)
            );
        }
        "fillchar" => {
            read!(n);
            fillchar!(v, sizeof(&v), n);
            fillchar!(h, 2, n);
            fillchar!(q, 8, n);
            fillchar!(grid, sizeof(&grid), n);
            write!(h, " ", v[1], " ", q, " ", grid[2][b'z'][true]);
        }
        "fillchar-part" => {
            read!(n);
            fillchar!(v, n, 1);
            write!(v[1], " ", v[2], " ", v[3]);
        }
        "fillchar-record" => {
            read!(n);
            fillchar!(mixed, sizeof(&mixed), n);
            write!(mixed.x, mixed.flag, ord(mixed.letter), length(&mixed.name));
        }
        "fillchar-true" => {
            fillchar!(mixed.flag, 1, true);
            write!(mixed.flag);
        }
        "copy" => {
            read!(a, b);
            s = string("hello");
            u = string(&s);
            write!(copy(&s, a, b), "/", copy(&u, a, b));
        }
        "delete" => {
            read!(a, b);
            s = string("hello");
            u = string(&s);
            s.delete(a, b);
            u.delete(a, b);
            write!(s, "/", u);
        }
        "insert" => {
            read!(a);
            s = string("hello");
            u = string(&s);
            s3 = string(&s);
            s.insert("X", a);
            u.insert("X", a);
            s3.insert(b'X', a);
            write!(s, "/", u, "/", s3);
        }
        "pos" => {
            readln!(s);
            readln!(t);
            write!(pos(&s, &t), pos(b'l', &t));
        }
        "grow" => {
            for _ in to(1, 300) {
                s += "a";
                t = string("b" + &t);
                u += b'c';
            }
            write!(length(&s), " ", length(&t), " ", length(&u));
        }
        "compare" => {
            readln!(s);
            readln!(t);
            write!(s < t, s == t, s >= "ab", " ", &s + "-" + &t + b'!');
        }
        "characters" => {
            readln!(s);
            s[2] = s[1];
            s.setlength(3);
            write!(s, s[length(&s)]);
        }
        "val" => {
            readln!(s);
            a = longint(7);
            val(&s, &mut a, &mut b);
            write!(a, " code=", b);
            val(&s, &mut x, &mut b);
            write!(x, " code=", b);
        }
        "str" => {
            read!(a, x);
            str((a, 4), &mut s);
            str((x, 0, 0), &mut t);
            str(a, &mut s3);
            write!(s, "/", t, "/", s3);
        }
        _ => halt(99),
    }
}

fn main() -> std::io::Result<()> {
    let named_row = |_: &mut ()| row(&std::env::args().nth(1).unwrap_or_default());
    match std::env::args().nth(1) {
        None => rows::run_rows(),
        // Without optimisation, the usual stack is too small for the `recurse` row.
        Some(_) if cfg!(debug_assertions) => run_with_stack(64, named_row),
        Some(_) => run(named_row),
    }
}
