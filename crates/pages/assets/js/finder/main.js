// The word finder: it searches as the query is typed.
import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { explain } from "../lib/refusal.js";
import { explainMode, form, keepInAddress, parameters, restoreForm } from "./query.js";
import { showAnswer, showNothing } from "./results.js";

/** @import {FoundWords} from "#api" */

const PAUSE_MS = 350;

/** @type {FoundWords | null} */
let shown = null;
let latest = 0;
let timer = 0;

/** @param {FoundWords | null} earlier the pages to go on from */
async function search(earlier = null) {
  clearTimeout(timer);
  keepInAddress();
  const [asked, ticket] = [parameters(), ++latest];
  if (!asked) return showNothing();
  try {
    const answer = await api.words({ query: { ...asked, offset: earlier?.next ?? undefined } });
    if (ticket !== latest) return;
    shown = { ...answer, found: [...(earlier?.found ?? []), ...answer.found] };
    showAnswer(shown, asked);
    if (earlier) byId("found").querySelectorAll("button")[earlier.found.length]?.focus();
  } catch (error) {
    if (ticket === latest) showNothing(explain(error));
  }
}

form.addEventListener("input", () => {
  explainMode();
  shown = null;
  latest++;
  clearTimeout(timer);
  timer = window.setTimeout(search, PAUSE_MS);
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // A phone's keyboard would cover the answer.
  if (matchMedia("(pointer: coarse)").matches) byId("typed").blur();
  await search();
  byId("summary").scrollIntoView({ block: "nearest" });
});
byId("more").addEventListener("click", () => search(shown));

restoreForm();
explainMode();
search();
