// The board editor: a position from a real board, and its best moves.
import { BoardWidget } from "../board/widget.js";
import { api } from "../lib/api.js";
import { byId, closest, showText } from "../lib/dom.js";
import { keepFocus } from "../lib/focus.js";
import { t } from "../lib/messages.js";
import { explain, persist } from "../lib/refusal.js";
import { listenToCgp, loadLinked } from "./cgp.js";
import { Editor } from "./editor.js";
import { listenToKeypad, showKeypad } from "./keypad.js";
import { Moves } from "./moves.js";
import { tileCount } from "./position.js";
import { followScores } from "./scores.js";

/** @import {Rules} from "#api" */

const choice = byId("rules", HTMLSelectElement);

/** Every rule set on offer, by preset. One that has no word list here is left out. */
async function loadRuleSets() {
  /** @type {Map<string, Rules>} */
  const ruleSets = new Map();
  const loads = [...choice.options].map(async (option) => {
    const { rules } = await persist(
      () => api.setup({ body: { rules: option.value || undefined } }),
      () => showText("status", t("unreachable")),
    );
    ruleSets.set(option.value, rules);
  });
  const failure = (await Promise.allSettled(loads)).find((load) => load.status === "rejected");
  showText("status", failure && explain(failure.reason));
  for (const option of [...choice.options]) if (!ruleSets.has(option.value)) option.remove();
  return ruleSets;
}

/** @param {Editor} editor */
function start(editor) {
  const moves = new Moves(editor);
  const widget = new BoardWidget(byId("board"), editor);

  function draw() {
    widget.show({
      marked: moves.answer?.doubts.flatMap((doubt) => doubt.squares),
      laid: moves.picked?.tiles,
    });
    showKeypad(editor);
    choice.value = editor.position.preset;
    byId("undo").setAttribute("aria-disabled", String(!editor.canUndo));
  }

  moves.addEventListener("change", draw);
  editor.addEventListener("change", () => {
    showText("status", "");
    if (editor.isTyping) byId("keypad").scrollIntoView({ block: "nearest" });
  });
  choice.addEventListener("change", () => {
    const before = tileCount(editor.position);
    editor.set({ preset: choice.value });
    if (tileCount(editor.position) < before) showText("status", t("editor-dropped"));
  });
  byId("undo").addEventListener("click", () => editor.undo());
  byId("clear").addEventListener("click", () =>
    editor.set({ board: [], rack: "", scores: [0, 0] }),
  );
  addEventListener("keydown", ({ code, ctrlKey, metaKey, shiftKey, altKey, target }) => {
    const isUndo = code === "KeyZ" && (ctrlKey || metaKey) && !shiftKey && !altKey;
    if (isUndo && !closest(target, "dialog, select")) editor.undo();
  });
  listenToKeypad(editor);
  listenToCgp(editor);
  followScores(editor);
  keepFocus("#rack");
  draw();
  byId("editor").hidden = false;
  loadLinked(editor, [...ruleSets.keys()]);
}

const ruleSets = await loadRuleSets();
if (ruleSets.size > 0) start(new Editor(ruleSets, choice.value));
