// Connects the table page to its game, and keeps it connected.
import { Access, isVoid } from "../lib/access.js";
import { api, followGame } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { keepFocus } from "../lib/focus.js";
import { address, gameId, isWatchLink } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { explain, persist, Refusal } from "../lib/refusal.js";
import { newestGame } from "../lib/series.js";
import { Lobby } from "../lobby/lobby.js";
import { setUpTable } from "./set-up.js";
import { showTitle } from "./title.js";

/** @import {GameView, Rules} from "#api" */
/** @import {Role} from "../lib/access.js" */
/** @import {Table} from "./table.js" */

const GLANCE_MS = 4000;

const access = new Access(gameId ?? "");
const showOffline = () => showText("connection", t("table-offline"));

/** Says why the game is out of reach, and offers a way on. @param {unknown} error @param {Role} role */
function showGone(error, role) {
  const hadToken = isVoid(error) && Boolean(access.held[role]);
  if (hadToken) {
    access.forget(role);
    if (access.isHost || access.held[access.role === "seat" ? "seat" : role])
      return location.reload();
  }
  const isDeleted = error instanceof Refusal && error.code === "no_such_game";
  const tokenless = isWatchLink ? "guest" : "stranger";
  const cause = isDeleted ? "deleted" : hadToken ? role : link === "void" ? "link" : tokenless;
  showText("gone-text", isDeleted || isVoid(error) ? t(`gone-${cause}`) : explain(error));
  const rejoin = byId("rejoin", HTMLAnchorElement);
  rejoin.hidden = isDeleted || cause === "guest" || !access.held.code;
  rejoin.href = address("join", { fragment: access.held.code });
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const id of ["table", "lobby", "connection", "rematch-call"]) byId(id).hidden = true;
  document.body.classList.add("is-gone");
  showTitle(null);
  byId("gone").hidden = false;
  byId("gone").focus();
}

/** @param {Role} role @param {Rules} rules @param {GameView} first */
function connect(role, rules, first) {
  const lobby = new Lobby(access, first);
  /** @type {Table | null} */
  let table = null;

  /** @param {GameView} state */
  function receive(state) {
    const wasLost = !byId("connection").hidden;
    showText("connection", null);
    // The server went back in time, as when a backup is restored.
    if (wasLost && table && state.version < table.state.version) return location.reload();
    if (wasLost) lobby.expireLinks();
    if (state.version >= lobby.state.version) lobby.receive(state);
    if (!state.started) return;
    table ??= setUpTable({ rules, state, access, role }, () => lobby.toggle(true));
    // A complaint about the lost connection is outdated now.
    if (wasLost) table.complaint = "";
    table.receive(state);
  }

  /** A seat's stream outlives the host's token, so that is checked apart. */
  async function checkHost() {
    if (role !== "seat" || !access.isHost || access.isOwner) return;
    if (!isVoid(await api.rules(access.as("host")).catch((error) => error))) return;
    access.forget("host");
    if (access.isHost) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (table) table.notice = t("host-replaced");
    lobby.receive(lobby.state);
    showText("lobby-status", t("host-replaced"));
    await table?.receiveAnswer(api.game(table.caller)).catch(explain);
  }

  // A hidden tab holds no stream, yet its title must tell when the turn or a rematch comes.
  const glancing = setInterval(() => {
    if (document.hidden && role === "seat" && !lobby.state.rematch)
      api.game(access.as(role)).then((state) => document.hidden && receive(state), explain);
  }, GLANCE_MS);

  receive(first);
  followGame(access.as(role), {
    onData(state) {
      receive(state);
      checkHost();
    },
    onLost: showOffline,
    onRefused(refusal) {
      clearInterval(glancing);
      showGone(refusal, role);
    },
  });
}

/** A link that was made before a rematch leads to the rematch. @param {GameView} state */
async function leadsOn({ rematch }) {
  if (!rematch || !link || link === "void") return false;
  const newest = await newestGame({ id: rematch, token: link.token });
  if (!newest) return false;
  access.carryTo(newest.id, { [link.role]: link.token });
  // The token goes along for a browser that stores nothing.
  const fragment = `${link.role === "seat" ? "token" : "host"}=${link.token}`;
  location.replace(address("table", { id: newest.id, fragment }));
  return true;
}

keepFocus("#gone", "#lobby", "#results", "#poll", "#standstill", "#ready", "#board [tabindex='0']");
addEventListener("hashchange", () => location.reload());
const link = await access.adoptLink();
const role = access.role;
try {
  const load = () => Promise.all([api.rules(access.as(role)), api.game(access.as(role))]);
  const [rules, state] = await persist(load, showOffline);
  if (!(await leadsOn(state))) connect(role, rules, state);
} catch (error) {
  showGone(error, role);
}
