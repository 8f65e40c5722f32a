// Those who play in this browser, and the statistics of the one who plays now.
import { api } from "../lib/api.js";
import { today } from "../lib/dates.js";
import { ask, byId, closest, element, fill, refill, showText } from "../lib/dom.js";
import { isOwner } from "../lib/home.js";
import { ownKey } from "../lib/key.js";
import { language, t } from "../lib/messages.js";
import { player } from "./choices.js";
import { inTurn } from "./player.js";

/** @import {HangmanStatistics} from "#api" */

const field = byId("player-name", HTMLInputElement);
/** Those who have finished a round, and any who were added since the page opened. @type {Set<string>} */
const names = new Set();

/** @param {string} key a message @param {number} count @param {number} [best] */
function figure(key, count, best) {
  return element(
    "p",
    {},
    element("b", {}, count.toLocaleString(language)),
    ` ${t(key, { count })} `,
    best !== undefined && element("small", {}, t("hangman-best", { best })),
  );
}

/** @param {number[]} wins by the number of misses */
function chart(wins) {
  const rows = wins.map((count, misses) => {
    const bar = element("span", { class: "bar-of-wins" }, count.toLocaleString(language));
    bar.style.setProperty("--share", `${count / Math.max(...wins)}`);
    return element("li", {}, element("span", {}, t("hangman-with-misses", { misses })), " ", bar);
  });
  return element("ul", { class: "wins", "aria-label": t("hangman-wins-by-misses") }, ...rows);
}

/** @param {HangmanStatistics} own @param {HangmanStatistics | null} everyone */
function showStatistics(own, everyone) {
  const figures = element(
    "div",
    { class: "totals" },
    figure("hangman-total-played", own.played),
    figure("hangman-total-won", own.won),
    figure("hangman-total-run", own.streak[0], own.streak[1]),
    figure("hangman-total-days", own.daily_streak[0], own.daily_streak[1]),
  );
  const others = everyone && everyone.played > own.played && everyone;
  fill(
    byId("statistics"),
    own.played > 0 ? figures : element("p", {}, t("hangman-none-played")),
    own.won > 0 && chart(own.wins_by_misses),
    others &&
      element(
        "p",
        { class: "hint" },
        t("hangman-everyone", { played: others.played, won: others.won }),
      ),
  );
  byId("statistics").hidden = false;
}

/** Makes `name` the one who plays, once the server has taken it. @param {string | null} name */
export async function showPlayers(name = player.get()) {
  const query = { today: today() };
  const [own, everyone] = await Promise.all([
    api.ownStatistics({ query: { ...query, player: name ?? undefined }, token: ownKey }),
    isOwner ? api.statistics({ query }) : null,
  ]);
  player.set(name);
  for (const known of name ? [...own.players, name] : own.players) names.add(known);
  const chips = [null, ...names].map((it, place) =>
    element(
      "button",
      { type: "button", class: "button", "data-key": place, "aria-pressed": `${it === name}` },
      it ?? t("hangman-no-name"),
    ),
  );
  const add = element(
    "button",
    { type: "button", class: "button quiet", "data-key": "new" },
    `+ ${t("hangman-new-player")}`,
  );
  refill(byId("players"), ...chips, add);
  byId("forget").hidden = name === null;
  showStatistics(own, everyone);
}

async function addPlayer() {
  field.value = "";
  if (!(await ask("player-dialog"))) return;
  const typed = field.value.trim();
  const known = [...names].find((name) => name.toLowerCase() === typed.toLowerCase());
  inTurn(() => showPlayers(known ?? typed));
}

byId("players").addEventListener("click", ({ target }) => {
  const key = closest(target, "[data-key]")?.dataset.key;
  if (key === "new") addPlayer();
  else if (key) inTurn(() => showPlayers([null, ...names][Number(key)]));
});
byId("forget").addEventListener("click", async () => {
  const name = player.get();
  if (name === null) return;
  showText("forget-text", t("hangman-forget-text", { name }));
  if (!(await ask("forget-dialog"))) return;
  inTurn(async () => {
    await api.forgetPlayer({ query: { player: name }, token: ownKey });
    names.delete(name);
    await showPlayers(null);
  });
});
