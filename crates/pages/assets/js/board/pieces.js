// Tiles and squares as elements. `src/pieces.rs` makes the same markup for pictures.
import { BLANK, isBlank } from "../draft/tiles.js";
import { element } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Rules} from "#api" */

/** @type {Record<string, {kind: string, factor: number} | undefined>} */
const PREMIUMS = {
  d: { kind: "letter", factor: 2 },
  t: { kind: "letter", factor: 3 },
  D: { kind: "word", factor: 2 },
  T: { kind: "word", factor: 3 },
};

/** @param {Rules} rules @param {string} symbol */
function tileValue(rules, symbol) {
  if (isBlank(symbol) && !rules.switches.blank_scores_letter) return 0;
  return rules.tiles.find((tile) => tile.letter === symbol.toUpperCase())?.value ?? 0;
}

/** @param {Rules} rules @param {string} symbol @param {string} look a further class */
export function tileElement(rules, symbol, look = "") {
  const value = tileValue(rules, symbol);
  return element(
    "span",
    {
      class: `tile ${isBlank(symbol) ? "blank" : ""} ${value > 9 ? "dear" : ""} ${look}`,
      "aria-hidden": "true",
    },
    element("span", { class: "tile-letter" }, symbol === BLANK ? "★" : symbol.toUpperCase()),
    // Two words, as in the label, so that voice control finds a tile by what it shows.
    " ",
    element("span", { class: "tile-value" }, String(value)),
  );
}

/** Letters as small tiles in a line of text. @param {string} letters */
export function letterTiles(letters) {
  const tiles = [...letters.replaceAll(BLANK, "★")].map((letter) => element("span", {}, letter));
  return element("span", { class: "letter-tiles" }, ...tiles);
}

/** What a screen reader says for a tile. @param {Rules} rules @param {string} symbol */
export function tileLabel(rules, symbol) {
  const parts = [isBlank(symbol) && t("blank"), symbol !== BLANK && symbol.toUpperCase()];
  return t("tile-label", {
    letter: parts.filter(Boolean).join(", "),
    value: tileValue(rules, symbol),
  });
}

/**
 * An empty square, and what a screen reader says of its premium.
 * @param {string} symbol as in a rule file @param {boolean} isCentre
 */
export function squareElement(symbol, isCentre) {
  const square = element("div", { class: isCentre ? "square centre" : "square" });
  const premium = PREMIUMS[symbol];
  if (!premium) return { square, label: "" };
  const [long, times] = [t("premium-long", premium), `×${premium.factor}`];
  square.dataset.premium = `${premium.kind}-${premium.factor}`;
  square.append(
    element("span", { class: "premium", "data-long": long, "aria-hidden": "true" }, times),
  );
  return { square, label: `${long} ${times}` };
}
