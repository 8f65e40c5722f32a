// Leads from a file that breaks off to the best moves of its last position.
import { byId } from "../lib/dom.js";
import { address } from "../lib/home.js";

/** @param {import("#api").ReviewView} review */
export function offerAnalysis({ position, rules }) {
  if (!position) return;
  const link = byId("analyse", HTMLAnchorElement);
  const fragment = String(new URLSearchParams({ rules: rules.name, position }));
  link.href = address("editor", { fragment });
  link.hidden = false;
}
