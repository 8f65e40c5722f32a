// What the dictionary and the house say of the word being typed.
import { api } from "../lib/api.js";
import { byId, element, fill, refill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";

/** @import {WordLookup} from "#api" */
/** @import {House, Verb} from "./house.js" */

const PAUSE_MS = 150;

/** @param {House} house @param {(verb: Verb, word: string) => void} edit */
export function followSearch(house, edit) {
  const search = byId("search", HTMLInputElement);
  let [pause, latest] = [0, 0];

  async function lookUp() {
    const [own, typed] = [++latest, search.value.trim()];
    if (typed.length < 2) return say("");
    try {
      const found = await api.lookUpWord({ query: { word: typed } });
      if (own === latest) show(found, edit);
    } catch (error) {
      if (own === latest) say(explain(error));
    }
  }

  house.addEventListener("change", lookUp);
  search.addEventListener("input", () => {
    // The buttons are those of the word before.
    latest++;
    fill(byId("lookup-actions"));
    clearTimeout(pause);
    pause = setTimeout(lookUp, PAUSE_MS);
  });
}

/** @param {string} text */
function say(text) {
  byId("lookup-text").textContent = text;
  fill(byId("lookup-actions"));
}

/** @param {WordLookup} found @param {(verb: Verb, word: string) => void} edit */
function show({ word, words, listed, well_known, kept, banned }, edit) {
  const isListed = listed.length > 0;
  const standing = isListed ? (well_known || kept || banned ? "listed" : "rare") : "unlisted";
  const told = t(`house-${standing}`, { word: listed.join(", ") || word });
  const ruled = (kept || banned) && t(kept ? "house-is-kept" : "house-is-banned", { word });
  fill(
    byId("lookup-text"),
    element("b", {}, ruled || told),
    element("span", { class: "hint" }, ruled && ` ${told}`, ` ${words.name}.`),
  );
  /** @param {Verb} verb @param {string} key a pressed button hands its focus to its successor */
  const button = (verb, key) => {
    const made = element("button", { class: "button", "data-key": key }, t(`house-${verb}`));
    made.addEventListener("click", () => edit(verb, word));
    return made;
  };
  refill(
    byId("lookup-actions"),
    button(kept ? "forget" : "keep", "keep"),
    button(banned ? "forget" : "ban", "ban"),
  );
}
