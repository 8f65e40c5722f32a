// Which step is shown, and the buttons, slider, keys and address that move it.
import { byId, closest } from "../lib/dom.js";

/** Browsers limit how often the address may change, so it waits for a pause. */
const BOOKMARK_MS = 300;

/** Sends `move` whenever `index` changes. */
export class Position extends EventTarget {
  index = -1;
  #bookmarking = 0;
  #slider = byId("position", HTMLInputElement);

  /** @param {number} last the index of the last step */
  constructor(last) {
    super();
    this.last = last;
    this.#slider.max = String(last);
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    const moves = [
      { button: "first", key: "Home", to: () => 0 },
      { button: "previous", key: "ArrowLeft", to: () => this.index - 1 },
      { button: "next", key: "ArrowRight", to: () => this.index + 1 },
      { button: "last", key: "End", to: () => last },
    ];
    for (const { button, to } of moves) byId(button).addEventListener("click", () => this.go(to()));
    addEventListener("keydown", (event) => {
      const move = moves.find(({ key }) => key === event.key);
      const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      const isElsewhere = byId("replay").hidden || closest(event.target, "dialog, #position");
      if (!move || isModified || isElsewhere) return;
      event.preventDefault();
      this.go(move.to());
    });
    addEventListener("hashchange", () => this.followAddress());
  }

  /** Goes to the step that the address names, as in `#12`. */
  followAddress() {
    this.go(Number.parseInt(location.hash.slice(1), 10) || 0);
  }

  /** @param {number} wanted */
  go(wanted) {
    const index = Math.max(0, Math.min(wanted, this.last));
    if (index === this.index) return;
    this.index = index;
    this.#slider.value = String(index);
    // A truly disabled button would drop the keyboard's focus.
    for (const id of ["first", "previous"]) byId(id).ariaDisabled = String(index === 0);
    for (const id of ["next", "last"]) byId(id).ariaDisabled = String(index === this.last);
    this.#bookmark();
    this.dispatchEvent(new Event("move"));
  }

  #bookmark() {
    clearTimeout(this.#bookmarking);
    const note = () => history.replaceState(null, "", `#${this.index}`);
    this.#bookmarking = setTimeout(note, BOOKMARK_MS);
  }
}
