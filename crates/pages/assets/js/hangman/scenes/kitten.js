// The kitten, and the face that shows how the round goes.
import { group, oval, path, placed } from "./shapes.js";

/** All its looks at once, about the origin. The scene's mood shows one. */
export function face() {
  return group(
    "face",
    oval("cheek", -8.5, 4, 2.4, 1.7),
    oval("cheek", 8.5, 4, 2.4, 1.7),
    group("eyes-open", oval("ink", -5, -1, 1.7, 2.1), oval("ink", 5, -1, 1.7, 2.1)),
    path("line eyes-glad", "M-7.5 0q2.5-4 5 0M2.5 0q2.5-4 5 0"),
    path("line eyes-shut", "M-7.5-1q2.5 3 5 0M2.5-1q2.5 3 5 0"),
    path("line smile", "M-3 4.5q3 3 6 0"),
    path("mouth laugh", "M-3.5 4h7a3.5 4 0 0 1-7 0z"),
    oval("mouth gasp", 0, 6, 1.8, 2.2),
  );
}

export function kittenHead() {
  const side = (/** @type {number} */ way) =>
    placed(
      `scale(${way} 1)`,
      path("fur", "M3-10l9-7q2 0 2 13z"),
      path("cheek", "M7-10l4-3.5 1 6.5z"),
      path("whisker", "M12 2l7-1.5M12 5l7 1.5"),
    );
  return group(
    "head",
    side(1),
    side(-1),
    oval("fur", 0, 0, 14.5, 12),
    path("stripe", "M0-11v4M-4-10.5l.5 3M4-10.5l-.5 3"),
    oval("cream", 0, 5, 6.5, 5),
    face(),
    path("mouth", "M-1.5 1.5h3L0 3.3z"),
  );
}

/** It sits on the ground at `x`. @param {number} x */
export function sittingKitten(x) {
  const kitten = group(
    "actor",
    path("tail", "M8-4q16 0 13-17"),
    path("fur", "M-12 0q-3-24 12-26 15 2 12 26z"),
    oval("cream", 0, -10, 6, 9),
    oval("cream", -6, -1, 4.5, 2.6),
    oval("cream", 6, -1, 4.5, 2.6),
    placed("translate(0 -30)", kittenHead()),
  );
  return placed(`translate(${x} 164)`, oval("shade", 0, 1, 17, 3), kitten);
}
