//! Klondike's stock and foundations.

use crate::{Card, Position, Refusal};

pub(crate) fn check_stock(position: &Position) -> Result<(), Refusal> {
    if position.stock.is_empty() && position.waste.is_empty() {
        return Err(Refusal::StockEmpty);
    }
    Ok(())
}

pub(crate) fn use_stock(position: &mut Position) {
    if position.stock.is_empty() {
        position.stock = position.waste.drain(..).rev().collect();
        return;
    }
    for _ in 0..position.variant().draw() {
        position.waste.extend(position.stock.pop());
    }
}

pub(crate) fn check_home(position: &Position, card: Card) -> Result<(), Refusal> {
    let height = position.foundations[card.suit() as usize].len();
    if usize::from(card.rank()) == height + 1 {
        Ok(())
    } else {
        Err(Refusal::NotNextHome)
    }
}
