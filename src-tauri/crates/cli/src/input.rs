//! Tab-separated input, and how a command fails.

use std::io::{self, BufRead, Write};

use spiderette_rules::{Move, NotationError, Position, parse_moves};
use thiserror::Error;

#[derive(Debug, Error)]
pub enum Failure {
    /// Bad input: exit status 2.
    #[error("{0}")]
    Malformed(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<NotationError> for Failure {
    fn from(error: NotationError) -> Failure {
        Failure::Malformed(error.to_string())
    }
}

/// One line of input: a deal, then further fields.
pub struct Row<'a>(&'a str);

impl Row<'_> {
    /// Counted from 0, and empty if the line has no such field.
    pub fn field(&self, index: usize) -> &str {
        self.0.split('\t').nth(index).unwrap_or_default().trim()
    }

    /// The first position of the row's deal.
    pub fn start(&self) -> Result<Position, Failure> {
        Ok(Position::new(self.field(0).parse()?))
    }

    pub fn moves(&self) -> Result<Vec<Move>, Failure> {
        Ok(parse_moves(self.field(1))?)
    }
}

/// Visits each line that is not blank. A malformed one ends the run, named by its number.
pub fn each_row(
    input: impl BufRead,
    mut visit: impl FnMut(&Row) -> Result<(), Failure>,
) -> Result<(), Failure> {
    for (index, line) in input.split(b'\n').enumerate() {
        let line = line?;
        let visited = match str::from_utf8(&line).map(|text| text.trim_start_matches('\u{feff}')) {
            Err(_) => Err(Failure::Malformed("the text is not UTF-8".to_owned())),
            Ok(text) if text.trim().is_empty() => Ok(()),
            Ok(text) => visit(&Row(text)),
        };
        visited.map_err(|failure| match failure {
            Failure::Malformed(cause) => Failure::Malformed(format!("line {}: {cause}", index + 1)),
            other => other,
        })?;
    }
    Ok(())
}

/// Prints one answer for each line of standard input.
pub fn answer_lines(
    mut answer: impl FnMut(&Row) -> Result<String, Failure>,
) -> Result<(), Failure> {
    each_row(io::stdin().lock(), |row| {
        Ok(writeln!(io::stdout(), "{}", answer(row)?)?)
    })
}
