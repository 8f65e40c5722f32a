// The chances of winning: a bar for each turn, towards whoever it left ahead.
import { byId, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { LABEL_GAP, MARGIN, shape, shorten, Timeline } from "./drawing.js";

/** @import {ReviewView} from "#api" */
/** @import {Position} from "../replay/position.js" */
/** @import {Story} from "../replay/steps.js" */

const MAX_BAR_WIDTH = 14;

export class OddsChart {
  #root = byId("odds");
  /** The first player's chance after each turn that has one. @type {{step: number, chance: number}[]} */
  #chances = [];

  /** @param {Story} story @param {Position} position */
  constructor({ players }, position) {
    this.players = players;
    this.timeline = new Timeline(this.#root, position.last, position);
    new ResizeObserver(() => this.#draw()).observe(this.#root);
  }

  /** @param {ReviewView} review */
  show({ turns }) {
    this.#chances = turns.flatMap(({ seat, judgement }, index) => {
      const own = judgement?.chance ?? null;
      return own === null ? [] : [{ step: index + 1, chance: seat === 0 ? own : 100 - own }];
    });
    if (this.#chances.length > 0) this.#root.hidden = false;
    this.#draw();
  }

  #draw() {
    const { timeline, players } = this;
    const span = this.#root.clientHeight - MARGIN.top - MARGIN.bottom;
    if (span <= 0) return;
    const y = (/** @type {number} */ chance) => MARGIN.top + ((100 - chance) / 100) * span;
    const [left, right] = [timeline.x(0), timeline.x(timeline.end)];
    const width = Math.min(0.75 * timeline.stride, MAX_BAR_WIDTH);
    const grid = [100, 50, 0].flatMap((chance) => [
      shape("line", { class: "chart-grid", x1: left, x2: right, y1: y(chance), y2: y(chance) }),
      shape(
        "text",
        { class: "chart-tick", x: left - 2, y: y(chance) },
        chance === 50 ? "50%" : "100",
      ),
    ]);
    const sides = players.slice(0, 2).map(({ name, colour }, seat) => {
      const ahead = this.#chances.filter(({ chance }) => chance >= 50 === (seat === 0));
      const bars = ahead.map(({ step, chance }) => {
        const height = Math.max(1, Math.abs(y(chance) - y(50)));
        return shape("rect", {
          x: timeline.x(step) - width / 2,
          y: y(Math.max(chance, 50)),
          width,
          height,
        });
      });
      const label = shape("text", { x: right + LABEL_GAP, y: y(seat === 0 ? 80 : 20) }, name);
      return shape("g", { class: "chart-player", "data-colour": colour ?? seat }, ...bars, label);
    });
    const last = { name: players[0].name, chance: this.#chances.at(-1)?.chance ?? 50 };
    const about = { role: "img", "aria-label": t("review-odds", last) };
    fill(this.#root, shape("svg", about, ...grid, timeline.marker, ...sides));
    for (const side of sides) shorten(/** @type {SVGTextElement} */ (side.lastChild));
    timeline.mark();
  }
}
