// The kept and the banned words, narrowed by the search.
import { byId, element, refill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {House} from "./house.js" */

const MAX_SHOWN = 200;

/** Without stress marks and the dots of Ё. @param {string} text */
function plain(text) {
  return text.normalize().toUpperCase().replaceAll("Ё", "Е").replace(/\P{L}/gu, "");
}

/** @param {House} house @param {(word: string, shelf: "kept" | "banned") => void} remove */
export function followShelves(house, remove) {
  const search = byId("search", HTMLInputElement);

  /** @param {"kept" | "banned"} shelf */
  function show(shelf) {
    const [words, sought] = [house.words[shelf], plain(search.value)];
    const found = words.filter((word) => plain(word).includes(sought));
    const chips = found.slice(0, MAX_SHOWN).map((word, place) => {
      const label = t("house-forget-word", { word });
      // Keyed by place, so that the focus moves on to the next word.
      const attributes = { "aria-label": label, title: label, "data-key": place };
      const button = element("button", attributes, "×");
      button.addEventListener("click", () => remove(word, shelf));
      return element("li", {}, element("span", {}, word), button);
    });
    refill(byId(shelf), ...chips);
    byId(`${shelf}-title`).textContent = t(`house-${shelf}`, { count: words.length });
    const more = found.length - chips.length;
    const none = found.length === 0 ? t(words.length ? "house-no-match" : "house-none") : null;
    showText(`${shelf}-note`, more > 0 ? t("house-more", { count: more }) : none);
  }

  const showBoth = () => {
    show("kept");
    show("banned");
  };
  house.addEventListener("change", showBoth);
  search.addEventListener("input", showBoth);
}
