//! Runs the debug builds of the seven, where an overflow panics.
#![allow(dead_code)] // Each test file needs only some of it.

#[path = "../../testdata/random.rs"]
pub mod random;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

/// Each problem, and a plain case of it that ends with its last value and a newline.
pub const SAMPLES: [(&str, &str); 7] = [
    ("8no_bfs", "lecture"),
    ("8no_dfs", "lecture"),
    ("ex3_cups", "own-goal"),
    ("ex143_checkers", "lecture"),
    ("neural_network", "two-layers"),
    ("clever_typist", "40-pairs"),
    ("street_race", "lecture"),
];
pub const OLD_ANSWER: &str = "an earlier answer";

pub fn cases_folder(problem: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(problem)
}

/// A case's input and its expected answer.
pub fn case(problem: &str, name: &str) -> (String, String) {
    let read = |ending| fs::read_to_string(cases_folder(problem).join(name).with_extension(ending));
    (read("in").unwrap(), read("out").unwrap())
}

pub fn program(problem: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_8no_bfs")).with_file_name(problem)
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// What `output.txt` holds, if it is a plain file.
    pub file: Option<String>,
}

impl Outcome {
    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, &*self.stdout), (Some(2), ""), "{self:?}");
        assert!(self.stderr.lines().count() == 1 && self.stderr.contains(cause), "{self:?}");
    }
}

/// A folder to run in, removed when it is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Scratch {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&folder).unwrap();
        Scratch(folder)
    }

    pub fn with_files(input: impl AsRef<[u8]>) -> Scratch {
        let scratch = Scratch::new();
        fs::write(scratch.path("input.txt"), input).unwrap();
        fs::write(scratch.path("output.txt"), OLD_ANSWER).unwrap();
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn start(&self, command: &mut Command) -> Child {
        let log = |name| File::create(self.path(name)).unwrap();
        command
            .current_dir(&self.0)
            .stdin(Stdio::piped())
            .stdout(log("stdout"))
            .stderr(log("stderr"));
        command.spawn().unwrap()
    }

    pub fn finish(&self, mut child: Child) -> Outcome {
        drop(child.stdin.take());
        // Only a hang gets near this; it is no measure of speed.
        let deadline = Instant::now() + Duration::from_secs(120);
        while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(200));
        }
        let _ = child.kill();
        let read = |name| fs::read_to_string(self.path(name)).unwrap();
        Outcome {
            status: child.wait().unwrap().code(),
            stdout: read("stdout"),
            stderr: read("stderr"),
            file: self.path("output.txt").is_file().then(|| read("output.txt")),
        }
    }

    pub fn run(&self, problem: &str) -> Outcome {
        self.finish(self.start(&mut Command::new(program(problem))))
    }

    /// Runs a shell script in which `$0` is the program.
    pub fn run_script(&self, problem: &str, script: &str) -> Outcome {
        self.finish(self.start(Command::new("bash").args(["-c", script]).arg(program(problem))))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
