// The picture and the count of misses.
import { byId, element, fill } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";

/** @import {CluesView} from "#api" */

export const MAX_MISSES = 7;
const picture = /** @type {Element} */ (document.querySelector("#picture"));
picture.classList.toggle("gentle", recall("hangman-gentle", false));

/** @param {HTMLInputElement} box */
export function listenToGentle(box) {
  box.checked = picture.classList.contains("gentle");
  box.addEventListener("change", () => {
    remember("hangman-gentle", picture.classList.toggle("gentle", box.checked));
  });
}

/** @param {CluesView} clues */
export function showScene({ misses, missed }) {
  for (const drawing of picture.querySelectorAll("g"))
    for (const [index, stroke] of [...drawing.children].entries())
      stroke.classList.toggle("drawn", index < misses);
  const count = t("hangman-misses", { misses, most: MAX_MISSES });
  fill(byId("misses"), count, " ", element("span", { class: "missed" }, missed.join(" ")));
}
