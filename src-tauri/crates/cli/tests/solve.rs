//! The `solve` and `bench` commands.

use std::io::{Seek, Write};
use std::process::Command;

const CLI: &str = env!("CARGO_BIN_EXE_spiderette-cli");
const LOST: &str = "K3-191";
/// Its proof takes more than a hint's budget.
const HARD: &str = "K3-10400";

struct Ran {
    status: i32,
    out: String,
    error: String,
}

fn cli(args: &[&str], input: &str) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let output = Command::new(CLI).args(args).stdin(file).output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        error: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The cells of each row of `bench`'s table.
fn rows(ran: &Ran) -> Vec<Vec<&str>> {
    let lines = ran.out.lines().skip(2);
    lines
        .map(|line| line.trim_matches('|').split('|').map(str::trim).collect())
        .collect()
}

#[test]
fn solve_prints_lines_that_replay_to_a_win() {
    for (deal, moves) in [
        ("S1-1", ""),
        ("S2-2", ""),
        ("K1-1", "s s 3-f"),
        ("K3-2", "s"),
    ] {
        let ran = cli(&["solve"], &format!("{deal}\t{moves}\tignored\n"));
        let fields: Vec<&str> = ran.out.trim_end().split('\t').collect();
        assert_eq!(fields[0], "won", "{deal}");
        assert!(fields[1].parse::<f64>().unwrap() > 0.0);
        let game = format!("{deal}\t{moves} {}\n", fields[2]);
        assert_eq!(cli(&["replay"], &game).out, "won\n");
        let after_the_win = cli(&["solve"], &game).out;
        assert!(after_the_win.starts_with("won\t") && after_the_win.ends_with("\t\n"));
    }
}

#[test]
fn the_timer_replaces_the_budget() {
    assert!(cli(&["solve"], LOST).out.starts_with("lost\t"));
    assert!(cli(&["solve"], HARD).out.starts_with("unknown\t"));
    assert!(
        cli(&["solve", "--ms", "1"], HARD)
            .out
            .starts_with("unknown\t")
    );
    let endless = u64::MAX.to_string();
    assert!(
        cli(&["solve", "--ms", &endless], HARD)
            .out
            .starts_with("lost\t")
    );
}

#[test]
fn bad_input_is_named() {
    for command in ["solve", "bench"] {
        for (input, cause) in [
            ("K1-1\nK9-1\n", "line 2"),
            ("K1-1\ts zz\n", "zz"),
            ("K1-1\ts 1-1\n", "line 1: move 2 (1-1) is illegal"),
        ] {
            let ran = cli(&[command], input);
            assert_eq!(ran.status, 2);
            assert!(ran.error.contains(cause), "{}", ran.error);
        }
    }
    assert!(cli(&["bench"], "").error.contains("no deal"));
    assert!(
        cli(&["bench", "absent.tsv"], "")
            .error
            .contains("absent.tsv")
    );
}

#[test]
fn bench_prints_a_row_for_each_variant_and_solver() {
    let input = format!("K3-2\twon\t1.5\n{LOST}\tlost\nK3-2\ts\twon\nS1-1\n");
    let ran = cli(&["bench", "--ms", "600000", "--", CLI, "solve"], &input);
    assert_eq!(ran.status, 0, "{}", ran.error);
    let rows = rows(&ran);
    assert_eq!(rows.len(), 4);
    assert_eq!(rows[0][..4], ["Spiderette", "spiderette-1", "1", "1 / 0"]);
    assert_eq!(rows[2][..4], ["Spiderette", "klondike-3", "3", "2 / 1"]);
    assert_eq!(rows[3][1..4], rows[2][1..4]);
    assert_eq!(
        rows[3][8], rows[2][8],
        "the same solver gives the same lines"
    );
}

#[test]
fn bench_charges_an_unknown_the_cap() {
    let ran = cli(&["bench", "--ms", "20"], HARD);
    assert_eq!(
        rows(&ran)[0][3..7],
        ["0 / 0", "0.00%", "20.000 ms", "0.02 s"]
    );
}

#[test]
fn bench_fails_on_a_contradiction() {
    let ran = cli(
        &["bench", "--ms", "600000"],
        &format!("K3-2\tlost\n{LOST}\twon\n"),
    );
    assert_eq!((ran.status, rows(&ran)[0][10]), (1, "2"));
}

#[cfg(unix)]
#[test]
fn bench_checks_what_a_peer_says() {
    for (answers, cause) in [
        ("won\t1\ts\n", "contradict"),
        ("lost\t1\t\n", "contradict"),
        ("perhaps\t1\t\n", "answer 1"),
        ("", "0 answers to 1"),
    ] {
        let ran = cli(&["bench", "--", "printf", answers], "K1-1\n");
        assert_eq!(ran.status, 1);
        assert!(ran.error.contains(cause), "{}", ran.error);
    }
}
