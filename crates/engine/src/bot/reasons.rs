//! Why one turn is worse than another.

use super::judgement::Reason;
use super::simulation::Trial;
use super::study::Study;
use crate::Rack;
use crate::turn::Plan;

const MOST_TILES_NAMED: usize = 3;
/// A premium is blamed if this share more of the replies use it.
const TELLING_SHARE: f32 = 0.15;

impl Study<'_> {
    /// `trials` are those of `made` and of `best`, if they were simulated.
    pub(super) fn reason(&self, made: &Plan, best: &Plan, trials: Option<[&Trial; 2]>) -> Reason {
        let is_swap = !best.lays_tiles() && best.kept.len() < self.now.rack().len();
        if made.lays_tiles() && is_swap {
            return Reason::Swap;
        }
        if best.lays_tiles() && !made.lays_tiles() {
            return Reason::Play { points: best.score };
        }
        let scored = best.score - made.score;
        let kept = (best.promise - made.promise).round() as i64;
        let conceded =
            trials.map_or(0, |[made, best]| (made.reply() - best.reply()).round() as i64);
        match (scored.max(kept).max(conceded), trials) {
            (..=0, _) => Reason::Prospects,
            (points, _) if points == scored => Reason::Points { points },
            (points, Some([made, best])) if points == conceded => {
                let is_opened =
                    |&it: &u8| made.replies_on(it) - best.replies_on(it) >= TELLING_SHARE;
                Reason::Opens { factor: [3, 2].into_iter().find(is_opened).unwrap_or(1), points }
            }
            (points, _) => self.blame_the_rack(&made.kept, &best.kept, points),
        }
    }

    /// Names the tiles that do the most to make `kept` worse than `better`.
    fn blame_the_rack(&self, kept: &Rack, better: &Rack, points: i64) -> Reason {
        // Those of `rack` that `other` lacks, if each moves its worth the way of `sign`.
        let telling = |rack: &Rack, other: &Rack, sign: f32| {
            let own = rack.without(other.codes().iter().copied());
            let effect =
                |&code| (sign * (self.keeping(rack) - self.keeping(&rack.without([code]))), code);
            let mut effects =
                Vec::from_iter(own.codes().iter().map(effect).filter(|it| it.0 > 0.0));
            effects.sort_by(|a, b| b.0.total_cmp(&a.0));
            effects.truncate(MOST_TILES_NAMED);
            let tiles = Rack::of(effects.iter().map(|&(_, code)| code));
            (effects.iter().map(|it| it.0).sum::<f32>(), self.adviser.engine.tiles_of(&tiles))
        };
        let ((harm, bad), (help, good)) = (telling(kept, better, -1.0), telling(better, kept, 1.0));
        match (bad.is_empty(), good.is_empty()) {
            (true, true) => Reason::Prospects,
            _ if harm >= help => Reason::Keeps { tiles: bad, points },
            _ => Reason::Spends { tiles: good, points },
        }
    }
}
