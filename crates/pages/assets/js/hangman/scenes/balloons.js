// A kitten flies under balloons. Each miss lets one go, and the last sets the basket down.
import { kittenHead } from "./kitten.js";
import { group, leaving, oval, path, placed, upTo } from "./shapes.js";

/** A fan of `count` about the knot. @param {number} count @param {number} reach @param {number} step degrees */
function fan(count, reach, step) {
  return upTo(count).map((place) => ({ reach, angle: (place - (count - 1) / 2) * step }));
}

/** @param {number} allowed */
export function balloons(allowed) {
  const outer = Math.round(allowed * 0.57);
  const spots = [...fan(outer, 64, 21), ...fan(allowed - outer, 42, 31)];
  // The outermost go first, so that the bunch keeps its balance.
  const order = [...spots].sort((one, other) => Math.abs(other.angle) - Math.abs(one.angle));
  const bunch = spots.map((spot, place) => {
    const { reach, angle } = spot;
    const tint = `tint-${place % 6}`;
    const balloon = placed(
      `rotate(${angle})`,
      path("string", `M0 0V${14 - reach}`),
      path(tint, `M0 ${11 - reach}l2.5 5h-5z`),
      oval(tint, 0, -reach, 11, 13.5),
      oval("gleam", -4, -reach - 5, 2.2, 3.6),
    );
    return leaving(
      "balloon",
      { miss: order.indexOf(spot) + 1, dx: angle * 1.5, dy: -240 },
      balloon,
    );
  });
  const craft = group(
    "actor",
    ...bunch,
    path("string ropes", "M-19 33L0 0l19 33"),
    placed("translate(0 24)", kittenHead()),
    path("wood", "M-19 35h38l-3 16q-1 3-4 3h-24q-3 0-4-3z"),
    path("weave", "M-17 42h34M-16 48h32M-9 36v18M0 36v18M9 36v18"),
    path("rim", "M-19 35h38"),
    oval("cream", -8, 34, 3.6, 2.8),
    oval("cream", 8, 34, 3.6, 2.8),
  );
  return placed("translate(120 82)", oval("shade", 0, 83, 22, 3), group("sinking", craft));
}
