// Words that a teacher pastes or picks as a file, and the preview of how they were read.
import { api } from "../lib/api.js";
import { byId, fill, showText } from "../lib/dom.js";
import { ownKey } from "../lib/key.js";
import { t } from "../lib/messages.js";
import { listenToPicker } from "../lib/picker.js";
import { Reading } from "../lib/reading.js";
import { glossaryRow } from "./glossary.js";

/** @import {ListEntry, ListReading} from "#api" */

const TYPING_PAUSE_MS = 300;

export class Paste {
  /** What the preview shows. Null while there is something that is unread or unusable. @type {ListEntry[] | null} */
  entries = [];
  #text = byId("pasted", HTMLTextAreaElement);
  /** The timer that waits for the typing to pause, or 0. */
  #pause = 0;
  #reading = new Reading(
    (part) => api.readList({ ...part, query: { ...part.query, phrases: true }, token: ownKey }),
    (read) => this.#show(read),
    0,
  );

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.#text.addEventListener("input", () => {
      this.entries = null;
      onChange();
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => {
        this.#pause = 0;
        this.#reading.revise(this.#textAsFile());
      }, TYPING_PAUSE_MS);
    });
    const complain = (/** @type {string | null} */ trouble) => showText("skipped", trouble);
    listenToPicker("pick", "file", (file) => this.#takeFile(file), complain);
  }

  get text() {
    return this.#text.value;
  }

  set text(text) {
    clearTimeout(this.#pause);
    [this.#pause, this.#text.value] = [0, text];
    this.#reading.open(this.#textAsFile());
  }

  #textAsFile() {
    return this.text.trim() ? new File([this.text], t("hangman-pasted-name")) : null;
  }

  /** @param {File} file */
  async #takeFile(file) {
    this.text = "";
    await this.#reading.open(file);
    byId(byId("skipped").hidden ? "preview" : "skipped").scrollIntoView({ block: "nearest" });
  }

  /** @param {ListReading | null} read */
  #show(read) {
    if (this.#pause) return;
    const isLong = read !== null && read.total > read.entries.length;
    if (isLong) showText("skipped", t("class-too-many", { most: read.entries.length }));
    if (read) this.entries = isLong ? null : read.entries;
    else this.entries = this.#reading.part ? null : [];
    fill(byId("preview"), ...(this.entries ?? []).map((entry) => glossaryRow(entry)));
    byId("preview").hidden = byId("to-table").hidden = !this.entries?.length;
    this.onChange();
  }
}
