// The word finder: it searches as the query is typed.
import { call, explain } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { explainMode, form, keepInAddress, parameters, restoreForm } from "./query.js";
import { showAnswer, showNothing } from "./results.js";

/** @import {Answer} from "./results.js" */

const PAUSE_MS = 350;

/** @type {Answer | null} */
let shown = null;
let latest = 0;
let timer = 0;

/** @param {Answer | null} earlier the pages to go on from */
async function search(earlier = null) {
  clearTimeout(timer);
  keepInAddress();
  const [asked, ticket] = [parameters(), ++latest];
  if (!asked) return showNothing();
  if (earlier) asked.set("offset", String(earlier.next));
  try {
    /** @type {Answer} */
    const answer = await call(`/api/words?${asked}`);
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
