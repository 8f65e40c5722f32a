// A player's first letter, on their colour.
import { element } from "../lib/dom.js";

/** @param {import("#api").RememberedView} player */
export function portrait({ name, colour }) {
  const [initial] = name.match(/[\p{L}\p{N}\p{S}]/u) ?? [""];
  const attributes = { "data-colour": colour, "data-initial": initial, "aria-hidden": "true" };
  return element("span", { class: "portrait", ...attributes });
}
