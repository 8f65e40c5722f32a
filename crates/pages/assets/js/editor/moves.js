// The best moves in the position, which are asked for whenever it changes.
import { squareName, symbolAt } from "../draft/squares.js";
import { api } from "../lib/api.js";
import { byId, element, fill, refill, showText } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";
import { rememberSwitch } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { outcomeLine, shown } from "../lib/outcome.js";
import { explain, persist } from "../lib/refusal.js";
import { played, tileCount, toCgp } from "./position.js";

/** @import {FoundMoves, PlayView, PositionQuery, WeighedTurn} from "#api" */
/** @import {Editor} from "./editor.js" */

/** @typedef {Pick<WeighedTurn, "play"> & Partial<WeighedTurn>} Listed */

const PAUSE_MS = 400;

/** Swaps alone are no answer to "what can I play". @param {FoundMoves | null} answer @returns {Listed[]} */
function listed(answer) {
  const turns = [...(answer?.turns ?? []), ...(answer?.plays ?? []).map((play) => ({ play }))];
  return turns.some(({ play }) => play) ? turns : [];
}

/** Fires `change` when the board should show something else. */
export class Moves extends EventTarget {
  /** Null until the present position has one. @type {FoundMoves | null} */
  answer = null;
  /** @type {PlayView | null} */
  picked = null;
  #editor;
  #common = byId("common", HTMLInputElement);
  #byScore = byId("by-score", HTMLInputElement);
  #asked = "";
  #timer = 0;

  /** @param {Editor} editor */
  constructor(editor) {
    super();
    this.#editor = editor;
    for (const box of [this.#common, this.#byScore]) {
      rememberSwitch(box, `editor-${box.id}`);
      box.addEventListener("change", () => this.#follow());
    }
    editor.addEventListener("change", () => this.#follow());
    this.#follow();
  }

  #follow() {
    const { position, isTyping } = this.#editor;
    const common = this.#common.checked;
    const by = this.#byScore.checked ? "score" : "win";
    /** @type {PositionQuery} */
    const body = { rules: position.preset || undefined, position: toCgp(position), common, by };
    // With an endless bag there is no chance to reckon from the score.
    byId("scores").hidden =
      by === "score" || Boolean(this.#editor.draft.rules.switches.endless_bag);
    if (isTyping) this.picked = null;
    if (JSON.stringify(body) !== this.#asked) {
      [this.#asked, this.answer, this.picked] = [JSON.stringify(body), null, null];
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.#ask(body), isTyping ? PAUSE_MS : 0);
    }
    this.#show();
  }

  /** @param {PositionQuery} body */
  async #ask(body) {
    const isWanted = () => JSON.stringify(body) === this.#asked;
    try {
      const answer = await persist(
        async () => (isWanted() ? api.moves({ body }) : null),
        () => showText("moves-note", t("unreachable")),
      );
      if (!isWanted()) return;
      this.answer = answer;
      this.#show();
    } catch (error) {
      if (isWanted()) showText("moves-note", explain(error));
    }
  }

  #show() {
    const { answer } = this;
    const plays = listed(answer);
    const title = answer?.exact ? "editor-best" : "editor-best-found";
    showText("moves-title", t(plays.length > 0 ? title : "editor-title"));
    showText("moves-note", this.#note());
    refill(byId("moves"), ...plays.map((play, index) => this.#row(play, index)));
    const doubts = (answer?.doubts ?? []).map(({ message }) => message).join("\n");
    if (byId("doubts").textContent !== doubts)
      fill(byId("doubts"), doubts && element("p", { class: "notice" }, doubts));
    if (answer)
      showText("source", [answer.words.name, answer.words.warning].filter(Boolean).join(". "));
    this.dispatchEvent(new Event("change"));
  }

  #note() {
    const { position } = this.#editor;
    if (!position.rack) return t(tileCount(position) > 0 ? "editor-no-rack" : "editor-start");
    if (!this.answer) return "…";
    if (listed(this.answer).length > 0) return t("editor-pick");
    return t(this.#common.checked ? "editor-no-common-moves" : "editor-no-moves");
  }

  /** @param {Listed} turn @param {number} index */
  #row(turn, index) {
    const { play, swap } = turn;
    const outcome = element("small", { class: "hint" }, outcomeLine(turn));
    if (!play) {
      const named = swap ? t("editor-swap", { tiles: shown(swap) }) : t("editor-pass");
      const parts = [element("span"), element("span", {}, named), outcome];
      return element("li", {}, element("div", { class: "move" }, ...parts));
    }
    const [isPicked, [main]] = [play === this.picked, play.words];
    const button = element(
      "button",
      { type: "button", class: "move", "data-key": index, "aria-expanded": String(isPicked) },
      element("span", { class: "hint" }, squareName(main), main.direction === "down" ? "↓" : "→"),
      element("span", { class: "move-words" }, play.words.map(({ word }) => word).join(", ")),
      element("b", {}, t("points", { count: play.points })),
      outcome,
    );
    button.addEventListener("click", () => {
      this.picked = isPicked ? null : play;
      this.#editor.input({ type: "rest" });
      byId("moves").children[index].scrollIntoView({ block: "nearest" });
    });
    return element("li", {}, button, isPicked && this.#details(play));
  }

  /** @param {PlayView} play */
  #details(play) {
    const { position } = this.#editor;
    const stars = play.tiles.filter((tile) => symbolAt(position.board, tile)).map(squareName);
    const lines = [
      stars.length > 0 && t("editor-takes-star", { squares: stars.join(", ") }),
      ...play.words.map(({ word, arithmetic }) => `${word}: ${arithmetic}`),
      play.bonus > 0 && t("editor-bonus", { points: play.bonus }),
    ];
    const apply = element("button", { type: "button", class: "button primary" }, t("editor-apply"));
    apply.addEventListener("click", () => {
      this.#editor.set(played(position, play.tiles));
      byId("rack").focus();
    });
    const ask = element("button", { type: "button", class: "button" }, t("meaning-title"));
    ask.addEventListener("click", () => showMeaning(play.words.map(({ word }) => word)));
    return element(
      "div",
      { class: "move-details" },
      element("div", { class: "actions" }, apply, ask),
      element("p", { class: "hint" }, lines.filter(Boolean).join("\n")),
    );
  }
}
