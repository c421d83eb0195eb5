//! Moves and how they are written.

use std::{fmt, str::FromStr};

use crate::Suit;
use crate::notation::{NotationError, excerpt};

/// Where cards come from. Columns count from 0 here and from 1 in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    /// The last `count` cards of a column.
    Column {
        column: u8,
        count: u8,
    },
    Waste,
    Foundation(Suit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    Column(u8),
    /// The foundation of the card's suit.
    Foundation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Deal a row, draw, or turn the waste over.
    Stock,
    Cards {
        from: Source,
        to: Target,
    },
}

impl Move {
    /// The last `count` cards of one column onto another.
    pub fn between(from: u8, to: u8, count: u8) -> Move {
        Move::Cards {
            from: Source::Column {
                column: from,
                count,
            },
            to: Target::Column(to),
        }
    }

    /// The last card of a column to its foundation.
    pub fn home(column: u8) -> Move {
        Move::Cards {
            from: Source::Column { column, count: 1 },
            to: Target::Foundation,
        }
    }

    pub fn goes_home(self) -> bool {
        matches!(
            self,
            Move::Cards {
                to: Target::Foundation,
                ..
            }
        )
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Move::Cards { from, to } = *self else {
            return f.write_str("s");
        };
        match from {
            Source::Column { column, .. } => write!(f, "{}-", u32::from(column) + 1),
            Source::Waste => f.write_str("w-"),
            Source::Foundation(suit) => write!(f, "{}-", suit.letter()),
        }?;
        match to {
            Target::Column(column) => write!(f, "{}", u32::from(column) + 1),
            Target::Foundation => f.write_str("f"),
        }?;
        match from {
            Source::Column { count, .. } if count != 1 => write!(f, "x{count}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        read_move(text.as_bytes()).ok_or_else(|| NotationError::Move(excerpt(text)))
    }
}

fn read_move(text: &[u8]) -> Option<Move> {
    let (from, to, suffix) = match *text {
        [b's'] => return Some(Move::Stock),
        [from, b'-', to, ref suffix @ ..] => (from, to, suffix),
        _ => return None,
    };
    let count = match *suffix {
        [] => 1,
        [b'x', ones @ b'1'..=b'9'] => ones - b'0',
        [b'x', tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => (tens - b'0') * 10 + (ones - b'0'),
        _ => return None,
    };
    let from = match from {
        b'1'..=b'7' => Source::Column {
            column: from - b'1',
            count,
        },
        _ if !suffix.is_empty() => return None,
        b'w' => Source::Waste,
        letter => Source::Foundation(Suit::from_letter(letter)?),
    };
    let to = match to {
        b'1'..=b'7' => Target::Column(to - b'1'),
        b'f' => Target::Foundation,
        _ => return None,
    };
    Some(Move::Cards { from, to })
}

/// Reads moves separated by white space.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, NotationError> {
    text.split_whitespace().map(str::parse).collect()
}

/// Writes moves separated by spaces.
pub fn format_moves(moves: &[Move]) -> String {
    moves
        .iter()
        .map(Move::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}
