//! From steps to the moves of the rules.

use spiderette_rules::{Move, Position, Source, Suit, Target};

use super::board::Step;
use super::cards::{Cards, bit};

/// Plays the steps out, turning the stock and clearing cards as they need. `None` if they cannot be.
pub(super) fn moves(position: &Position, steps: &[Step]) -> Option<Vec<Move>> {
    let mut player = Player {
        position: position.clone(),
        line: Vec::new(),
    };
    for &step in steps {
        let from = player.find(step.card())?;
        match (step, from) {
            (Step::Home(_), Source::Column { column, count }) => {
                if count > 1 {
                    player.build(Source::Column {
                        column,
                        count: count - 1,
                    })?;
                }
                player.play(Move::home(column))
            }
            (Step::Home(_), _) => player.play(Move::Cards {
                from,
                to: Target::Foundation,
            }),
            (Step::Build(_), _) => player.build(from),
        }?;
    }
    Some(player.line)
}

struct Player {
    position: Position,
    line: Vec<Move>,
}

impl Player {
    fn play(&mut self, play: Move) -> Option<()> {
        self.line.push(play);
        self.position.play(play).ok()
    }

    fn build(&mut self, from: Source) -> Option<()> {
        let to = self
            .position
            .targets(from)
            .find(|&to| to != Target::Foundation)?;
        self.play(Move::Cards { from, to })
    }

    /// Where a card can be picked up, after turning the stock to it if it is there.
    fn find(&mut self, card: Cards) -> Option<Source> {
        let position = &self.position;
        let is_card = |position: &Position, id: &u8| bit(position.card(*id)) == card;
        for (column, cards) in (0..).zip(position.columns()) {
            if let Some(above) = cards
                .face_up()
                .iter()
                .rev()
                .position(|id| is_card(position, id))
            {
                return Some(Source::Column {
                    column,
                    count: above as u8 + 1,
                });
            }
        }
        for (suit, cards) in Suit::ALL.into_iter().zip(position.foundations()) {
            if cards.last().is_some_and(|id| is_card(position, id)) {
                return Some(Source::Foundation(suit));
            }
        }
        // The rest of this pass and all of the next show every card that will ever come up.
        for _ in 0..2 * (position.stock().len() + position.waste().len() + 1) {
            if self
                .position
                .waste()
                .last()
                .is_some_and(|id| is_card(&self.position, id))
            {
                return Some(Source::Waste);
            }
            self.play(Move::Stock)?;
        }
        None
    }
}
