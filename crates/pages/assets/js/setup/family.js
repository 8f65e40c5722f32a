// The switch that keeps every bot off the words that are unfit for children.
import { byId } from "../lib/dom.js";
import { rememberSwitch } from "../lib/memory.js";

const family = byId("family", HTMLInputElement);

export const isForFamily = () => family.checked;

export function setUpFamily() {
  rememberSwitch(family, "setup:family");
}
