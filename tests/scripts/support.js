// Small drafts, and inputs by short names.
import { newDraft, next } from "../../crates/pages/assets/js/draft/draft.js";
import { placements } from "../../crates/pages/assets/js/draft/rack.js";
import { withTiles } from "../../crates/pages/assets/js/draft/squares.js";

export const SIZE = 7;
export const LETTERS = [..."БОГКТЕ"];
export const EMPTY_BOARD = Array(SIZE).fill(".".repeat(SIZE));
/** КОТ from C4 on, with a blank for its О. */
export const KOT_BOARD = EMPTY_BOARD.with(3, "..КоТ..");
export const RULES = {
  rack: 5,
  blanks: 2,
  board: EMPTY_BOARD,
  tiles: LETTERS.map((letter) => ({ letter, stands_for: letter === "Е" ? "Ё" : undefined })),
  switches: { blank_swap: true },
};

export const laying = (rack, board = EMPTY_BOARD) => newDraft(RULES, "laying", board, rack);
export const editing = (board = EMPTY_BOARD) => newDraft(RULES, "editing", board, "");
export const after = (draft, ...inputs) => inputs.flat().reduce(next, draft);

export const press = (row, col) => ({ type: "press", square: { row, col } });
/** A new draft numbers its tiles from 1. */
export const tap = (...ids) => ids.map((id) => ({ type: "press-tile", id }));
export const drop = (id, row, col) => ({ type: "drop", id, square: { row, col } });
export const type = (word) => [...word].map((letter) => ({ type: "type", letter, asBlank: false }));

/** The board's rows as a player sees them. */
export const seen = (draft) => withTiles(draft.board, placements(draft));
export const symbols = (tiles) => tiles.map(({ symbol }) => symbol).join("");
export const onRack = (draft) => symbols(draft.rack.filter(({ laid }) => !laid));
