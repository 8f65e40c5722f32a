// The page that an invitation opens: back to one's seat, to a free one, or to the table view.
import { Access, isVoid } from "../lib/access.js";
import { call, explain, persist } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { knownTokens } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { follow } from "../lib/stream.js";
import { listenToSitForm } from "./sit.js";

/** @import {State} from "../lib/types.js" */

const code = location.hash.slice(1).replaceAll("%20", "");
const showOffline = () => showText("connection", t("join-offline"));

async function arrive() {
  const { id, token } = await call("/api/join", { body: { code } });
  // After a rematch the invitation leads to the new game, where one's old seat token is good.
  const earlier = Object.keys(knownTokens())
    .map((game) => new Access(game))
    .findLast(({ held }) => held.guest === token);
  const access = earlier?.carryTo(id) ?? new Access(id);
  access.keep({ guest: token, code });
  /** @type {State} */
  const state = await access.call("guest");
  if (access.held.seat && isVoid(await access.call("seat").catch((error) => error)))
    access.keep({ seat: undefined });
  return { access, state };
}

/** @param {Access} access @param {State} state */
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
  const table = `/games/${access.game}`;
  if (!state.devices || location.search === "?watch") return location.replace(`${table}?watch`);
  if (access.held.seat) return location.replace(table);
  byId("watch", HTMLAnchorElement).href = `${table}?watch`;
  listenToSitForm(access);
  show(access, state);
  byId("own-name").focus();
  follow(`${access.path}/events`, access.token("guest"), {
    onData: (news) => show(access, news),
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
