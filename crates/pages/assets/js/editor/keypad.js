// The letters on the screen. A phone's own keyboard would cover the board.
import { byId, closest, element, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Editor} from "./editor.js" */

/** @param {Editor} editor */
export function listenToKeypad(editor) {
  byId("letters").addEventListener("click", ({ target }) => {
    const letter = closest(target, "button")?.textContent;
    if (letter) editor.input({ type: "type", letter, asBlank: false });
  });
  for (const type of /** @type {const} */ (["turn", "star", "erase"]))
    byId(type).addEventListener("click", () => editor.input({ type }));
  byId("done").addEventListener("click", () => editor.input({ type: "rest" }));
}

/** @param {Editor} editor */
export function showKeypad({ draft: { cursor, isStarred, rules }, isTyping }) {
  const letters = rules.tiles.map(({ letter }) => letter);
  if (byId("letters").textContent !== letters.join(""))
    fill(byId("letters"), ...letters.map((key) => element("button", { type: "button" }, key)));
  byId("keypad").hidden = !isTyping;
  byId("turn").hidden = !cursor;
  byId("turn").textContent = t("editor-direction", { direction: cursor?.direction ?? "" });
  byId("star").hidden = rules.blanks === 0;
  byId("star").setAttribute("aria-pressed", String(isStarred));
}
