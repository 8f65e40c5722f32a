//! Building the graph, minimal from the start.
//!
//! What follows a turn depends only on the word's prefix, and is that prefix's node in the plain
//! forward graph. So the forward graph is built first, and the leftward part is a second trie over
//! the distinct prefixes, reversed. That sorts far fewer strings than one for each letter of each word.

use slovoteka_erudit::Board;

use super::Node;
use super::slab::Slab;
use super::spellings::Packed;
use crate::bits::{Code, END, TURN};

const DEPTHS: usize = Board::MAX_SIZE as usize + 1;

/// The nodes for the sorted `words`, starting with the leftward root and the forward one.
pub(super) fn gaddag(words: Vec<Packed>) -> Slab<Node> {
    let mut trie = Trie::new(words.len());
    let mut prefixes = Vec::with_capacity(words.len() * 4);
    let mut note = |reversed, node| prefixes.push((reversed, node));
    for word in words {
        trie.descend(word, &mut note).next |= END;
    }
    let forward = trie.finish(&mut note);

    prefixes.sort_unstable_by_key(|&(reversed, _)| reversed);
    for (reversed, rest) in prefixes {
        trie.descend(reversed, &mut |_, _| {}).next |= TURN | rest.next & END;
        trie.children.push(rest);
    }
    let root = trie.finish(&mut |_, _| {});
    drop(trie.blocks.slots);
    breadth_first(&trie.blocks.nodes, [root, forward])
}

/// Lays the graph out by depth, `roots` first. Searches seldom go deep, so the nodes that they
/// need then share cache lines and pages.
fn breadth_first(old: &[Node], roots: [Node; 2]) -> Slab<Node> {
    let mut moved_to = Slab::<u32>::zeroed(old.len() + 1);
    let mut slab = Slab::zeroed(roots.len() + old.len() + 1);
    let (nodes, moved_to) = (&mut *slab, &mut *moved_to);
    nodes[..roots.len()].copy_from_slice(&roots);
    let (mut done, mut filled) = (0, roots.len());
    while done < filled {
        let (first, children) =
            (nodes[done].first as usize, (nodes[done].next & !END).count_ones() as usize);
        if children > 0 {
            if moved_to[first] == 0 {
                moved_to[first] = filled as u32;
                nodes[filled..filled + children].copy_from_slice(&old[first..first + children]);
                filled += children;
            }
            nodes[done].first = moved_to[first];
        }
        done += 1;
    }
    slab
}

/// A node whose children may still grow.
#[derive(Clone, Copy, Default)]
struct Open {
    next: u64,
    /// Where its children start in [`Trie::children`].
    start: usize,
    code: Code,
    reversed_path: Packed,
}

/// Takes strings in sorted order, and closes each node once no later string can pass through it.
struct Trie {
    path: [Open; DEPTHS],
    depth: usize,
    last: Packed,
    /// The closed children of all open nodes.
    children: Vec<Node>,
    blocks: Blocks,
}

impl Trie {
    fn new(words: usize) -> Self {
        let slots = Slab::zeroed(words * 6 + 16);
        let blocks =
            Blocks { nodes: Vec::new(), slots, used: 0, unfiled: Vec::new(), newest: None };
        Self {
            path: [Open::default(); DEPTHS],
            depth: 0,
            last: Packed::default(),
            children: Vec::new(),
            blocks,
        }
    }

    fn descend(&mut self, string: Packed, closed: &mut impl FnMut(Packed, Node)) -> &mut Open {
        self.ascend(string.shared_with(self.last), closed);
        for index in self.depth..string.len() {
            let code = string.code(index);
            let reversed_path = self.path[index].reversed_path.prepend(code);
            self.path[index + 1] =
                Open { next: 0, start: self.children.len(), code, reversed_path };
        }
        (self.depth, self.last) = (string.len(), string);
        &mut self.path[self.depth]
    }

    fn ascend(&mut self, depth: usize, closed: &mut impl FnMut(Packed, Node)) {
        while self.depth > depth {
            let (open, node) = (self.path[self.depth], self.close());
            closed(open.reversed_path, node);
            self.children.push(node);
            self.depth -= 1;
            self.path[self.depth].next |= 1 << open.code;
        }
    }

    fn close(&mut self) -> Node {
        let open = self.path[self.depth];
        let first = self.blocks.intern(&self.children[open.start..]);
        self.children.truncate(open.start);
        Node { next: open.next, first }
    }

    fn finish(&mut self, closed: &mut impl FnMut(Packed, Node)) -> Node {
        self.ascend(0, closed);
        let root = self.close();
        (self.path[0], self.last) = Default::default();
        root
    }
}

/// Stores each distinct row of children once.
struct Blocks {
    nodes: Vec<Node>,
    /// Open addressing. A slot has a row's hash in its high half, and where it ends in the low.
    slots: Slab<u64>,
    used: usize,
    /// Slots still to be put in. Filed together, their waits for memory overlap.
    unfiled: Vec<u64>,
    /// Where the row that was stored last starts, until another is looked up.
    newest: Option<u32>,
}

impl Blocks {
    fn intern(&mut self, row: &[Node]) -> u32 {
        if row.is_empty() {
            return 0;
        }
        let mix = |hash: u64, value: u64| {
            (hash.rotate_left(29) ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash =
            row.iter().fold(1, |hash, node| mix(mix(hash, node.next), node.first.into())) >> 32;
        // With the length in it, a row never matches a part of another or a pair of others.
        let hash = hash & !63 | row.len() as u64;
        // A row that leads to a new one is new itself.
        if self.newest != row.last().map(|node| node.first)
            && let Some(first) = self.find(hash, row)
        {
            self.newest = None;
            return first;
        }
        let first = self.nodes.len() as u32;
        self.nodes.extend_from_slice(row);
        self.unfiled.push(hash << 32 | self.nodes.len() as u64);
        self.newest = Some(first);
        first
    }

    fn find(&mut self, hash: u64, row: &[Node]) -> Option<u32> {
        self.used += self.unfiled.len();
        if self.used * 4 > self.slots.len() * 3 {
            self.grow();
        }
        let hashes = self.unfiled.iter().map(|slot| slot >> 32).chain([hash]);
        std::hint::black_box(hashes.fold(0, |sum, hash| sum | self.slots[self.home(hash)]));
        while let Some(slot) = self.unfiled.pop() {
            self.file(slot);
        }
        let mut at = self.home(hash);
        while self.slots[at] != 0 {
            let end = self.slots[at] as u32 as usize;
            if self.slots[at] >> 32 == hash && self.nodes[..end].ends_with(row) {
                return Some((end - row.len()) as u32);
            }
            at = (at + 1) % self.slots.len();
        }
        None
    }

    fn file(&mut self, slot: u64) {
        let mut at = self.home(slot >> 32);
        while self.slots[at] != 0 {
            at = (at + 1) % self.slots.len();
        }
        self.slots[at] = slot;
    }

    fn home(&self, hash: u64) -> usize {
        ((hash * self.slots.len() as u64) >> 32) as usize
    }

    fn grow(&mut self) {
        let larger = Slab::zeroed(self.used * 3);
        let old = std::mem::replace(&mut self.slots, larger);
        old.iter().filter(|&&slot| slot != 0).for_each(|&slot| self.file(slot));
    }
}
