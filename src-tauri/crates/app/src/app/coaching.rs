//! Questions to the solver, and what its answers do to the game.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use spiderette_rules::{Move, Position};
use spiderette_solver::Rewind;

use super::App;
use crate::Message;
use crate::job::{Answer, Job, Ticket};
use crate::protocol::{CoachView, Hint, Hold, Question, Rewound, Thinking, Unranked, Verdict};

#[derive(Default)]
pub struct Coaching {
    answers: CoachView,
    /// The one question whose answer is still wanted.
    open: Option<Arc<Ticket>>,
    /// Its job, until the worker takes it.
    waiting: Option<Job>,
}

impl Coaching {
    /// The game has changed, so nothing known or asked about it still holds.
    pub fn forget(&mut self) {
        self.stop_if(|_| true);
        self.answers = CoachView::default();
    }

    pub fn stop_if(&mut self, unwanted: impl FnOnce(Question) -> bool) {
        if let Some(ticket) = self.open.take_if(|ticket| unwanted(ticket.question)) {
            ticket.stop.store(true, Relaxed);
            self.waiting = None;
        }
    }

    pub fn close_solution(&mut self) {
        self.stop_if(|question| question == Question::Solution);
        self.answers.solution = None;
    }

    pub fn view(&self, revision: u64) -> CoachView {
        let thinking = |ticket: &Arc<Ticket>| Thinking {
            about: ticket.question,
            percent: ticket.percent.load(Relaxed),
        };
        CoachView {
            revision,
            thinking: self.open.as_ref().map(thinking),
            ..self.answers.clone()
        }
    }

    fn pose(&mut self, question: Question, position: Position, history: Vec<Position>) {
        self.stop_if(|_| true);
        // The live verdict is not the player's question, so it leaves their answers up.
        if question != Question::Verdict {
            self.answers = CoachView {
                verdict: self.answers.verdict,
                // A rewind's explanation is still wanted after watching the way out.
                rewind: self
                    .answers
                    .rewind
                    .take()
                    .filter(|_| question == Question::Solution),
                ..CoachView::default()
            };
        }
        let ticket = Arc::new(Ticket {
            question,
            stop: false.into(),
            percent: 0.into(),
        });
        self.open = Some(ticket.clone());
        self.waiting = Some(Job {
            ticket,
            position,
            history,
        });
    }
}

impl Drop for Coaching {
    fn drop(&mut self) {
        self.stop_if(|_| true);
    }
}

impl App {
    pub(super) fn ask(&mut self, question: Question) -> Result<(), Message> {
        let game = &self.profile.game;
        if question != Question::Hint {
            game.refuse_if_won()?;
        }
        let history = if question == Question::Rewind {
            game.history.positions()
        } else {
            Vec::new()
        };
        self.coaching
            .pose(question, game.position().clone(), history);
        Ok(())
    }

    pub(super) fn ask_for_given_up(&mut self) -> Result<(), Message> {
        let deal = self.given_up.ok_or(Message::NothingGivenUp)?;
        self.coaching
            .pose(Question::Solution, Position::new(deal), Vec::new());
        Ok(())
    }

    /// What the solver should work on next, if anything.
    pub fn take_job(&mut self) -> Option<Job> {
        let Coaching { answers, open, .. } = &self.coaching;
        let game = &self.profile.game;
        let wanted = self.profile.ledger.settings.live_verdict
            && !game.is_won()
            && !self.holds.contains(&Hold::Away);
        if wanted && open.is_none() && answers.verdict.is_none() {
            self.coaching
                .pose(Question::Verdict, game.position().clone(), Vec::new());
        }
        self.coaching.waiting.take()
    }

    /// Takes a job's answer, unless the game or the question has changed since.
    pub fn accept(&mut self, job: &Job, answer: Answer) -> bool {
        if self
            .coaching
            .open
            .take_if(|open| Arc::ptr_eq(open, &job.ticket))
            .is_none()
        {
            return false;
        }
        let on_table = self.profile.game.position();
        let about_table = job.position == *on_table;
        if job.position.deal() == on_table.deal() && !on_table.is_won() {
            self.unsaved |= self.profile.ledger.note_help(&self.profile.game);
            self.unrank(Unranked::Helped);
        }
        let answers = &mut self.coaching.answers;
        match answer {
            Answer::Verdict(verdict) => answers.verdict = Some(verdict),
            Answer::Hint(hint) => {
                (answers.verdict, answers.hint) = (Some(hint.verdict), Some(hint))
            }
            Answer::Solution(solution) => {
                answers.verdict = about_table.then_some(solution.verdict).or(answers.verdict);
                answers.solution = Some(solution);
            }
            Answer::Rewind(rewind) => self.rewind(&rewind),
        }
        true
    }

    pub fn hint(&self) -> Option<Hint> {
        self.coaching.answers.hint.clone()
    }

    fn rewind(&mut self, rewind: &Rewind) {
        let history = &self.profile.game.history;
        let now = history.cursor();
        let to = rewind.to.unwrap_or(now);
        let rewound = Rewound {
            steps: (now - to) as u32,
            found: rewind.to.is_some(),
            played: history
                .first_move(to)
                .filter(|_| to < now)
                .as_ref()
                .map(Move::to_string),
            proven: to < now && rewind.lost_at == Some(to + 1),
            saving: rewind.saving.as_ref().map(Move::to_string),
        };
        if to < now {
            self.profile.game.rewind(to);
            self.moved();
        }
        self.coaching.answers.verdict = Some(match (rewind.to, rewind.lost_at) {
            (Some(_), _) => Verdict::Won,
            (None, Some(_)) => Verdict::Lost,
            (None, None) => Verdict::Unknown,
        });
        self.coaching.answers.rewind = Some(rewound);
    }
}
