//! A game to be judged: one that was played here, or a file.

use std::sync::Arc;

use slovoteka_engine::{Judgement, Outlook, Vocabulary};
use slovoteka_erudit::{Move, Transcript, gcg, judge};
use slovoteka_messages::t;

use crate::error::{Code, Error, Result};
use crate::games::Viewer;
use crate::ratings::{FIRST_RATING, Ratings};
use crate::search::Search;
use crate::view::Judged;
use crate::words::Words;
use crate::{Caller, Home, Lane};

/// Whoever is rated lower is not faulted for a rare word, unless they ask to be.
const RATING_FOR_ALL_WORDS: u16 = 1_500;

pub(super) struct Subject {
    pub(super) transcript: Arc<Transcript>,
    pub(super) words: Arc<Words>,
    /// The words that each seat is held to.
    pub(super) vocabularies: Vec<Vocabulary>,
    pub(super) bots: Vec<usize>,
}

impl Subject {
    pub(super) fn new(transcript: Transcript, words: Arc<Words>, vocabulary: Vocabulary) -> Self {
        let vocabularies = vec![vocabulary; transcript.names.len()];
        Self { transcript: Arc::new(transcript), words, vocabularies, bots: Vec::new() }
    }

    /// How `made` would have done as the entry at `index`, if its rack allowed it.
    pub(super) async fn judge(
        &self,
        home: &dyn Home,
        index: usize,
        made: Move,
    ) -> Result<Option<Judged>> {
        let sheet = &self.transcript;
        let (Some(outlook), Some((board, entry))) =
            (Outlook::before(sheet, index), sheet.positions().nth(index))
        else {
            return Ok(None);
        };
        let (rules, vocabulary) = (sheet.rules.clone(), self.vocabularies[entry.seat]);
        let found: Option<Judgement> =
            home.find(&self.words, Search::Judge { rules, outlook, made, vocabulary }).await?;
        Ok(found.map(|judgement| {
            let tiles = judgement.better.as_ref().and_then(|(turn, _)| turn.tiles());
            let spelt =
                |tiles| judge(&sheet.rules, &board, &entry.rack, tiles, self.words.list()).ok();
            Judged { better_play: tiles.and_then(spelt), judgement }
        }))
    }
}

impl Viewer {
    /// A game in play is refused: its review would show racks, and give hints for free.
    pub(super) async fn subject(&self, vocabulary: Option<Vocabulary>) -> Result<Subject> {
        let now = self.table.snapshot();
        if !now.game.is_over() {
            return Err(Error::worded(Code::ReviewTooEarly, |it| t!(it, "review-too-early")));
        }
        let (transcript, players) = (self.transcript(&now)?, now.game.players());
        let mut subject =
            Subject::new(transcript, now.words.clone(), vocabulary.unwrap_or(Vocabulary::All));
        subject.bots = (0..players.len()).filter(|&seat| players[seat].bot.is_some()).collect();
        if vocabulary.is_none() {
            let ratings =
                Ratings::of_circle(self.caller.service.store()?, now.hosting.circle.clone())
                    .await?;
            for (seat, player) in players.iter().enumerate() {
                let own = || Some(ratings.of(&now.remembered(seat)?.id)?.points);
                if player.bot_rating().or_else(own).unwrap_or(FIRST_RATING) < RATING_FOR_ALL_WORDS {
                    subject.vocabularies[seat] = Vocabulary::Common;
                }
            }
        }
        Ok(subject)
    }
}

impl Caller {
    pub(super) async fn subject(
        &self,
        text: String,
        vocabulary: Option<Vocabulary>,
    ) -> Result<Subject> {
        let home = self.service.home();
        let read = home.compute(Lane::Quick, move || gcg::read(&text, None)).await?;
        let mut transcript = read.map_err(|cause| Error::described(Code::BadGcg, cause))?;
        let (words, _) = self.service.words_for(&transcript.rules).await?;
        let look_up = move || {
            transcript.look_up(words.list());
            Subject::new(transcript, words, vocabulary.unwrap_or(Vocabulary::All))
        };
        home.compute(Lane::Quick, look_up).await
    }
}
