// The finder's form, the address that keeps it, and the request that it makes.
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @typedef {NonNullable<Parameters<typeof import("../lib/api.js").api.words>[0]["query"]>} Query */

const FILTERS = ["min_length", "max_length", "pattern", "language", "common"];
export const form = byId("query", HTMLFormElement);

/** The filled-in fields. */
function fields() {
  const filled = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return new URLSearchParams(filled.filter(([, value]) => value));
}

export function restoreForm() {
  const kept = new URLSearchParams(location.search);
  for (const field of form.querySelectorAll("input, select")) {
    const input = /** @type {HTMLInputElement} */ (field);
    const value = kept.get(input.name);
    if (value === null) continue;
    if (input.type !== "radio" && input.type !== "checkbox") input.value = value;
    else if (input.value === value) input.checked = true;
  }
  const filled = fields();
  // That mode has no field for a pattern among its filters.
  if (filled.get("mode") === "pattern") filled.delete("pattern");
  byId("filters", HTMLDetailsElement).open = FILTERS.some((name) => filled.has(name));
}

export function explainMode() {
  const mode = fields().get("mode") ?? "";
  showText("prompt", t("finder-prompt", { mode }));
  showText("advice", t("finder-advice", { mode }));
  byId("shape").hidden = mode === "pattern";
}

export function keepInAddress() {
  const kept = fields();
  if (kept.get("mode") === "pattern") kept.delete("mode");
  history.replaceState(null, "", String(kept) ? `?${kept}` : location.pathname);
}

/** What to search for, or null if nothing is typed. @returns {Query | null} */
export function parameters() {
  const { mode = "pattern", q: typed, ...filters } = Object.fromEntries(fields());
  if (!typed) return null;
  // Whether something is a word does not depend on the filters left from an earlier search.
  if (mode === "pattern" && !/[?*]/.test(typed)) return { pattern: typed };
  const [min_length, max_length] = [filters.min_length, filters.max_length].map((text) =>
    Number(text) >= 1 ? Math.min(Math.floor(Number(text)), Number.MAX_SAFE_INTEGER) : undefined,
  );
  return { ...filters, min_length, max_length, common: "common" in filters, [mode]: typed };
}
