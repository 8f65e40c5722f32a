// The line under the rack, which tells what the tiles on the board come to.
import { byId, element, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {PlayView} from "#api" */
/** @import {Draft} from "#draft" */
/** @import {Child} from "../lib/dom.js" */

/** @param {"plain" | "good" | "bad"} tone @param {Child[]} content */
export function say(tone, ...content) {
  byId("verdict").dataset.tone = tone;
  fill(byId("verdict"), ...content);
}

/** @param {"plain" | "good"} tone @param {PlayView} play @param {string} remark */
export function sayPlay(tone, { words, points }, remark) {
  const headline = `${words.map(({ word }) => word).join(", ")} — ${t("points", { count: points })}`;
  say(tone, element("b", {}, headline), element("span", {}, remark));
}

/** Why the last input did nothing, if that needs telling. @param {Draft} draft */
export function obstacleLine({ obstacle }) {
  return obstacle ? t(`hint-${obstacle.kind}`, obstacle) : "";
}

/** How to lay tiles, told for the device at hand. @param {boolean} isFirst whether the board is empty */
export function howToLay(isFirst) {
  const device = matchMedia("(pointer: coarse)").matches ? "-touch" : "";
  return t(`hint-${isFirst ? "first" : "next"}${device}`);
}
