// The gallows, which misses draw stroke by stroke.
import { sittingKitten } from "./kitten.js";
import { group, shape } from "./shapes.js";

const FRAME = [
  "M44 161h56",
  "M70 161V24",
  "M70 24h68",
  "M70 50l26-26",
  "M70 140l-16 21",
  "M134 26v20",
];
const FIGURE = [
  "M134 46a12 12 0 1 0 0 24 12 12 0 1 0 0-24",
  "M134 70v38",
  "M134 78l-18 18",
  "M134 78l18 18",
  "M134 108l-15 26",
  "M134 108l15 26",
];

/** @param {number} allowed */
export function gallows(allowed) {
  // The figure takes a miss a stroke where there are enough, and the frame shares out the rest.
  const forFrame = Math.max(1, allowed - FIGURE.length);
  /** @param {string} kind @param {string[]} outlines @param {number} after @param {number} misses */
  const strokes = (kind, outlines, after, misses) =>
    outlines.map((d, place) => {
      const miss = after + Math.floor((place * misses) / outlines.length) + 1;
      return shape("path", { class: `stroke ${kind}`, d, pathLength: 1, "data-miss": miss });
    });
  return group(
    "gallows",
    ...strokes("beam", FRAME, 0, forFrame),
    ...strokes("figure", FIGURE, forFrame, allowed - forFrame),
    sittingKitten(200),
  );
}
