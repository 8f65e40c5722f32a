// The board editor: a position from a real board, and its best moves.
import { BoardView } from "../board/board.js";
import { call, explain, persist } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { listenToCgp } from "./cgp.js";
import { Draft } from "./draft.js";
import { listenToKeyboard } from "./keyboard.js";
import { buildKeypad, listenToKeypad, showKeypad } from "./keypad.js";
import { Moves } from "./moves.js";
import { tileCount } from "./position.js";

/** @import {Rules} from "../lib/types.js" */

const choice = byId("rules", HTMLSelectElement);

/** Every rule set on offer, by preset. One that has no word list here is left out. */
async function loadRuleSets() {
  /** @type {Map<string, Rules>} */
  const ruleSets = new Map();
  const loads = [...choice.options].map(async (option) => {
    const { rules } = await persist(
      () => call("/api/setup", { body: { rules: option.value || undefined } }),
      () => showText("status", t("unreachable")),
    );
    ruleSets.set(option.value, rules);
  });
  const failure = (await Promise.allSettled(loads)).find((load) => load.status === "rejected");
  showText("status", failure && explain(failure.reason));
  for (const option of [...choice.options]) if (!ruleSets.has(option.value)) option.remove();
  return ruleSets;
}

/** @param {Draft} draft */
function start(draft) {
  const moves = new Moves(draft);
  let board = new BoardView(byId("board"), draft.rules);

  function draw() {
    if (board.rules !== draft.rules) {
      board = new BoardView(byId("board"), draft.rules);
      buildKeypad(draft.rules);
    }
    board.show({
      board: draft.position.board,
      marked: moves.answer?.doubts.flatMap((doubt) => doubt.squares),
      laid: moves.picked?.tiles,
      cursor: draft.cursor,
    });
    showKeypad(draft);
    choice.value = draft.position.preset;
    byId("undo").setAttribute("aria-disabled", String(!draft.canUndo));
  }

  moves.addEventListener("change", draw);
  draft.addEventListener("change", () => {
    showText("status", "");
    if (draft.target) byId("keypad").scrollIntoView({ block: "nearest" });
  });
  byId("board").addEventListener("click", ({ target }) => {
    const square = board.squareAt(target);
    if (square) draft.press(square);
  });
  choice.addEventListener("change", () => {
    const before = tileCount(draft.position);
    draft.switchRules(choice.value);
    if (tileCount(draft.position) < before) showText("status", t("editor-dropped"));
  });
  byId("undo").addEventListener("click", () => draft.undo());
  byId("clear").addEventListener("click", () => draft.clear());
  listenToKeyboard(draft, () => board);
  listenToKeypad(draft);
  listenToCgp(draft);
  buildKeypad(draft.rules);
  draw();
  byId("editor").hidden = false;
}

const ruleSets = await loadRuleSets();
if (ruleSets.size > 0) start(new Draft(ruleSets, choice.value));
