//! Hangman's results, which the terminal and the server both add to. Each goes into a log, and into
//! the running sums that the statistics are read from.

use rusqlite::{Connection, params};
use slovoteka_hangman::{Date, Finished, Statistics, Tally};

use crate::columns::{json, parse};
use crate::{Store, StoreError};

/// How many of a circle's names are listed.
const NAMES_LISTED: u32 = 40;

/// Whom a result counts for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorer {
    circle: String,
    name: String,
}

impl Scorer {
    /// Someone in the `circle` of one browser or of the owner, with a `name` if several share it.
    pub fn new(circle: &str, name: Option<&str>) -> Self {
        Self { circle: circle.into(), name: name.unwrap_or_default().into() }
    }

    /// Someone at the owner's terminal or browser. The one with no `name` also has the results from
    /// before they were kept apart.
    pub fn at_home(name: Option<&str>) -> Self {
        Self::new("owner", name)
    }

    fn everyone() -> Self {
        Self::new("", None)
    }

    fn tally(&self, db: &Connection) -> Result<Tally, StoreError> {
        let mut select =
            db.prepare_cached("SELECT tally FROM hangman_tallies WHERE circle = ? AND name = ?")?;
        let mut rows = select.query_and_then([&self.circle, &self.name], |row| parse(row, 0))?;
        rows.next().unwrap_or_else(|| Ok(Tally::default()))
    }

    fn keep(&self, db: &Connection, tally: &Tally, now: i64) -> rusqlite::Result<()> {
        db.prepare_cached("INSERT OR REPLACE INTO hangman_tallies VALUES (?, ?, ?, ?)")?
            .execute(params![self.circle, self.name, now, json(tally)])?;
        Ok(())
    }
}

/// Counts `result` for everyone, and for `scorer` if it is known whose it is.
pub(crate) fn insert_result(
    db: &Connection,
    result: &Finished,
    scorer: Option<Scorer>,
    now: i64,
) -> Result<(), StoreError> {
    db.prepare_cached("INSERT INTO hangman_results VALUES (NULL, ?, ?)")?
        .execute(params![now, json(result)])?;
    for scorer in scorer.into_iter().chain([Scorer::everyone()]) {
        let mut tally = scorer.tally(db)?;
        tally.add(result);
        scorer.keep(db, &tally, now)?;
    }
    Ok(())
}

/// Sums up the log of a database that had no tallies yet.
pub(crate) fn tally_earlier_results(db: &Connection) -> rusqlite::Result<()> {
    let (mut tally, mut last_ms) = (Tally::default(), None);
    let mut select = db.prepare("SELECT result, finished_ms FROM hangman_results ORDER BY key")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        // A damaged result stays in the log, and must not lock the games out.
        if let Ok(result) = parse(row, 0) {
            tally.add(&result);
            last_ms = Some(row.get(1)?);
        }
    }
    let Some(last_ms) = last_ms else { return Ok(()) };
    Scorer::everyone().keep(db, &tally, last_ms)?;
    Scorer::at_home(None).keep(db, &tally, last_ms)
}

impl Store {
    /// Counts a round of Hangman for the owner.
    pub async fn add_hangman_result(&self, result: Finished) -> Result<(), StoreError> {
        self.add_hangman_result_for(Scorer::at_home(None), result).await
    }

    /// Counts a round of Hangman for `scorer`.
    pub async fn add_hangman_result_for(
        &self,
        scorer: Scorer,
        result: Finished,
    ) -> Result<(), StoreError> {
        let now = self.now_ms();
        self.write(move |db| insert_result(db, &result, Some(scorer), now)).await
    }

    /// What everyone's counted rounds add up to by `today`.
    pub async fn hangman_statistics(&self, today: Date) -> Result<Statistics, StoreError> {
        self.hangman_statistics_of(Scorer::everyone(), today).await
    }

    /// What the counted rounds of `scorer` add up to by `today`.
    pub async fn hangman_statistics_of(
        &self,
        scorer: Scorer,
        today: Date,
    ) -> Result<Statistics, StoreError> {
        self.read(move |db| Ok(scorer.tally(db)?.statistics(today))).await
    }

    /// The names in `circle` that have finished a round most lately, in alphabetical order.
    pub async fn hangman_names(&self, circle: String) -> Result<Vec<String>, StoreError> {
        let select = "SELECT name FROM (SELECT name FROM hangman_tallies
                      WHERE circle = ? AND name != '' ORDER BY changed_ms DESC LIMIT ?) ORDER BY name";
        let read = self.read(move |db| {
            let mut select = db.prepare_cached(select)?;
            select.query_and_then(params![circle, NAMES_LISTED], |row| Ok(row.get(0)?))?.collect()
        });
        read.await
    }

    /// Forgets the statistics of `scorer`. Everyone's still count those rounds.
    pub async fn forget_hangman_scorer(&self, scorer: Scorer) -> Result<(), StoreError> {
        let delete = "DELETE FROM hangman_tallies WHERE circle = ? AND name = ? AND circle != ''";
        self.write(move |db| Ok(db.execute(delete, [scorer.circle, scorer.name]).map(drop)?)).await
    }
}
