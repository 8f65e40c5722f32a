// The computer guesses. The replies are kept in this browser, and sent whole each time.
import { api } from "../lib/api.js";
import { byId, closest, element, refill, showText } from "../lib/dom.js";
import { ownKey } from "../lib/key.js";
import { recall, remember } from "../lib/memory.js";
import { language, t } from "../lib/messages.js";
import { inTurn, retrying } from "./player.js";
import { showScene } from "./scene.js";

/** @import {Riddle, RiddleGuess, RiddleReply} from "#api" */

/** @type {Record<string, string>} */
const TWINS = { Е: "Ё", И: "Й" };

/** @type {{riddle: Required<Riddle>, guess: RiddleGuess} | null} */
let game = null;
/** @type {Set<number>} */
const marked = new Set();

/** @param {RiddleGuess} guess */
function verdict({ word, letter, status }) {
  if (word) return t("hangman-found", { word });
  if (!letter) return t(status === "lost" ? "hangman-beaten" : "hangman-unknown");
  const second = TWINS[letter];
  return t("hangman-ask", {
    letter: second ? t("hangman-either", { first: letter, second }) : letter,
  });
}

/** @param {RiddleGuess} guess */
function showPlaces({ pattern, letter, word }) {
  const isAsking = Boolean(letter && !word);
  const buttons = (word ? [...word] : pattern).map((known, place) => {
    const shown = known ?? (marked.has(place) ? letter : null);
    const attributes = {
      type: "button",
      class: "button",
      "data-key": place,
      disabled: !isAsking || known !== null,
      "aria-pressed": `${marked.has(place)}`,
      "aria-label": t("hangman-place", { number: place + 1, letter: shown ?? t("hangman-hidden") }),
    };
    return element("button", attributes, shown);
  });
  refill(byId("places"), ...buttons);
  byId("places").style.setProperty("--length", `${buttons.length}`);
  showText("reply", isAsking ? t(marked.size ? "hangman-reply-yes" : "hangman-reply-no") : null);
}

/** @param {Required<Riddle> | null} riddle */
async function play(riddle) {
  const before = riddle && game?.guess;
  game = riddle && { riddle, guess: await api.solve({ body: riddle, token: ownKey }) };
  remember("hangman-riddle", riddle);
  marked.clear();
  byId("start").hidden = game !== null;
  byId("round").hidden = game === null;
  if (!game) {
    byId("length").focus();
    return byId("length", HTMLInputElement).select();
  }
  showScene(game.guess, before ?? null, null);
  byId("misses").classList.add("with-letters");
  showPlaces(game.guess);
  showText("about", t("hangman-fitting", { count: game.guess.fitting }));
  showText("news", verdict(game.guess));
  byId("undo", HTMLButtonElement).disabled = game.riddle.replies.length === 0;
  byId(byId("reply").hidden ? "again" : "reply").focus();
}

/** Clicks that come while the computer thinks answer no question, and are dropped. @param {RiddleReply[]} replies */
function revise(replies) {
  const seen = game;
  inTurn(() => seen && seen === game && play({ ...seen.riddle, replies }));
}

byId("start").addEventListener("submit", (event) => {
  event.preventDefault();
  // The word keeps its language, whatever the page is switched to later.
  const length = byId("length", HTMLInputElement).valueAsNumber;
  inTurn(() => play({ length, replies: [], language }));
});
byId("places").addEventListener("click", ({ target }) => {
  const place = closest(target, "[data-key]")?.dataset.key;
  if (!game || !place) return;
  if (!marked.delete(Number(place))) marked.add(Number(place));
  showPlaces(game.guess);
});
byId("reply").addEventListener("click", () => {
  if (game?.guess.letter)
    revise([...game.riddle.replies, { letter: game.guess.letter, places: [...marked] }]);
});
byId("undo").addEventListener("click", () => game && revise(game.riddle.replies.slice(0, -1)));
byId("again").addEventListener("click", () => inTurn(() => play(null)));
byId("start").hidden = false;
retrying(() => play(recall("hangman-riddle", /** @type {Required<Riddle> | null} */ (null))));
