//! Lines of coloured text that know their width.

use std::fmt;

use anstyle::{AnsiColor, Style};

// Only the terminal's own colours, so that light and dark themes both read well.
pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const WARM: Style = AnsiColor::Yellow.on_default();
pub(super) const ACCENT: Style = AnsiColor::Cyan.on_default().bold();

/// It stands over the letter before it.
const STRESS: char = '\u{301}';

/// Characters of one column each, and stress marks. It displays without its colours.
#[derive(Clone, Default)]
pub(super) struct Line(Vec<(char, Style)>);

impl Line {
    pub(super) fn new(text: &str, style: Style) -> Self {
        text.chars().map(|symbol| (symbol, style)).collect()
    }

    /// `parts` with a space between each two.
    pub(super) fn spaced(parts: impl IntoIterator<Item = Self>) -> Self {
        let joined =
            parts.into_iter().reduce(|line, part| line.then(Self::new(" ", PLAIN)).then(part));
        joined.unwrap_or_default()
    }

    pub(super) fn width(&self) -> usize {
        columns(&self.0).count()
    }

    pub(super) fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub(super) fn padded(mut self, width: usize) -> Self {
        self.0.resize(self.0.len() + width.saturating_sub(self.width()), (' ', PLAIN));
        self
    }

    /// Breaks it into lines of at most `width`, at spaces where there are any.
    pub(super) fn wrapped(&self, width: usize) -> Vec<Self> {
        let width = width.max(1);
        let mut lines = Vec::new();
        let mut rest = &self.0[..];
        while let Some(edge) = columns(rest).nth(width) {
            let space = rest[..=edge].iter().rposition(|&(symbol, _)| symbol == ' ');
            let (end, next) = space.map_or((edge, edge), |at| (at, at + 1));
            lines.push(Self(rest[..end].to_vec()));
            rest = &rest[next..];
        }
        lines.push(Self(rest.to_vec()));
        lines
    }

    /// The text with the escape codes of its colours.
    pub(super) fn coloured(&self) -> String {
        let runs = self.0.chunk_by(|left, right| left.1 == right.1).map(|run| {
            let style = run[0].1;
            format!("{style}{}{style:#}", run.iter().map(|&(symbol, _)| symbol).collect::<String>())
        });
        runs.collect()
    }
}

/// The index at which each column starts.
fn columns(symbols: &[(char, Style)]) -> impl Iterator<Item = usize> {
    (0..symbols.len()).filter(|&at| symbols[at].0 != STRESS)
}

impl FromIterator<(char, Style)> for Line {
    fn from_iter<I: IntoIterator<Item = (char, Style)>>(symbols: I) -> Self {
        Self(symbols.into_iter().collect())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(symbol, _)| symbol.fmt(formatter))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stress_takes_no_column_and_stays_with_its_letter() {
        let line = Line::new("ко\u{301}шка", PLAIN);
        let wrapped = |width| Vec::from_iter(line.wrapped(width).iter().map(Line::to_string));
        assert_eq!(wrapped(5), ["ко\u{301}шка"]);
        assert_eq!(wrapped(2), ["ко\u{301}", "шк", "а"]);
        assert_eq!(line.padded(6).to_string(), "ко\u{301}шка ");
    }
}
