// A daisy. Each miss blows a petal away, and each letter brings a bee nearer.
import { face } from "./kitten.js";
import { group, leaving, oval, path, placed, upTo } from "./shapes.js";

function bee() {
  return group(
    "bee",
    oval("wing", -3, -8, 3.5, 5.5),
    oval("wing", 3, -8, 3.5, 5.5),
    oval("honey", 0, 0, 9, 6.5),
    path("bands", "M-4-5v10M1-5.5v11"),
    oval("ink", 5.5, -1, 1),
  );
}

/** @param {number} allowed */
export function flower(allowed) {
  const width = Math.min(17, 96 / allowed);
  const petals = upTo(allowed).map((place) => {
    const petal = placed(`rotate(${(360 * place) / allowed})`, oval("petal", 0, -35, width, 21));
    return leaving("blown", { miss: place + 1, dx: 190, dy: 50 - (place % 3) * 45 }, petal);
  });
  const head = group("actor", ...petals, oval("honey", 0, 0, 21), placed("scale(1.4)", face()));
  return group(
    "daisy",
    oval("shade", 120, 163, 22, 3),
    path("stem", "M120 72q-7 50 0 90"),
    path("leaf", "M118 152q-26 2-32-22 26-2 32 22zM119 146q24 0 32-20-26-4-32 20z"),
    placed("translate(120 68)", head),
    placed("translate(8 118)", bee()),
  );
}
