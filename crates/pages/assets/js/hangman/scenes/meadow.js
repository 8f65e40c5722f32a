// The meadow that every scene stands in. It runs far past the sides, to fill a frame of any shape.
import { group, oval, path, placed, shape, upTo } from "./shapes.js";

const CLOUDS = ["22 40", "196 76", "-70 66", "300 34", "70 -26"];
const STARS = ["60 14", "-20 20", "168 10", "10 84", "262 70", "228 104", "150 -24", "-6 -20"];
/** In the order that they open. */
const BLOSSOMS = [84, 160, 36, 214, 60, 186, 10, 236, 138, 104];

/** @param {string} at */
function cloud(at) {
  const outline = "M-18 8a8 8 0 0 1 0-16 12 12 0 0 1 22-4 9 9 0 0 1 13 6 7 7 0 0 1 0 14z";
  return placed(`translate(${at})`, path("cloud", outline));
}

/** @param {number} band from the outside */
function rainbowBand(band) {
  const radius = 132 - 6 * band;
  const d = `M${120 - radius} 160a${radius} ${radius} 0 0 1 ${2 * radius} 0`;
  return shape("path", { class: `band tint-${band}`, d, pathLength: 1 });
}

export function backdrop() {
  return group(
    "backdrop",
    ...STARS.map((at) => placed(`translate(${at})`, oval("star", 0, 0, 1.1))),
    oval("halo", 214, 28, 21),
    oval("sun", 214, 28, 14),
    ...upTo(6).map(rainbowBand),
    group("clouds", ...CLOUDS.map(cloud)),
    path("hill", "M-500 130q130-40 260 5t260-8q40-10 100 14 70-34 150-16t230-6 240 10v60H-500z"),
    path("grass", "M-500 150q200 14 400 2 110-8 220 0t220-2 400 4v40H-500z"),
  );
}

/** They open as the letters do. */
export function blossoms() {
  const flowers = BLOSSOMS.map((x, place) => {
    const petals = upTo(5).map((petal) =>
      placed(`translate(0 -9) rotate(${72 * petal})`, oval(`tint-${place % 6}`, 0, -3, 2.3)),
    );
    const blossom = group(
      "blossom",
      path("stalk", "M0 0v-8"),
      ...petals,
      oval("white", 0, -9, 1.7),
    );
    return placed(`translate(${x} ${178 - (place % 3) * 2})`, blossom);
  });
  return group("blossoms", ...flowers);
}
