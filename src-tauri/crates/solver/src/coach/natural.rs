//! What a good player makes of a table. Nothing here reads the face of a hidden card.

use std::cmp::Reverse;

use spiderette_rules::{COLUMNS, Card, KING, Move, Position, Source, Target};

const RUN: usize = KING as usize;

// Spiderette, in points of order: what each flaw costs and each asset is worth.
const OFF_SUIT: i32 = 2;
const OUT_OF_ORDER: i32 = 4;
const FACE_DOWN: i32 = 7;
const EMPTY_COLUMN: i32 = 3;
const FINISHED_RUN: i32 = 20;

/// Points of order are scaled by this, to leave room for breaking ties.
pub(crate) const POINT: i32 = 16;

/// How far a game has come. Ordered by what cannot be taken back, then by tidiness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Progress {
    pub stage: i32,
    pub order: i32,
}

impl Progress {
    pub fn of(position: &Position) -> Progress {
        let columns = position.columns();
        let empty = columns.iter().filter(|column| column.is_empty()).count() as i32;
        let home = position.cards_home() as i32;
        let hidden = position.hidden() as i32;
        let unplayed = hidden + (position.stock().len() + position.waste().len()) as i32;
        if position.variant().is_klondike() {
            return Progress {
                stage: -unplayed,
                order: 2 * home + empty,
            };
        }
        let runs = home / RUN as i32;
        let flaws: i32 = columns
            .iter()
            .flat_map(|column| column.face_up().windows(2))
            .map(|pair| flaw(position.card(pair[1]), position.card(pair[0])))
            .sum();
        Progress {
            stage: runs - unplayed,
            order: FINISHED_RUN * runs + EMPTY_COLUMN * empty - FACE_DOWN * hidden - flaws,
        }
    }
}

fn flaw(card: Card, base: Card) -> i32 {
    if !card.is_one_below(base) {
        OUT_OF_ORDER
    } else if card.suit() != base.suit() {
        OFF_SUIT
    } else {
        0
    }
}

/// What lifting some cards lays bare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Beneath {
    Floor,
    FaceDown,
    Card(Card),
}

/// The deepest of the last `count` cards of a column, and what it rests on.
pub(crate) fn lift(position: &Position, column: u8, count: u8) -> (Card, Beneath) {
    let column = &position.columns()[usize::from(column)];
    let at = column.cards().len() - usize::from(count);
    let beneath = match at {
        0 => Beneath::Floor,
        _ if at == column.hidden() => Beneath::FaceDown,
        _ => Beneath::Card(position.card(column.cards()[at - 1])),
    };
    (position.card(column.cards()[at]), beneath)
}

pub(crate) fn can_go_home(position: &Position, card: Card) -> bool {
    position.foundations()[card.suit() as usize].len() + 1 == usize::from(card.rank())
}

/// How much a legal move appeals. Above zero, a player would want to make it.
pub(crate) fn appeal(position: &Position, play: Move) -> i32 {
    match play {
        Move::Stock => 0,
        Move::Cards { from, to } if position.variant().is_klondike() => {
            klondike_appeal(position, from, to)
        }
        Move::Cards {
            from: Source::Column { column, count },
            to: Target::Column(to),
        } => spiderette_appeal(position, column, count, to.into()),
        Move::Cards { .. } => 0,
    }
}

fn spiderette_appeal(position: &Position, column: u8, count: u8, to: usize) -> i32 {
    let (card, beneath) = lift(position, column, count);
    let freed = match beneath {
        Beneath::Floor => EMPTY_COLUMN,
        Beneath::FaceDown => FACE_DOWN,
        Beneath::Card(base) => flaw(card, base),
    };
    let cost = match position.last_card(to).map(|base| flaw(card, base)) {
        None => EMPTY_COLUMN,
        Some(0) if position.movable(to) + usize::from(count) == RUN => -FINISHED_RUN,
        Some(flaw) => flaw,
    };
    let gain = freed - cost;
    // High cards first: the lower ones can then follow onto them.
    gain * POINT + if gain > 0 { card.rank().into() } else { 0 }
}

fn klondike_appeal(position: &Position, from: Source, to: Target) -> i32 {
    let home = to == Target::Foundation;
    let (column, count) = match from {
        Source::Foundation(_) => return -POINT,
        Source::Waste => return POINT * if home { 5 } else { 3 },
        Source::Column { column, count } => (column, count),
    };
    match lift(position, column, count) {
        // The tallest pile first: it has the most to give.
        (_, Beneath::FaceDown) => {
            let hidden = position.columns()[usize::from(column)].hidden() as i32;
            POINT * 6 + 2 * hidden + i32::from(home)
        }
        _ if home => POINT * 5 - 1,
        (card, Beneath::Floor) if card.rank() != KING && king_waits(position) => POINT * 4,
        (_, Beneath::Card(base)) if can_go_home(position, base) => POINT * 2,
        _ => 0,
    }
}

/// Whether a King in sight would use an empty column, and has none.
fn king_waits(position: &Position) -> bool {
    let columns = position.columns().iter();
    let mut heads = columns
        .clone()
        .filter(|column| column.hidden() > 0)
        .filter_map(|column| column.face_up().first())
        .chain(position.waste().last());
    columns.clone().all(|column| !column.is_empty())
        && heads.any(|&id| position.card(id).rank() == KING)
}

/// The legal moves of cards, with only the first empty column as a target. It gives what the rules
/// give several times faster, which rating a pool needs; the rules still judge each one played.
pub(crate) fn each_move(position: &Position, mut visit: impl FnMut(Move)) {
    let klondike = position.variant().is_klondike();
    let mut takers = [0u8; RUN + 1];
    let mut red = 0u8;
    let mut empty = 0u8;
    for column in 0..COLUMNS {
        match position.last_card(column) {
            Some(base) => {
                takers[usize::from(base.rank() - 1)] |= 1 << column;
                red |= u8::from(base.suit().is_red()) << column;
            }
            None if empty == 0 => empty = 1 << column,
            None => {}
        }
    }
    let mut offer = |from: Source, card: Card, alone: bool, own: u8| {
        let mut columns = takers[usize::from(card.rank())];
        if klondike {
            columns &= if card.suit().is_red() { !red } else { red };
            if alone && can_go_home(position, card) {
                visit(Move::Cards {
                    from,
                    to: Target::Foundation,
                });
            }
        }
        if !klondike || card.rank() == KING {
            columns |= empty;
        }
        columns &= !own;
        while columns != 0 {
            let to = Target::Column(columns.trailing_zeros() as u8);
            visit(Move::Cards { from, to });
            columns &= columns - 1;
        }
    };
    for (column, pile) in (0..).zip(position.columns()) {
        let tail = pile
            .cards()
            .iter()
            .rev()
            .take(position.movable(column.into()));
        for (count, &id) in (1..).zip(tail) {
            let from = Source::Column { column, count };
            offer(from, position.card(id), count == 1, 1 << column);
        }
    }
    if let Some(&id) = position.waste().last() {
        offer(Source::Waste, position.card(id), true, 0);
    }
    if klondike && !position.is_won() {
        for &id in position.foundations().iter().filter_map(|pile| pile.last()) {
            let card = position.card(id);
            offer(Source::Foundation(card.suit()), card, false, 0);
        }
    }
}

/// The moves a player would want to make, with their appeal, the most obvious first.
pub(crate) fn natural_moves(position: &Position) -> Vec<(Move, i32)> {
    let mut moves = Vec::new();
    each_move(position, |play| {
        let appeal = appeal(position, play);
        if appeal > 0 {
            moves.push((play, appeal));
        }
    });
    moves.sort_by_key(|&(_, appeal)| Reverse(appeal));
    moves
}

/// The least harmful move that is `allowed` into an empty column, and leaves no other empty.
pub(crate) fn filler(position: &Position, allowed: impl Fn(Move) -> bool) -> Option<Move> {
    let mut best = None;
    each_move(position, |play| {
        if let Move::Cards {
            from: Source::Column { column, count },
            to: Target::Column(to),
        } = play
            && position.last_card(to.into()).is_none()
            && lift(position, column, count).1 != Beneath::Floor
            && allowed(play)
        {
            best = best.max(Some((appeal(position, play), play)));
        }
    });
    best.map(|(_, play)| play)
}

#[cfg(test)]
mod tests {
    use super::*;
    use spiderette_rules::{DealCode, Variant};

    #[test]
    fn each_move_gives_the_moves_of_the_rules() {
        for (variant, number) in Variant::ALL.into_iter().cycle().zip(0..200) {
            let mut position = Position::new(DealCode { variant, number }.deal());
            for turn in 0..150 {
                let legal = position.legal_moves();
                let is_empty = |column: u8| position.last_card(column.into()).is_none();
                let mut expected = legal.clone();
                expected.retain(|play| match *play {
                    Move::Stock => false,
                    Move::Cards {
                        to: Target::Column(to),
                        ..
                    } => !is_empty(to) || !(0..to).any(is_empty),
                    Move::Cards { .. } => true,
                });
                let mut given = Vec::new();
                each_move(&position, |play| given.push(play));
                assert_eq!(given, expected);
                if !legal.is_empty() {
                    position
                        .play(legal[(turn * turn + number as usize) % 101 % legal.len()])
                        .unwrap();
                }
            }
        }
    }
}
