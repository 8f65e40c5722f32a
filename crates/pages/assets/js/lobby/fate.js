// What can become of a seat that is free in a game under way.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { ask, element } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {GameView, SeatFate} from "#api" */
/** @import {Access} from "../lib/access.js" */

/** @typedef {(request: Promise<null>, button: Element) => void} Courier sees a request through */

/** Asks what the choice needs, and gives nothing if the host backs out. @param {SeatFate["do"]} choice @param {GameView["players"]} others @returns {Promise<SeatFate | undefined>} */
async function decide(choice, others) {
  if (choice === "skip") return { do: choice };
  if (choice === "bot") {
    const level = Number(await ask("bot-dialog"));
    return level ? { do: choice, level } : undefined;
  }
  const goesOn = others.length > 1 && others.some(({ bot }) => !bot);
  const text = t(goesOn ? "fate-remove-text" : "fate-remove-ends");
  const isSure = await confirmed({ title: t("fate-remove-title"), text, yes: t("fate-remove") });
  return isSure ? { do: choice } : undefined;
}

/** The host has every choice, and a player may skip. @param {Access} access @param {GameView} state @param {number} seat @param {Courier} courier */
export function fateButtons(
  access,
  { started, finished, players, own_seats, waiting },
  seat,
  courier,
) {
  const { resigned, skipped, name } = players[seat];
  if (!started || finished || resigned || waiting === "full") return [];
  const others = players.filter((player, at) => at !== seat && !player.resigned);
  const isPlaying = own_seats.some((own) => !players[own].resigned);
  const maySkip = (access.isHost || isPlaying) && !skipped && others.some((it) => !it.skipped);
  /** @type {(SeatFate["do"] | false)[]} */
  const choices = [maySkip && "skip", access.isHost && "bot", access.isHost && "remove"];
  return choices.flatMap((choice) => {
    if (!choice) return [];
    const label = t(`fate-${choice}`);
    const attributes = { class: "button", type: "button", "data-key": choice + seat };
    const button = element("button", { ...attributes, "aria-label": `${label}: ${name}` }, label);
    button.addEventListener("click", async () => {
      const body = await decide(choice, others);
      if (!body) return;
      const caller = access.as(access.isHost ? "host" : "seat");
      // The stream shows the outcome, in the page's own role.
      const request = api.settleSeat({ ...caller, seat: String(seat), body }).then(() => null);
      courier(request, button);
    });
    return [button];
  });
}
