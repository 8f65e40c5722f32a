// The switch that keeps every bot off the words that are unfit for children.
import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

const family = byId("family", HTMLInputElement);

export const isForFamily = () => family.checked;

export function setUpFamily() {
  family.checked = recall("setup:family", false);
  family.addEventListener("input", () => remember("setup:family", family.checked));
}
