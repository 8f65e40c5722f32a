// An apple tree. Each miss drops an apple into the grass.
import { sittingKitten } from "./kitten.js";
import { group, leaving, oval, path, placed } from "./shapes.js";

/** Where they hang. However many are taken from the start, they are spread over the crown. */
const SPOTS = [
  [66, 72],
  [138, 68],
  [101, 32],
  [113, 84],
  [76, 44],
  [126, 42],
  [89, 66],
  [46, 80],
  [155, 84],
  [113, 57],
  [82, 92],
  [54, 56],
];

/** @param {number} allowed */
export function apples(allowed) {
  const fruit = SPOTS.slice(0, allowed).map(([x, y], place) => {
    const apple = placed(
      `translate(${x} ${y})`,
      path("twig", "M0-4l1-6"),
      path("leaf", "M1-8q4-5 8-2-3 4-8 2z"),
      path("tint-0", "M0-5c8-5 11 6 5 11q-2 2-5 1-3 1-5-1c-6-5-3-16 5-11z"),
      oval("gleam", -3.5, -1, 1.3, 2),
    );
    return leaving("apple", { miss: place + 1, dx: 0, dy: 156 + (place % 3) * 3 - y }, apple);
  });
  return group(
    "tree",
    oval("shade", 100, 162, 42, 4),
    path("wood", "M88 162q7-20 5-70h14q-2 50 6 70z"),
    oval("crown-back", 58, 76, 28, 26),
    oval("crown-back", 143, 76, 28, 26),
    oval("crown-back", 100, 82, 40, 24),
    oval("crown", 74, 54, 30, 27),
    oval("crown", 127, 53, 30, 27),
    oval("crown", 100, 50, 32, 36),
    ...fruit,
    sittingKitten(196),
  );
}
