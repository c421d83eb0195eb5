//! Sets of cards as bits.
//!
//! A rank takes four bits. *Twins*, the two cards of one rank and colour, are neighbours, and the
//! colours swap places from rank to rank, so the two cards that a card can lie on are four bits up.

use spiderette_rules::{ACE, Card, Suit};

pub(super) type Cards = u64;

pub(super) const ALL: Cards = (1 << 52) - 1;
pub(super) const ACES: Cards = 0xF;
pub(super) const KINGS: Cards = 0xF << 48;
/// Empty columns, as the rank that Kings lie on.
pub(super) const SPACES: Cards = KINGS << 4;
pub(super) const FIRST_TWINS: Cards = 0x5555_5555_5555_5555;
const FIRST_COLOURS: Cards = 0x3333_3333_3333_3333;
const EVERY_OTHER_RANK: Cards = 0x0101_0101_0101_0101;

pub(super) fn bit(card: Card) -> Cards {
    let rank = card.rank() - ACE;
    let suit = match card.suit() {
        Suit::Spades => 0,
        Suit::Clubs => 1,
        Suit::Hearts => 2,
        Suit::Diamonds => 3,
    };
    1 << (rank * 4 + (suit ^ ((rank & 1) * 2)))
}

pub(super) fn index(card: Cards) -> usize {
    card.trailing_zeros() as usize & 63
}

pub(super) fn suit_index(card: Cards) -> usize {
    let index = index(card);
    (index ^ ((index >> 1) & 2)) & 3
}

pub(super) fn suit(index: usize) -> Cards {
    ((EVERY_OTHER_RANK << index) | (EVERY_OTHER_RANK << (4 + (index ^ 2)))) & ALL
}

pub(super) fn lowest(cards: Cards) -> Cards {
    cards & cards.wrapping_neg()
}

/// From the lowest rank up.
pub(super) fn each(mut cards: Cards) -> impl Iterator<Item = Cards> {
    std::iter::from_fn(move || {
        let card = lowest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

/// The cards and their twins.
pub(super) fn either(cards: Cards) -> Cards {
    ((cards | (cards >> 1)) & FIRST_TWINS) * 3
}

/// The cards whose twin is there too.
pub(super) fn both(cards: Cards) -> Cards {
    (cards & (cards >> 1) & FIRST_TWINS) * 3
}

/// How many of each pair of twins there are, in the pair's two bits.
pub(super) fn counts(cards: Cards) -> u64 {
    cards - ((cards >> 1) & FIRST_TWINS)
}

fn swap_colours(cards: Cards) -> Cards {
    ((cards >> 2) & FIRST_COLOURS) | ((cards & FIRST_COLOURS) << 2)
}

/// The next higher card of each one's suit.
pub(super) fn successors(cards: Cards) -> Cards {
    (swap_colours(cards) << 4) & ALL
}

/// The next lower card of each one's suit.
pub(super) fn predecessors(cards: Cards) -> Cards {
    swap_colours(cards) >> 4
}
