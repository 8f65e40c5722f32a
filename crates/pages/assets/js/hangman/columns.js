// A small table of text.
import { element } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @param {string[]} headings message keys @param {(string | Node)[][]} rows */
export function columns(headings, rows) {
  const head = headings.map((key) => element("th", { scope: "col" }, t(key)));
  const body = rows.map((row) => element("tr", {}, ...row.map((cell) => element("td", {}, cell))));
  return element(
    "table",
    { class: "figures" },
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...body),
  );
}
