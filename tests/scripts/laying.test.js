// Laying a word from the rack.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pickedTile } from "../../crates/pages/assets/js/draft/rack.js";
import {
  after,
  drop,
  EMPTY_BOARD,
  KOT_BOARD,
  laying,
  onRack,
  press,
  seen,
  symbols,
  tap,
  type,
} from "./support.js";

const BOG = after(laying("БОГКТ"), press(1, 1), tap(1, 2, 3));

test("tapped tiles follow the cursor", () => {
  assert.equal(seen(BOG)[1], ".БОГ...");
  assert.equal(onRack(BOG), "КТ");
});

const TAKING_BACK = {
  "a press on its square": press(1, 3),
  "a press on its slot": tap(3),
  "a right click or a drag": { type: "take-back", id: 3 },
  Backspace: { type: "erase" },
};
for (const [way, input] of Object.entries(TAKING_BACK)) {
  test(`the next tile fills the square freed by ${way}`, () => {
    assert.equal(seen(after(BOG, input, tap(4)))[1], ".БОК...");
  });
}

test("gaps are filled from the first on, and then the word goes on", () => {
  for (const freed of [
    [press(1, 1), press(1, 3)],
    [press(1, 3), press(1, 1)],
  ])
    assert.equal(seen(after(BOG, freed, tap(4, 5, 1)))[1], ".КОТБ..");
});

test("a word dragged downwards goes on downwards after Backspace", () => {
  const draft = after(laying("БОГК"), drop(1, 0, 0), drop(2, 1, 0), { type: "erase" }, type("ГК"));
  assert.deepEqual(
    seen(draft)
      .map((row) => row[0])
      .join(""),
    "БГК....",
  );
});

test("a cursor put on an old word draws no tapped tile, but takes typing", () => {
  const asked = after(laying("БОГ", KOT_BOARD), press(3, 2));
  const waiting = after(asked, tap(1));
  assert.deepEqual([pickedTile(waiting).symbol, waiting.cursor], ["Б", null]);
  assert.equal(seen(after(waiting, press(0, 0)))[0], "Б......");
  assert.equal(seen(after(asked, type("КО")))[4], "..О....");
});

test("tapped tiles go on through an old word", () => {
  assert.equal(seen(after(laying("БОГ", KOT_BOARD), press(3, 1), tap(1, 2)))[3], ".БКоТО.");
});

test("presses on one square aim, turn and clear the cursor", () => {
  const directions = [1, 2, 3, 4].map(
    (count) => after(laying("Б"), Array(count).fill(press(2, 2))).cursor?.direction,
  );
  assert.deepEqual(directions, ["across", "down", undefined, "across"]);
});

test("at the edge typing stops, and a tapped tile waits for a square", () => {
  const draft = after(laying("БОГ"), press(0, 5), type("БОГ"));
  assert.equal(seen(draft)[0], ".....БО");
  assert.equal(pickedTile(after(draft, tap(3))).symbol, "Г");
});

test("typing uses Е for Ё, a blank for a missing letter, and then says what lacks", () => {
  const draft = after(laying("Е?"), press(0, 0), type("ЁКТ"));
  assert.equal(seen(draft)[0], "Ек.....");
  assert.deepEqual(draft.obstacle, { kind: "no-letter", letter: "Т" });
});

test("a blank waits for its letter, and keeps it when moved", () => {
  const asking = after(laying("?"), drop(1, 0, 0));
  assert.equal(onRack(asking), "?");
  assert.equal(onRack(after(asking, { type: "name-blank", letter: "" })), "?");
  const moved = after(asking, { type: "name-blank", letter: "Г" }, drop(1, 0, 2));
  assert.deepEqual([seen(moved)[0], moved.unnamed], ["..г....", null]);
});

test("a blank's own letter borrows it, until that letter is taken back", () => {
  const draft = laying("БО", KOT_BOARD);
  assert.deepEqual(after(draft, drop(1, 3, 3)).obstacle, { kind: "star-letter", letter: "О" });
  assert.equal(onRack(after(draft, drop(2, 3, 3))), "Б?");
  assert.equal(onRack(after(draft, drop(2, 3, 3), press(3, 3))), "БО");
});

test("a play that lays a borrowed blank is laid whole", () => {
  const tiles = [
    { row: 4, col: 3, letter: "г" },
    { row: 3, col: 3, letter: "О" },
  ];
  const draft = after(laying("БО", KOT_BOARD), drop(1, 0, 0), { type: "lay-play", tiles });
  assert.deepEqual(seen(draft), KOT_BOARD.with(3, "..КОТ..").with(4, "...г..."));
});

test("another's word sends back only the tiles that it covers", () => {
  const tried = after(laying("БОГ"), drop(1, 3, 1), drop(2, 3, 2));
  const draft = after(tried, { type: "deal", board: KOT_BOARD, rack: "ГОБ" });
  assert.deepEqual([seen(draft)[3], onRack(draft)], [".БКоТ..", "ОГ"]);
});

test("of two equal letters, the swapped one goes", () => {
  const deal = { type: "deal", board: EMPTY_BOARD, rack: "БОК" };
  assert.equal(symbols(after(laying("ОБО"), { type: "offer", ids: [1] }, deal).rack), "БОК");
  assert.equal(symbols(after(laying("ОБО"), { type: "offer", ids: [3] }, deal).rack), "ОБК");
});
