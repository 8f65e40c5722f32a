// A draft is the board and the rack as a player has arranged them. It is plain data.
import type { Direction, LaidTile, Rules, Square } from "#api";

export interface Draft {
  rules: Rules;
  /** Whether letters come from the rack, or any may be entered. */
  mode: "laying" | "editing";
  /** Without the tiles that are being laid. */
  board: string[];
  /** A tile keeps its place here while it lies on the board. */
  rack: RackTile[];
  lastId: number;
  cursor: Cursor | null;
  /** In editing: letters go to the rack. */
  isOnRack: boolean;
  /** In editing: the next letter on the board is a blank. */
  isStarred: boolean;
  /** A blank that waits for its letter, and goes to the cursor if it has no square. */
  unnamed: { id: number; square: Square | null } | null;
  /** Why the last input did nothing. */
  obstacle: { kind: "no-letter" | "star-letter"; letter: string } | null;
}

export interface RackTile {
  id: number;
  /** A capital letter, or `?`. */
  symbol: string;
  laid?: LaidTile & { order: number; onBlank: boolean };
  /** A blank taken from the board in this turn. */
  borrowed?: boolean;
  /** Higher for a tile that was picked later. */
  picked?: number;
  /** For a swap. */
  offered?: boolean;
}

/** Where the next letter goes. It has `stopped` on the last square if a word ran to the edge. */
export type Cursor = Square & {
  direction: Direction;
  came: "aimed" | "turned" | "advanced" | "stopped";
};

export type Input =
  | { type: "press" | "move"; square: Square }
  | { type: "type"; letter: string; asBlank: boolean }
  | { type: "erase" | "delete" | "recall" | "rest" | "turn" | "star" | "press-rack" }
  | { type: "press-tile" | "take-back"; id: number }
  | { type: "drop"; id: number; square: Square }
  | { type: "reorder"; id: number; place: number }
  | { type: "shuffle"; seed: number }
  | { type: "name-blank"; letter: string }
  | { type: "lay-play"; tiles: LaidTile[] }
  | { type: "offer"; ids: number[] }
  | { type: "deal"; board: string[]; rack: string };
