// Entering a position.
import assert from "node:assert/strict";
import { test } from "node:test";
import { after, editing, KOT_BOARD, onRack, press, type } from "./support.js";

const [ERASE, STAR] = [{ type: "erase" }, { type: "star" }];

test("letters overwrite the board, and a star makes one of them a blank", () => {
  const draft = after(editing(KOT_BOARD), press(3, 2), type("Б"), STAR, type("ЁГ"));
  assert.equal(draft.board[3], "..БеГ..");
});

test("erasing takes the chosen letter, or after typing the one before", () => {
  const chosen = after(editing(KOT_BOARD), press(3, 3));
  assert.equal(after(chosen, ERASE).board[3], "..К.Т..");
  assert.equal(after(chosen, ERASE, ERASE).board[3], "....Т..");
  assert.equal(after(chosen, type("Е"), ERASE).board[3], "..К.Т..");
  assert.equal(after(chosen, type("Е"), { type: "delete" }).board[3], "..КЕ...");
});

test("typing stops at the edge, and erasing goes back from there", () => {
  const draft = after(editing(), press(0, 5), type("БОГ"));
  assert.equal(draft.board[0], ".....БО");
  assert.equal(after(draft, ERASE, type("Т")).board[0], ".....БТ");
  assert.equal(after(draft, ERASE, ERASE).board[0], ".......");
});

test("the rack takes letters and blanks until it is full", () => {
  const draft = after(editing(), { type: "press-rack" }, STAR, type("БОГКТЕ"));
  assert.equal(onRack(draft), "?БОГК");
  assert.equal(onRack(after(draft, ERASE)), "?БОГ");
});
