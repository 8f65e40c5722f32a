//! Asking the table: what the rules forbid may still be done if everyone agrees.

use rand::Rng;
use slovoteka_lexicon::WordList;

use super::{Action, Event, EventKind, Game, Move, Question, Turn};
use crate::judge::{ensure, look_up};
use crate::{Placement, Refusal, measure};

/// What a player wants the others to agree to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// To lay these tiles, whatever the list says of their words.
    Allow(Vec<Placement>),
    /// To have the misplay of the last turn stand.
    Appeal,
    /// To take the last turn back.
    TakeBack,
    /// To end the game.
    Finish,
}

/// A question to the table. Any turn closes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Poll {
    /// The version of the game that asking led to, which tells this poll from the others.
    pub id: u32,
    /// The seat that asked, whose yes is taken for granted.
    pub asker: usize,
    /// What is done if all the others agree.
    pub question: Question,
    /// The others who have said yes.
    pub agreed: Vec<usize>,
    /// Who said no, which closed it. The asker's no is a withdrawal.
    pub declined_by: Option<usize>,
}

impl Game {
    /// The question that is open, or that was just declined.
    pub fn poll(&self) -> Option<&Poll> {
        self.poll.as_ref()
    }

    /// The seats whose answer is awaited. There are none unless a question is open.
    pub fn awaited_votes(&self) -> Vec<usize> {
        let Some(poll) = self.open_poll() else { return Vec::new() };
        self.people().filter(|seat| *seat != poll.asker && !poll.agreed.contains(seat)).collect()
    }

    /// Whether there is a turn to take back.
    pub fn can_take_back(&self) -> bool {
        self.turn_to_take_back().is_some()
    }

    /// The latest turn of a person, and how many turns go with it: the bots' replies do.
    fn turn_to_take_back(&self) -> Option<(&Turn, usize)> {
        let count = 1 + self.turns().rev().position(|turn| !self.is_bot(turn.seat))?;
        let mut undone = self.turns().rev().take(count);
        let is_possible = undone.clone().all(|turn| !self.has_resigned(turn.seat));
        undone.nth(count - 1).filter(|_| is_possible && !self.is_over()).map(|turn| (turn, count))
    }

    /// Puts `request` to the table, from someone who speaks for `seats`. If that leaves only bots, it
    /// is granted at once. A free seat never agrees, so with one there must be someone else to ask.
    ///
    /// ```
    /// # use rand::SeedableRng;
    /// # use slovoteka_erudit::*;
    /// # let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    /// # let player = Player::person("Аня".to_owned().try_into()?);
    /// # let game = Game::new(Setup::new(RuleSet::default(), vec![player; 2]))?;
    /// # let dealt = game.deal(&mut rng)?;
    /// # let game = game.apply(&dealt)?;
    /// # let list = slovoteka_lexicon::WordList::default();
    /// let asked = game.ask(&[0], &Request::Finish, &list, &mut rng)?;
    /// let game = asked.iter().try_fold(game, Game::apply)?;
    /// let agreed = game.vote(game.poll().unwrap().id, &[1], true, &mut rng)?;
    /// assert!(agreed.iter().try_fold(game, Game::apply)?.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ask(
        &self,
        seats: &[usize],
        request: &Request,
        list: &WordList,
        rng: &mut impl Rng,
    ) -> Result<Vec<Event>, Refusal> {
        self.check_running()?;
        ensure(self.open_poll().is_none(), Refusal::PollOpen)?;
        let anyone = self.people().find(|seat| seats.contains(seat)).ok_or(Refusal::NotPlaying)?;
        let (seat, question) = match request {
            Request::Allow(tiles) => {
                // First, since a refusal of the tiles would tell what another's rack lacks.
                ensure(seats.contains(&self.to_move), Refusal::NotPlaying)?;
                let mut play =
                    measure(self.rules(), &self.board, &self.racks[self.to_move], tiles)?;
                // Under strict rules, asking first would be a free look at the list.
                if self.rules().switches().strict || look_up(self.rules(), &mut play, list).is_ok()
                {
                    return Ok(vec![self.take_turn(&Move::Play(play.tiles), list, rng)?]);
                }
                (self.to_move, Question::Words(play))
            }
            Request::Appeal => match self.turn_to_take_back() {
                Some((Turn { seat, action: Action::Misplay(play), .. }, _)) => {
                    (*seat, Question::Appeal(play.clone()))
                }
                _ => return Err(Refusal::NothingToUndo),
            },
            Request::TakeBack if self.can_take_back() => (anyone, Question::TakeBack),
            Request::TakeBack => return Err(Refusal::NothingToUndo),
            Request::Finish => (anyone, Question::Finish),
        };
        ensure(seats.contains(&seat), Refusal::NotPlaying)?;
        Ok(if self.people().all(|person| seats.contains(&person)) {
            ensure(self.free_seat().is_err(), Refusal::NobodyToAsk)?;
            self.grant(&question, rng)
        } else {
            vec![self.event(EventKind::Asked { seat, question })]
        })
    }

    /// Answers the poll `id` for `seats`. The last yes does what was asked.
    pub fn vote(
        &self,
        id: u32,
        seats: &[usize],
        agrees: bool,
        rng: &mut impl Rng,
    ) -> Result<Vec<Event>, Refusal> {
        self.check_running()?;
        let poll = self.open_poll().filter(|poll| poll.id == id).ok_or(Refusal::NoPoll)?;
        let (own, others): (Vec<_>, Vec<_>) =
            self.awaited_votes().into_iter().partition(|seat| seats.contains(seat));
        if !agrees {
            let anyone = || self.people().find(|seat| seats.contains(seat));
            let seat = own.first().copied().or_else(anyone).ok_or(Refusal::NotPlaying)?;
            return Ok(vec![self.event(EventKind::Declined(seat))]);
        }
        ensure(!own.is_empty(), Refusal::NoPoll)?;
        Ok(if others.is_empty() {
            self.grant(&poll.question, rng)
        } else {
            own.into_iter().map(|seat| self.event(EventKind::Agreed(seat))).collect()
        })
    }

    pub(super) fn open_poll(&self) -> Option<&Poll> {
        self.poll.as_ref().filter(|poll| poll.declined_by.is_none())
    }

    fn grant(&self, question: &Question, rng: &mut impl Rng) -> Vec<Event> {
        let undoing = || {
            let count = self.turn_to_take_back().map_or(0, |(_, count)| count);
            let before = (0..count).fold(self.clone(), |game, _| game.after(&EventKind::TakenBack));
            (vec![Event { act: EventKind::TakenBack, ending: None }; count], before)
        };
        match question {
            Question::Words(play) => vec![self.moved(Action::Play(play.clone()), rng)],
            Question::Appeal(play) => {
                let (mut events, before) = undoing();
                events.push(before.moved(Action::Play(play.clone()), rng));
                events
            }
            Question::TakeBack => undoing().0,
            Question::Finish => vec![self.event(EventKind::Stopped)],
        }
    }
}
