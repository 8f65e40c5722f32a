// The scene and the count of misses. The drawings are in `scenes`, and hangman-scene.css moves them.
import { byId, element, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { scene as preferred } from "./choices.js";
import { apples } from "./scenes/apples.js";
import { balloons } from "./scenes/balloons.js";
import { flower } from "./scenes/flower.js";
import { gallows } from "./scenes/gallows.js";
import { backdrop, blossoms } from "./scenes/meadow.js";
import { shape } from "./scenes/shapes.js";

/** @import {CluesView, Scene} from "#api" */

/** Each draws itself for a number of misses, and marks what the nth miss takes with `data-miss`. */
const SCENES = { balloons, apples, flower, gallows };
const SAMPLE = { misses: 0, misses_allowed: 7, found: 0.5 };

/** @param {string} name @param {number} allowed */
function draw(name, allowed) {
  const subject = SCENES[/** @type {Scene} */ (name)] ?? balloons;
  const frame = { viewBox: "0 0 240 180", preserveAspectRatio: "xMidYMax meet" };
  const attributes = { ...frame, class: "scene", "aria-hidden": "true" };
  return shape("svg", attributes, backdrop(), subject(allowed), blossoms());
}

/** @param {SVGElement} drawing @param {typeof SAMPLE} state `found` is the share of open letters */
function pose(drawing, { misses, misses_allowed, found }) {
  drawing.style.setProperty("--missed", `${misses / misses_allowed}`);
  drawing.style.setProperty("--found", `${found}`);
  for (const part of drawing.querySelectorAll("[data-miss]"))
    part.classList.toggle("spent", Number(part.getAttribute("data-miss")) <= misses);
  const flowers = drawing.querySelectorAll(".blossom");
  for (const [place, part] of flowers.entries())
    part.classList.toggle("up", place < found * flowers.length);
}

/** @param {CluesView} now @param {CluesView | null} before */
function mood(now, before) {
  if (now.status !== "playing") return now.status;
  if (!before || now.steps <= before.steps) return "calm";
  return now.misses > before.misses ? "miss" : "hit";
}

/**
 * @param {CluesView} clues @param {CluesView | null} before the same round a step ago
 * @param {Scene | null} set the scene that the round comes with
 */
export function showScene(clues, before, set) {
  const { misses, misses_allowed, missed, pattern } = clues;
  const shown = byId("picture").firstElementChild;
  const drawing =
    before && shown instanceof SVGElement ? shown : draw(set ?? preferred.get(), misses_allowed);
  const letters = pattern.filter((it) => it === null || /\p{L}/u.test(it));
  pose(drawing, { ...clues, found: letters.filter(Boolean).length / letters.length });
  // Two hits in a row are two hops, so the styles must see the mood end in between.
  drawing.dataset.mood = "calm";
  drawing.getBoundingClientRect();
  drawing.dataset.mood = mood(clues, before);
  if (drawing !== shown) fill(byId("picture"), drawing);
  const count = t("hangman-misses", { misses, most: misses_allowed });
  fill(byId("misses"), count, " ", element("span", { class: "missed" }, missed.join(" ")));
}

/** Fills the page's radio buttons of scenes with a drawing each. */
export function drawSceneChoices() {
  for (const holder of document.querySelectorAll("[data-scene]")) {
    const name = holder.getAttribute("data-scene") ?? "";
    const drawing = draw(name, SAMPLE.misses_allowed);
    // The gallows is the one scene that misses build.
    pose(drawing, { ...SAMPLE, misses: name === "gallows" ? 3 : 0 });
    fill(holder, drawing);
  }
}
