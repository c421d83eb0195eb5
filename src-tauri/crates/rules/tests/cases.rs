//! The rules against answers from a second implementation.

use spiderette_rules::{Position, Variant, parse_moves};

fn rows(name: &str) -> Vec<Vec<String>> {
    let path = format!(
        "{}/../../../tests/cases/{name}.tsv",
        env!("CARGO_MANIFEST_DIR")
    );
    let text = std::fs::read_to_string(path).unwrap();
    text.lines()
        .map(|line| line.split('\t').map(str::to_owned).collect())
        .collect()
}

fn replay(deal: &str, moves: &str) -> String {
    let mut position = Position::new(deal.parse().unwrap());
    match position.play_all(&parse_moves(moves).unwrap()) {
        Err((index, _)) => format!("illegal: {}", index + 1),
        Ok(()) if position.is_won() => "won".to_owned(),
        Ok(()) => {
            let mut legal: Vec<_> = position
                .legal_moves()
                .iter()
                .map(|play| format!(" {play}"))
                .collect();
            legal.sort();
            format!("legal:{}", legal.concat())
        }
    }
}

#[test]
fn replays_and_edge_cases_agree() {
    let rows = [rows("replay"), rows("edges")].concat();
    assert_eq!(rows.len(), 607);
    for row in rows {
        assert_eq!(replay(&row[0], &row[1]), row[2], "{row:?}");
    }
}

#[test]
fn move_counts_agree() {
    let rows = rows("perft");
    assert_eq!(rows.len(), 40);
    for row in rows {
        let count = Position::new(row[0].parse().unwrap()).perft(row[1].parse().unwrap());
        assert_eq!(count.to_string(), row[2], "{row:?}");
    }
}

#[test]
fn every_known_line_wins() {
    let rows = Variant::ALL
        .map(|variant| rows(&format!("solve-{variant}")))
        .concat();
    let lines: Vec<_> = rows.iter().filter(|row| !row[3].is_empty()).collect();
    assert_eq!(lines.len(), 149 + 144 + 132 + 60 + 60);
    for row in lines {
        assert_eq!(replay(&row[0], &row[3]), "won", "{row:?}");
    }
}
