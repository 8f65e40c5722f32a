//! Telling players apart.

use super::Game;

impl Game {
    /// The players' names by seat. One that an earlier seat has too gets a number.
    ///
    /// ```
    /// use slovoteka_erudit::{Game, Player, RuleSet, Setup};
    ///
    /// let anya = Player::person("Аня".to_owned().try_into()?);
    /// let game = Game::new(Setup::new(RuleSet::default(), vec![anya; 2]))?;
    /// assert_eq!(game.names(), ["Аня", "Аня 2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn names(&self) -> Vec<String> {
        let typed: Vec<_> = self.players.iter().map(|player| player.name.as_str()).collect();
        let mut names: Vec<String> = Vec::new();
        for name in &typed {
            let is_given = |name: &str| names.iter().any(|given| look_alike(given, name));
            let is_free = |name: &String| {
                !is_given(name) && !typed.iter().any(|other| look_alike(other, name))
            };
            let numbered = || (2..).map(|number| format!("{name} {number}")).find(is_free);
            let own = is_given(name).then(numbered).flatten();
            names.push(own.unwrap_or_else(|| (*name).into()));
        }
        names
    }
}

fn look_alike(one: &str, other: &str) -> bool {
    fn seen(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|&symbol| is_visible(symbol)).flat_map(char::to_lowercase)
    }
    seen(one).eq(seen(other))
}

/// Whether `symbol` by itself leaves a mark on a screen.
pub fn is_visible(symbol: char) -> bool {
    // A Hangul filler and the empty Braille cell take room, but are blank.
    let is_blank = symbol.is_whitespace() || matches!(symbol, '\u{115f}' | '\u{2800}');
    let is_annotation = ('\u{fff9}'..='\u{fffc}').contains(&symbol);
    !is_blank && !is_annotation && unicode_width::UnicodeWidthChar::width(symbol) > Some(0)
}
