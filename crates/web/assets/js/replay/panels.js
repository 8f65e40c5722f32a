// The panels beside the board: scores, the step in full, and the list of steps.
import { byId, element, fill } from "../lib/dom.js";
import { details, headline, title } from "./story.js";

/** @import {State} from "../lib/types.js" */
/** @import {Position} from "./position.js" */
/** @import {Step} from "./steps.js" */

/** @param {Step} step @param {State} state */
export function showStep(step, state) {
  const scores = state.players.map(({ name }, seat) =>
    element(
      "li",
      { class: "card", "aria-current": seat === step.turn?.seat && "true" },
      element("span", {}, name),
      element("b", {}, String(step.scores[seat])),
    ),
  );
  fill(byId("scores"), ...scores);
  fill(
    byId("step"),
    element("h2", {}, title(step, state)),
    step.turn && element("p", { class: "replay-headline" }, ...headline(step, state)),
    ...details(step, state).map((line) => element("p", { class: "replay-detail" }, line)),
  );
  byId("position").ariaValueText = title(step, state);
}

/** @param {Step[]} steps @param {State} state @param {Position} position */
export function listSteps(steps, state, position) {
  const list = byId("steps");
  const buttons = steps.map((step, index) => {
    const number = element("span", { class: "hint" }, step.turn && `${step.number} `);
    const button = element("button", { type: "button" }, number, ...headline(step, state));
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
