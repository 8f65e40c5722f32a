// The scores turn by turn. Each line has its own dashes and ends in its player's name.
import { byId, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { LABEL_GAP, MARGIN, shape, shorten, Timeline } from "./drawing.js";

/** @import {Position} from "../replay/position.js" */
/** @import {Step, Story} from "../replay/steps.js" */

const LABEL_HEIGHT = 14;
const LINE_STYLES = 4;

/** Up to four round scores from `low` to `high`. @param {number} low @param {number} high */
function ticks(low, high) {
  const rough = Math.max(1, (high - low) / 3.5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(low / gap);
  const length = Math.floor(high / gap) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * gap || 0);
}

/** `wanted` heights, moved apart until no labels overlap. @param {number[]} wanted @param {number} floor */
function spread(wanted, floor) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  for (const [rank, seat] of order.entries()) {
    const below = rank > 0 ? placed[order[rank - 1]] + LABEL_HEIGHT : 0;
    const room = floor - (order.length - 1 - rank) * LABEL_HEIGHT;
    placed[seat] = Math.min(Math.max(wanted[seat], below), room);
  }
  return placed;
}

/** @param {Step[]} steps @param {Story} story @param {Position} [position] to mark and move */
export function drawChart(steps, { players, turns }, position) {
  if (turns.length === 0) return;
  const root = byId("chart");
  const all = steps.flatMap(({ scores }) => scores);
  const low = all.reduce((a, b) => Math.min(a, b), 0);
  const high = all.reduce((a, b) => Math.max(a, b), 1);
  const end = steps.length - 1;
  const last = steps[end].scores;
  const timeline = new Timeline(root, end, position);
  const x = (/** @type {number} */ index) => timeline.x(index);

  function draw() {
    const [floor, right] = [root.clientHeight - MARGIN.bottom, x(end)];
    if (floor <= 0) return;
    const y = (/** @type {number} */ score) =>
      floor - ((score - low) / (high - low)) * (floor - MARGIN.top);
    const grid = ticks(low, high).flatMap((score) => [
      shape("line", { class: "chart-grid", x1: x(0), x2: right, y1: y(score), y2: y(score) }),
      shape("text", { class: "chart-tick", x: x(0) - 5, y: y(score) }, String(score)),
    ]);
    const [labels, across] = [spread(last.map(y), floor), steps.map((_, index) => x(index))];
    const lines = players.map(({ name, colour }, seat) => {
      const points = steps.map(({ scores }, index) => `${across[index]},${y(scores[seat])}`);
      return shape(
        "g",
        { class: `chart-player chart-player-${seat % LINE_STYLES}`, "data-colour": colour ?? seat },
        shape("polyline", { points: [...points, `${right + 10},${labels[seat]}`].join(" ") }),
        shape("text", { x: right + LABEL_GAP, y: labels[seat] }, name),
      );
    });
    const scores = players.map(({ name }, seat) => `${name}: ${last[seat]}`).join(", ");
    const label = t("review-chart", { scores });
    fill(
      root,
      shape("svg", { role: "img", "aria-label": label }, ...grid, timeline.marker, ...lines),
    );
    for (const line of lines) shorten(/** @type {SVGTextElement} */ (line.lastChild));
    timeline.mark();
  }

  root.hidden = false;
  new ResizeObserver(draw).observe(root);
}
