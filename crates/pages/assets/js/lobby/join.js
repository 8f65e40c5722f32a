// The page that an invitation opens: back to one's seat, to a free one, or to the table view.
import { Access, isVoid } from "../lib/access.js";
import { api, followGame } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { address, isWatchLink } from "../lib/home.js";
import { knownTokens } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { explain, persist } from "../lib/refusal.js";
import { seriesFrom } from "../lib/series.js";
import { listenToSitForm } from "./sit.js";

/** @import {GameView} from "#api" */

const code = location.hash.slice(1).replaceAll("%20", "");
const showOffline = () => showText("connection", t("join-offline"));

/** How many of this browser's latest games may have led to the one that it is invited to. */
const LATEST_GAMES = 5;

/** An earlier game of the series that `id` ends, in which this browser had a seat. @param {Access[]} known @param {string} id */
async function seatedBefore(known, id) {
  const seated = known.filter(({ held, game }) => held.seat && game !== id).slice(-LATEST_GAMES);
  const series = await Promise.all(seated.map((access) => seriesFrom(access.as("seat"))));
  return seated.findLast((_, at) => series[at].some((game) => game.id === id));
}

async function arrive() {
  const { id, token } = await api.join({ body: { code } });
  // After a rematch the invitation leads to the new game, where one's old seat token is good.
  const known = Object.keys(knownTokens()).map((game) => new Access(game));
  const earlier = known.findLast(({ held }) => held.guest === token);
  let access = earlier?.carryTo(id) ?? new Access(id);
  access.keep({ guest: token, code });
  const state = await api.game(access.as("guest"));
  if (access.held.seat && isVoid(await api.game(access.as("seat")).catch((error) => error)))
    access.keep({ seat: undefined });
  // The invitation may have been replaced since, or the seat have come by a link of its own.
  const seated = !access.held.seat && !isWatchLink && (await seatedBefore(known, id));
  if (seated) access = seated.carryTo(id, { seat: seated.held.seat });
  return { access, state };
}

/** @param {Access} access @param {GameView} state */
function show(access, { players, finished }) {
  const names = players.filter(({ free }) => !free).map(({ name }) => name);
  const hasRoom = players.some(({ free, resigned }) => free && !resigned);
  const maySit = !finished && (hasRoom || Boolean(access.held.key));
  showText("connection", null);
  showText("company", names.length ? t("join-company", { names: names.join(", ") }) : null);
  showText("no-seat", maySit ? null : t(finished ? "join-finished" : "join-full"));
  byId("sit").hidden = !maySit;
  byId("watch").hidden = false;
}

/** Asks for the code, which is easier to type on a TV than a link. @param {string | null} message */
function askCode(message) {
  for (const id of ["company", "sit", "no-seat", "watch"]) byId(id).hidden = true;
  showText("connection", message);
  byId("code", HTMLInputElement).value = code;
  byId("code-form").hidden = byId("way-out").hidden = false;
}

async function join() {
  if (!code) return askCode(null);
  const { access, state } = await persist(arrive, showOffline);
  const watch = address("table", { id: access.game, watch: true });
  if (!state.devices || isWatchLink) return location.replace(watch);
  if (access.held.seat) return location.replace(address("table", { id: access.game }));
  byId("watch", HTMLAnchorElement).href = watch;
  listenToSitForm(access);
  show(access, state);
  byId("own-name").focus();
  followGame(access.as("guest"), {
    // The invitation now leads to the rematch.
    onData: (news) => (news.rematch === state.rematch ? show(access, news) : location.reload()),
    onLost: showOffline,
    onRefused: (refusal) => askCode(isVoid(refusal) ? t("gone-guest") : refusal.message),
  });
}

byId("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  location.hash = byId("code", HTMLInputElement).value;
});
addEventListener("hashchange", () => location.reload());
// The Back button may restore this page as it was before a seat was taken.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
join().catch((error) => askCode(explain(error)));
