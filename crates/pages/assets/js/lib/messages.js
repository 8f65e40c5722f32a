// Formats the Fluent messages that the server put into the page.
import { byId } from "./dom.js";
import { isApp } from "./home.js";

/** @typedef {string | {var: string, cases?: {[name: string]: Part[]}}} Part */
/** @typedef {Record<string, string | number>} Values */

export const language = document.documentElement.lang;
/** @type {Record<string, Part[]>} */
const messages = JSON.parse(byId("messages").textContent ?? "{}");
const plurals = new Intl.PluralRules(language);

/** In the app, a twin `key-in-app` takes the place of `key`. @param {string} key @param {Values} values */
export function t(key, values = {}) {
  if (!(key in messages)) throw new Error(`no message ${key}`);
  return format((isApp && messages[`${key}-in-app`]) || messages[key], values);
}

/** @param {Part[]} parts @param {Values} values @returns {string} */
function format(parts, values) {
  const texts = parts.map((part) => {
    if (typeof part === "string") return part;
    const value = values[part.var];
    if (!part.cases) return typeof value === "number" ? value.toLocaleString(language) : value;
    const form = typeof value === "number" ? plurals.select(value) : "*";
    return format(part.cases[value] ?? part.cases[form] ?? part.cases["*"], values);
  });
  return texts.join("");
}

/** A length of time as a clock shows it: 4:05 or 1:04:05. @param {number} milliseconds */
export function duration(milliseconds) {
  const total = Math.max(0, Math.floor(milliseconds / 1000));
  const [hours, minutes, seconds] = [
    Math.floor(total / 3600),
    Math.floor(total / 60) % 60,
    total % 60,
  ];
  const [first, ...rest] = hours ? [hours, minutes, seconds] : [minutes, seconds];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
