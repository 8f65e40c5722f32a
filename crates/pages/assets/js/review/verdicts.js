// A verdict as a sign, and in words.
import { element } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Grade} from "#api" */

const SIGNS = { best: "✓", good: "·", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Grade} verdict */
export function verdictMark(verdict) {
  const name = t("review-verdict", { verdict });
  const look = { class: "verdict-mark", "data-verdict": verdict, title: name };
  return element("span", { ...look, role: "img", "aria-label": name }, SIGNS[verdict]);
}

/** @param {Grade} verdict @param {(string | null | undefined)[]} sentences */
export function verdictLine(verdict, ...sentences) {
  return element(
    "p",
    { class: "review-verdict", "data-verdict": verdict },
    element("b", {}, `${t("review-verdict", { verdict })}. `),
    sentences.filter(Boolean).join(" "),
  );
}
