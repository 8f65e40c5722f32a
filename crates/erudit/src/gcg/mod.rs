//! Games as GCG files, the format of Quackle, Macondo and Woogles.
//!
//! ```
//! use slovoteka_erudit::gcg;
//!
//! let file = "#player1 a Ann\n#player2 b Bob\n>a: ACEIRST 8G CAT +10 10\n";
//! let sheet = gcg::read(&gcg::decode(file.as_bytes())?, None)?;
//! assert_eq!((sheet.rules.name(), sheet.score(0)), ("scrabble-en", 10));
//! assert!(gcg::write(&sheet).unwrap().ends_with(">Ann: ACEIRST 8G CAT +10 10\n"));
//! # Ok::<(), gcg::GcgError>(())
//! ```

mod encoding;
mod error;
mod fields;
mod outline;
mod replay;
mod write;

pub use self::encoding::decode;
pub use self::error::{GcgError, GcgFault, Inexpressible};
use self::outline::Outline;
pub use self::write::write;
use crate::cgp::Position;
use crate::{Move, RuleSet, Transcript};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;
/// The most lines of moves that are read.
pub const MAX_MOVES: usize = 12_000;
/// The most players that a file may have.
pub const MAX_PLAYERS: usize = crate::Seat::COUNT;

/// Other programs refuse a pragma that they do not know, so ours ride in standard ones.
const RULES_DESCRIPTION: &str = "slovoteka rules:";
/// Followed by a nickname.
const RESIGNATION_NOTE: &str = "(resigned)";
/// Followed by a nickname and the points.
const HEAD_START_NOTE: &str = "(head start)";
/// Followed by the points that end the game.
const LIMIT_NOTE: &str = "(played to)";
/// For an ending that the moves do not show, such as an agreed one.
const ENDING_NOTE: &str = "(game over)";
const TIMEOUT_NOTE: &str = "(time ran out)";

/// Reads a game by `rules`. Without them it is read by those that the file names, or else by the
/// built-in rule set that explains the most of its plays and scores.
pub fn read(text: &str, rules: Option<&RuleSet>) -> Result<Transcript, GcgError> {
    let outline = Outline::of(text)?;
    if let Some(rules) = rules {
        return replay::replay(&outline, rules);
    }
    if let Some(rules) = outline.rules()? {
        return replay::replay(&outline, &rules);
    }
    let presets = RuleSet::preset_names().filter_map(RuleSet::preset);
    let readings = presets.map(|rules| replay::replay(&outline, &rules));
    let best = readings.min_by_key(|reading| match reading {
        Ok(sheet) => (0, surprises(sheet)),
        // The reading that got furthest has the true fault, and not just the wrong alphabet.
        Err(error) => {
            let is_foreign = matches!(error.fault, GcgFault::UnknownTile(_));
            (1 + MAX_FILE_BYTES.saturating_sub(error.line), usize::from(is_foreign))
        }
    });
    best.expect("there is a built-in rule set")
}

/// Reads `8H WORD`, `-TILES` for a swap or `-` for a pass, as the holder of the rack of `position`
/// would mean it. Whether the rules allow it is left to the judge.
///
/// ```
/// use slovoteka_erudit::{Move, RuleSet, cgp, gcg};
///
/// let rules = RuleSet::preset("scrabble-en").unwrap();
/// let position = cgp::parse("15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 S?/", &rules)?;
/// let Move::Play(tiles) = gcg::read_move("8G sCATS", &position, &rules)? else { panic!() };
/// assert_eq!(tiles.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_move(text: &str, position: &Position, rules: &RuleSet) -> Result<Move, GcgFault> {
    replay::lone_move(&fields::lone_kind(text)?, position, rules)
}

fn surprises(sheet: &Transcript) -> usize {
    let surprising = sheet.entries.iter().filter(|entry| {
        entry.fault.is_some() || entry.deed.play().is_some_and(|play| play.points != entry.points)
    });
    surprising.count()
}
