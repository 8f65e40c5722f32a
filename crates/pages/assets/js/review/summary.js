// What a review opens on: each player's accuracy, and the turns that mattered most.
import { element } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { summary as turnInWords } from "../replay/story.js";
import { isDone } from "./progress.js";
import { verdictLine } from "./verdicts.js";

/** @import {ReviewView} from "#api" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Step, Story} from "../replay/steps.js" */

/** It outlives the summary, and moves without that being drawn and read out again. */
const bar = element("progress", { "aria-hidden": "true" });

/** @param {ReviewView} review */
export function showProgress({ judged, turns }) {
  Object.assign(bar, { max: Math.max(1, turns.length), value: judged });
}

/** @param {ReviewView} review @param {Story} story */
function accuracies({ players }, story) {
  const rows = players.map(({ name, accuracy }, seat) => {
    const meter = element("span", { class: "meter" });
    meter.style.setProperty("--share", `${accuracy ?? 0}%`);
    const parts = [
      element("span", { class: "name" }, name),
      meter,
      element("b", {}, ` ${accuracy ?? "—"} `),
    ];
    return element("div", { "data-colour": story.players[seat].colour ?? seat }, ...parts);
  });
  return element("div", { class: "review-accuracy" }, ...rows);
}

/**
 * @param {ReviewView} review @param {Story} story @param {Step[]} steps
 * @param {(step: number) => void} open @returns {Child[]}
 */
export function summarise(review, story, steps, open) {
  const { players, turns, key_turns, finished, gcg } = review;
  const unfinished = !finished && element("p", { class: "notice" }, t("review-unfinished"));
  if (!isDone(review))
    return [unfinished, element("p", { class: "review-progress" }, t("review-progress"), bar)];
  if (players.every(({ accuracy }) => accuracy === null)) return [unfinished];

  const keyTurn = (/** @type {number} */ index) => {
    const [{ seat, verdict, judgement }, { number }] = [turns[index], steps[index + 1]];
    const values = { number, name: players[seat].name, turn: turnInWords(story.turns[index]) };
    const look = { class: "review-link whole-words", type: "button", "data-key": `turn-${index}` };
    const link = element("button", look, t("review-key-turn", values));
    link.addEventListener("click", () => open(index + 1));
    const line = verdictLine(verdict ?? "good", judgement?.why);
    line.prepend(link, element("br"));
    return line;
  };
  const spared = players.filter(({ words }) => words === "common").map(({ name }) => name);
  const hasPuzzles = turns.some(
    ({ seat, verdict, judgement }) =>
      (verdict === "mistake" || verdict === "blunder") &&
      judgement?.better?.play &&
      !story.players[seat].bot,
  );
  const practice = element(
    "a",
    { href: address("puzzle", { fragment: "mistakes" }) },
    t("review-practise"),
  );
  const detail = (/** @type {Child} */ content) =>
    element("p", { class: "replay-detail" }, content);
  return [
    unfinished,
    element("h3", {}, t("review-accuracy")),
    accuracies(review, story),
    element("h3", {}, t(key_turns.length > 0 ? "review-key-turns" : "review-no-slips")),
    ...key_turns.map(keyTurn),
    gcg === null && hasPuzzles && detail(practice),
    spared.length > 0 && detail(t("review-by-common", { names: spared.join(", ") })),
  ];
}
