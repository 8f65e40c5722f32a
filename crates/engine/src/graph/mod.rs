//! The word graph: a GADDAG whose nodes are letter masks.
//!
//! A word is entered once for each of its letters: leftwards from that letter to the word's start,
//! then a turn, then rightwards to its end. So a search can start from any tile on the board.

mod anagrams;
mod build;
mod spellings;

use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::WordList;

pub(crate) use self::anagrams::{Anagrams, BLANK_HASH, LETTER_HASHES};
use crate::bits::{ANY_LETTER, CODES, Code, END, Letters, TURN, ones};

/// What may follow. The children lie side by side from `first` on, in the order of their bits.
///
/// `END` has no child. Going leftwards it means that the letters so far are a whole word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(crate) struct Node {
    pub(crate) next: Letters,
    pub(crate) first: u32,
}

pub(crate) struct Graph {
    /// Never empty, and one longer than it need be: a search may read a child before it knows that
    /// there is one.
    pub(crate) nodes: Vec<Node>,
    /// Reads leftwards from any letter of a word.
    pub(crate) root: Node,
    /// Reads rightwards from the start of a word.
    forward: Node,
    /// For each letter, those that make a two-letter word before it and after it.
    pairs: [[Letters; 2]; CODES],
    pub(crate) anagrams: Anagrams,
}

impl Graph {
    pub(crate) fn new(rules: &RuleSet, list: &WordList) -> Self {
        let words = spellings::sorted(rules, list);
        let anagrams = Anagrams::new(&words);
        let (nodes, root, forward) = build::gaddag(words);
        let mut graph = Self { nodes, root, forward, pairs: [[0; 2]; CODES], anagrams };
        for code in ones(ANY_LETTER) {
            let ending = |start| graph.completing(graph.follow(start, code as Code), &[]);
            graph.pairs[code] = [ending(root), ending(forward)];
        }
        graph
    }

    /// The child of `node` for `code`, or a dead end.
    #[inline(always)]
    pub(crate) fn follow(&self, node: Node, code: Code) -> Node {
        let bit = 1 << code;
        let child = self.nodes[node.first as usize + (node.next & (bit - 1)).count_ones() as usize];
        Node { next: if node.next & bit == 0 { 0 } else { child.next }, first: child.first }
    }

    /// Reads `codes` from the last to the first.
    #[inline(always)]
    pub(crate) fn leftwards(&self, node: Node, codes: &[Code]) -> Node {
        codes.iter().rev().fold(node, |node, &code| self.follow(node, code))
    }

    /// The letters that make a word between `before` and `after`, of which one may be empty.
    #[inline(always)]
    pub(crate) fn between(&self, before: &[Code], after: &[Code]) -> Letters {
        match (before, after) {
            ([], [only]) => self.pairs[usize::from(*only) % CODES][0],
            ([only], []) => self.pairs[usize::from(*only) % CODES][1],
            (_, []) => self.completing(
                before.iter().fold(self.forward, |node, &code| self.follow(node, code)),
                &[],
            ),
            _ => self.completing(self.leftwards(self.root, after), before),
        }
    }

    /// The letters from `node` after which `rest`, read leftwards, completes a word.
    #[inline(always)]
    fn completing(&self, node: Node, rest: &[Code]) -> Letters {
        let children = &self.nodes[node.first as usize + (node.next & TURN) as usize..];
        let mut letters = 0;
        for (code, &child) in ones(node.next & ANY_LETTER).zip(children) {
            letters |= u64::from(self.leftwards(child, rest).next & END != 0) << code;
        }
        letters
    }
}
