// Showing how a word file is read, with the choice of its header and its column.
import { byId, element, fill, showText } from "./dom.js";
import { t } from "./messages.js";
import { explain } from "./refusal.js";

/** @import {ListColumn, ListReading} from "#api" */
/** @typedef {{body: File, query: {name: string, drop_header: boolean, column?: number}}} Part */

export class Reading {
  /** @type {File | null} */
  #file = null;
  /** Counts the questions, so that only the latest one's answer shows. */
  #asked = 0;
  #dropHeader = byId("drop-header", HTMLInputElement);
  #column = byId("column", HTMLSelectElement);

  /**
   * @param {(part: Part) => Promise<ListReading>} read
   * @param {(reading: ListReading | null) => void} onShown told null while nothing usable is shown
   * @param {number} [sample] how many words to show
   */
  constructor(read, onShown, sample) {
    this.read = read;
    this.onShown = onShown;
    this.sample = sample;
    byId("parts").addEventListener("change", () => this.#show());
  }

  /** The file, and what to read of it. @returns {Part | null} */
  get part() {
    if (!this.#file) return null;
    const column = this.#column.value ? Number(this.#column.value) : undefined;
    const query = { name: this.#file.name, drop_header: this.#dropHeader.checked, column };
    return { body: this.#file, query };
  }

  /** @param {File | null} file */
  open(file) {
    [this.#dropHeader.checked, this.#column.value] = [false, ""];
    byId("parts").hidden = true;
    return this.revise(file);
  }

  /** Takes a new version of the same text, whose header and column stay as chosen. @param {File | null} file */
  revise(file) {
    this.#file = file;
    if (!file) byId("parts").hidden = true;
    return this.#show();
  }

  async #show() {
    const [part, own] = [this.part, ++this.#asked];
    this.onShown(null);
    for (const id of ["read-words", "skipped"]) showText(id, null);
    showText("read", part && t("reading-busy"));
    if (!part) return;
    const reading = await this.read(part).catch(explain);
    if (own !== this.#asked) return;
    const isRefused = typeof reading === "string";
    // After a refusal, a choice that caused it must stay within reach.
    byId("parts").hidden = isRefused && !this.#dropHeader.checked && !this.#column.value;
    showText("read", isRefused ? null : t("reading-count", { count: reading.total }));
    showText("skipped", isRefused ? reading : reading.skipped);
    if (isRefused) return;
    const sentences = reading.skipped.split("\n").filter(Boolean);
    fill(
      byId("skipped"),
      ...sentences.map((text) => element("span", { class: "line" }, `${text}\n`)),
    );
    const shown = reading.words.slice(0, this.sample);
    const more = shown.length < reading.total ? "…" : "";
    showText("read-words", shown.length > 0 ? shown.join(", ") + more : null);
    this.#showColumns(reading.columns);
    this.onShown(reading);
  }

  /** @param {ListColumn[]} columns */
  #showColumns(columns) {
    const option = (/** @type {string} */ value, /** @type {string} */ label) =>
      element("option", { value, selected: value === this.#column.value }, label);
    const options = columns.map(({ column, first_word: word }) =>
      option(`${column}`, t("reading-column-name", { number: column + 1, word })),
    );
    fill(this.#column, option("", t("reading-any-column")), ...options);
    this.#column.hidden = columns.length < 2 && !this.#column.value;
  }
}
