// The panels beside the board: scores, the step in full, and the list of steps.
import { byId, element, fill, refill } from "../lib/dom.js";
import { verdictMark } from "../review/verdicts.js";
import { isTurn } from "./steps.js";
import { details, headline, title } from "./story.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Position} from "./position.js" */
/** @import {Step, Story} from "./steps.js" */

/** @param {Step} step @param {Story} story @param {Child[]} comments of the review */
export function showStep(step, story, comments) {
  const scores = story.players.map(({ name, colour }, seat) =>
    element(
      "li",
      {
        class: "card",
        "data-colour": colour ?? seat,
        "aria-current": seat === step.turn?.seat && "true",
      },
      element("span", {}, name),
      element("b", {}, String(step.scores[seat])),
    ),
  );
  fill(byId("scores"), ...scores);
  const lines = details(step, story).map((line) =>
    element("p", { class: "replay-detail" }, ...line),
  );
  refill(
    byId("step"),
    element("h2", {}, title(step, story)),
    step.turn && element("p", { class: "replay-headline" }, ...headline(step, story)),
    ...(step.kind === "end" ? [...lines, ...comments] : [...comments, ...lines]),
  );
  byId("position").ariaValueText = title(step, story);
}

/** @param {Step[]} steps @param {Story} story @param {Position} position */
export function listSteps(steps, story, position) {
  const list = byId("steps");
  const buttons = steps.map((step, index) => {
    const number = element(
      "span",
      { class: "hint" },
      step.turn && isTurn(step.turn) && `${step.number} `,
    );
    const button = element("button", { type: "button" }, number, ...headline(step, story));
    button.addEventListener("click", () => position.go(index));
    return button;
  });
  fill(list, ...buttons.map((button) => element("li", {}, button)));
  position.addEventListener("move", () => {
    const current = buttons[position.index];
    for (const button of buttons) {
      button.ariaCurrent = button === current ? "step" : null;
      button.tabIndex = button === current ? 0 : -1;
    }
    if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
    // Only the list scrolls: on a phone the page must stay on the board.
    const top = Math.min(list.scrollTop, current.offsetTop);
    list.scrollTop = Math.max(top, current.offsetTop + current.offsetHeight - list.clientHeight);
  });
}

/** Puts each turn's verdict beside it in the list. @param {import("#api").ReviewView} review */
export function markSteps({ turns }) {
  const rows = byId("steps").querySelectorAll("button > .hint + span");
  for (const [index, { verdict }] of turns.entries()) {
    const row = rows[index + 1];
    row?.querySelector(".verdict-mark")?.remove();
    if (verdict && verdict !== "good") row?.append(verdictMark(verdict));
  }
}
