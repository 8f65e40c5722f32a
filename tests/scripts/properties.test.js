// What holds for a draft after any inputs.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { next } from "../../crates/pages/assets/js/draft/draft.js";
import { placements } from "../../crates/pages/assets/js/draft/rack.js";
import { isOn, squareName, symbolAt } from "../../crates/pages/assets/js/draft/squares.js";
import {
  after,
  EMPTY_BOARD,
  editing,
  KOT_BOARD,
  LETTERS,
  laying,
  onRack,
  press,
  RULES,
  SIZE,
  symbols,
  tap,
} from "./support.js";

fc.configureGlobal({ seed: 1, numRuns: 500 });

const line = fc.nat(SIZE - 1);
// The blank's square comes often, so that star swaps do.
const square = fc.oneof(fc.record({ row: line, col: line }), fc.constant({ row: 3, col: 3 }));
const id = fc.integer({ min: 1, max: 8 });
const letter = fc.constantFrom(...LETTERS, "Ё");
const rack = fc.string({ unit: fc.constantFrom(...LETTERS, "?"), minLength: 2, maxLength: 5 });
const board = fc.constantFrom(EMPTY_BOARD, KOT_BOARD);
const of = (types, fields) => fc.record({ type: fc.constantFrom(...types), ...fields });
const gesture = fc.oneof(
  of(["press", "move"], { square }),
  of(["type"], { letter, asBlank: fc.boolean() }),
  of(["erase", "delete", "recall", "rest", "turn", "star", "press-rack"]),
  of(["press-tile", "take-back"], { id }),
  of(["drop"], { id, square }),
  of(["reorder"], { id, place: fc.integer({ min: -1, max: 6 }) }),
  of(["shuffle"], { seed: fc.nat() }),
  of(["name-blank"], { letter: fc.constantFrom(...LETTERS, "") }),
);
const many = (input) => fc.array(input, { maxLength: 40, size: "max" });
const anyInputs = many(fc.oneof({ arbitrary: gesture, weight: 12 }, of(["deal"], { board, rack })));
const anyDraft = fc
  .tuple(rack, board, many(gesture))
  .map(([tiles, rows, inputs]) => after(laying(tiles, rows), inputs));

const holds = (name, ...property) => test(name, () => fc.assert(fc.property(...property)));
const sorted = (text) => [...text].sort().join("");
const isDistinct = (items) => new Set(items).size === items.length;

holds("no tile is lost or made", rack, board, anyInputs, (tiles, rows, inputs) => {
  const draft = after(laying(tiles, rows), inputs);
  const dealt = inputs.findLast(({ type }) => type === "deal")?.rack ?? tiles;
  const count = (isCounted) => draft.rack.filter(isCounted).length;
  assert.equal(sorted(symbols(draft.rack.filter(({ borrowed }) => !borrowed))), sorted(dealt));
  assert.equal(
    count(({ borrowed }) => borrowed),
    count(({ laid }) => laid?.onBlank),
  );
  assert.ok(isDistinct(draft.rack.map((tile) => tile.id)));
});

holds(
  "a laid tile has a free square, or its own blank",
  rack,
  board,
  anyInputs,
  (tiles, rows, inputs) => {
    const draft = after(laying(tiles, rows), inputs);
    assert.ok(isDistinct(placements(draft).map(squareName)));
    for (const laid of placements(draft)) {
      assert.ok(isOn(draft.board, laid) && LETTERS.includes(laid.letter.toUpperCase()));
      const under = symbolAt(draft.board, laid);
      if (under) assert.deepEqual([under, laid.letter], ["о", "О"]);
    }
    assert.ok(!draft.cursor || isOn(draft.board, draft.cursor));
  },
);

holds(
  "an input leaves the draft before it alone, and needs only its data",
  anyDraft,
  gesture,
  (draft, input) => {
    const text = JSON.stringify(draft);
    assert.equal(JSON.stringify(next(draft, input)), JSON.stringify(next(JSON.parse(text), input)));
    assert.equal(JSON.stringify(draft), text);
  },
);

holds(
  "a shuffle shows another order if there is one, and moves no laid tile",
  anyDraft,
  fc.nat(),
  (draft, seed) => {
    const shuffled = next(draft, { type: "shuffle", seed });
    assert.equal(onRack(shuffled) !== onRack(draft), new Set(onRack(draft)).size > 1);
    assert.deepEqual(placements(shuffled), placements(draft));
  },
);

holds("hearing the same board and rack again changes nothing", anyDraft, (draft) => {
  const own = sorted(symbols(draft.rack.filter(({ borrowed }) => !borrowed)));
  const again = next(draft, { type: "deal", board: draft.board, rack: own });
  assert.deepEqual(again, { ...draft, obstacle: null });
});

holds(
  "a tapped tile takes the place of any one taken back",
  board,
  line,
  line,
  fc.nat(3),
  (rows, row, col, nth) => {
    const start = { row, col };
    fc.pre(!symbolAt(rows, start));
    const draft = after(laying("БГКТЕ", rows), press(row, col), tap(1, 2, 3, 4));
    const freed = placements(draft)[nth];
    fc.pre(freed && draft.cursor);
    const mended = after(draft, press(freed.row, freed.col), tap(5));
    assert.deepEqual(placements(mended).at(-1), { ...freed, letter: "Е" });
  },
);

holds("an edited position keeps within its rules", board, many(gesture), (rows, inputs) => {
  const draft = after(editing(rows), inputs);
  assert.match(draft.board.join("/"), /^([.БОГКТЕ]{7}\/?){7}$/i);
  assert.ok(draft.rack.length <= RULES.rack && placements(draft).length === 0);
  assert.ok(!draft.cursor || (isOn(draft.board, draft.cursor) && !draft.isOnRack));
});
