//! Spiderette's stock and runs.

use crate::position::SUIT_SIZE;
use crate::{COLUMNS, Card, Column, Position, Refusal};

pub(crate) fn in_suit(card: Card, base: Card) -> bool {
    card.suit() == base.suit() && card.is_one_below(base)
}

pub(crate) fn check_stock(position: &Position) -> Result<(), Refusal> {
    if position.stock.is_empty() {
        return Err(Refusal::StockEmpty);
    }
    // With too few cards to fill the columns, refusing would lock the game for good.
    let on_table: usize = position
        .columns
        .iter()
        .map(|column| column.cards.len())
        .sum();
    if on_table >= COLUMNS && position.columns.iter().any(Column::is_empty) {
        return Err(Refusal::EmptyColumn);
    }
    Ok(())
}

pub(crate) fn deal_row(position: &mut Position) {
    for column in &mut position.columns {
        column.cards.extend(position.stock.pop());
    }
}

pub(crate) fn remove_runs(position: &mut Position) {
    for column in 0..COLUMNS {
        while position.columns[column].cards.len() >= SUIT_SIZE
            && position.movable(column) == SUIT_SIZE
        {
            let free = position.cards_home() / SUIT_SIZE;
            let run = position.columns[column].take(SUIT_SIZE);
            position.foundations[free] = run.into_iter().rev().collect();
        }
    }
}
