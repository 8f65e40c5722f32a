//! The word graph: a GADDAG whose nodes are letter masks.
//!
//! A word is entered once for each of its letters: leftwards from that letter to the word's start,
//! then a turn, then rightwards to its end. So a search can start from any tile on the board.

mod anagrams;
mod build;
#[cfg_attr(target_family = "wasm", path = "slab_wasm.rs")]
mod slab;
mod spellings;

use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::WordList;

use self::anagrams::Filters;
pub(crate) use self::anagrams::{Anagrams, BLANK_HASH, LETTER_HASHES};
use self::slab::Slab;
use crate::bits::{ANY_LETTER, CODES, Code, END, Letters, TURN, ones};

/// What may follow. The children lie side by side from `first` on, in the order of their bits.
///
/// `END` has no child. Going leftwards it means that the letters so far are a whole word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, packed(4))]
pub(crate) struct Node {
    pub(crate) next: Letters,
    pub(crate) first: u32,
}

/// The memory of a [`Graph`].
pub(crate) struct StoredGraph {
    nodes: Slab<Node>,
    pairs: [[Letters; 2]; CODES],
    anagrams: Filters,
}

impl StoredGraph {
    pub(crate) fn new(rules: &RuleSet, list: &WordList) -> Self {
        let words = spellings::sorted(rules, list);
        let anagrams = Filters::new(&words);
        let mut stored = Self { nodes: build::gaddag(words), pairs: [[0; 2]; CODES], anagrams };
        let graph = stored.open();
        stored.pairs = std::array::from_fn(|code| {
            graph
                .roots()
                .map(|root| graph.completing(graph.follow(root, code.min(CODES - 2) as Code), &[]))
        });
        stored
    }

    pub(crate) fn open(&self) -> Graph<'_> {
        Graph { nodes: &self.nodes, pairs: &self.pairs, anagrams: self.anagrams.open() }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    /// The roots come first. There is one node too many, as a search may read a child before it
    /// knows that there is one.
    pub(crate) nodes: &'a [Node],
    /// For each letter, those that make a two-letter word before it and after it.
    pairs: &'a [[Letters; 2]; CODES],
    pub(crate) anagrams: Anagrams<'a>,
}

impl Graph<'_> {
    /// The node that reads leftwards from any letter of a word, and the one that reads rightwards
    /// from its start.
    #[inline(always)]
    pub(crate) fn roots(&self) -> [Node; 2] {
        [self.nodes[0], self.nodes[1]]
    }

    /// The child of `node` for `code`, or a dead end.
    #[inline(always)]
    pub(crate) fn follow(&self, node: Node, code: Code) -> Node {
        let bit = 1 << code;
        let child = self.nodes[node.first as usize + (node.next & (bit - 1)).count_ones() as usize];
        Node { next: child.next & (node.next >> code & 1).wrapping_neg(), first: child.first }
    }

    /// The letters that make a word before the lone tile `code`, and after it.
    #[inline(always)]
    pub(crate) fn pairs(&self, code: Code) -> [Letters; 2] {
        self.pairs[usize::from(code) % CODES]
    }

    /// The letters from `node` after which `rest`, read leftwards, completes a word.
    #[inline(always)]
    pub(crate) fn completing(&self, node: Node, rest: &[Code]) -> Letters {
        let mut letters = 0;
        let children = &self.nodes[node.first as usize + (node.next & TURN) as usize..];
        for (code, &child) in ones(node.next & ANY_LETTER).zip(children) {
            let last = rest.iter().rev().fold(child, |node, &code| self.follow(node, code));
            letters |= u64::from(last.next & END != 0) << code;
        }
        letters
    }
}
