// The score, which the chances of winning go by.
import { byId } from "../lib/dom.js";

/** @param {import("./editor.js").Editor} editor */
export function followScores(editor) {
  const fields = ["own-score", "other-score"].map((id) => byId(id, HTMLInputElement));

  function show() {
    for (const [side, field] of fields.entries())
      field.value = String(editor.position.scores?.[side] ?? 0);
  }

  byId("scores").addEventListener("change", () => {
    const scores = fields.map((field) => (field.validity.valid && field.valueAsNumber) || 0);
    editor.set({ scores });
  });
  editor.addEventListener("change", show);
  show();
}
