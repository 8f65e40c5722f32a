// What the tiles on the board would come to. The server judges: the page holds no rules.
import { explain } from "../lib/api.js";
import { byId, element, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { sums } from "./log.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Play} from "../lib/types.js" */
/** @import {Desk} from "./desk.js" */

/** @typedef {{play?: Play | null, refusal?: {message: string} | null}} Verdict */

/** @param {"plain" | "good" | "bad"} tone @param {Child[]} content */
function say(tone, ...content) {
  byId("verdict").dataset.tone = tone;
  fill(byId("verdict"), ...content);
}

/** @param {Desk} desk @param {Verdict} verdict */
function show(desk, { play, refusal }) {
  if (desk.complaint || refusal) return say("bad", desk.complaint || refusal?.message);
  if (play) {
    const headline = `${play.words.map(({ word }) => word).join(", ")} — ${t("points", { count: play.points })}`;
    const parts = [...play.words.map(({ points }) => points), ...(play.bonus ? [play.bonus] : [])];
    const sum = parts.length === 1 ? sums(play)[0] : `${parts.join(" + ")} = ${play.points}`;
    if (desk.rules.switches.strict)
      return say(
        "plain",
        element("b", {}, headline),
        element("span", {}, `${sum} · ${t("hint-unchecked")}`),
      );
    return say("good", element("b", {}, headline), element("span", {}, sum));
  }
  const last = desk.state.turns.at(-1);
  if (last?.refused) {
    const { name } = desk.state.players[last.seat];
    return say("bad", t("hint-turn-lost", { name, words: last.refused.join(", ") }));
  }
  if (desk.isCovered) return say("plain", t("hint-covered"));
  const isFirst = desk.state.turns.every((turn) => turn.kind !== "play");
  say(
    "plain",
    desk.canLay && t(!desk.isOwnTurn ? "hint-waiting" : isFirst ? "hint-first" : "hint-next"),
  );
}

/** @param {Desk} desk */
export function followVerdict(desk) {
  let latest = 0;
  desk.addEventListener("change", async () => {
    const own = ++latest;
    const play = desk.canLay ? desk.hand.placements() : [];
    if (play.length === 0 || desk.complaint) return show(desk, {});
    const verdict = await desk
      .call("/preview", { play, seat: desk.seat })
      .catch((error) => ({ refusal: { message: explain(error) } }));
    if (own === latest) show(desk, verdict);
  });
}
