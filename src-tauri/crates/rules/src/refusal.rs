//! Why a move is not allowed.

use thiserror::Error;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Refusal {
    #[error("This game is already won")]
    GameWon,
    #[error("Fill every column before dealing")]
    EmptyColumn,
    #[error("The stock is empty")]
    StockEmpty,
    #[error("There is no such card to move")]
    NoCard,
    #[error("Face-down cards cannot move")]
    FaceDown,
    #[error("Those cards are already there")]
    SamePile,
    #[error("Only a run of one suit moves together")]
    NotARun,
    #[error("Nothing goes on an Ace")]
    OnAce,
    #[error("A King goes only into an empty column")]
    KingNeedsSpace,
    #[error("Build on a card one rank higher")]
    WrongRank,
    #[error("Build red on black, or black on red")]
    WrongColour,
    #[error("Only a King fills an empty column")]
    OnlyKing,
    #[error("Foundations go up by suit from the Ace")]
    NotNextHome,
    #[error("Cards go home one at a time")]
    OneAtATime,
    #[error("A full King-to-Ace run goes home by itself")]
    RunsLeaveAlone,
}
