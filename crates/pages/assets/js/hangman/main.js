// The page on which a person guesses. The address's fragment names the mode.
import { api } from "../lib/api.js";
import { today } from "../lib/dates.js";
import { byId } from "../lib/dom.js";
import { ownKey } from "../lib/key.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { Refusal } from "../lib/refusal.js";
import { chosenWords, player } from "./choices.js";
import { askFriend, listenToFriend } from "./friend.js";
import { hideRound, playRound } from "./play.js";
import { retrying } from "./player.js";
import { enterList } from "./pupil.js";

/** @import {RoundView} from "#api" */
/** @typedef {(typeof MODES)[number]} Mode */

const MODES = /** @type {const} */ (["random", "daily", "evil", "friend"]);

/** @param {Mode} mode @param {RoundView} round */
function caption(mode, { theme }) {
  const about = mode === "evil" ? "hangman-about-evil" : `hangman-mode-${mode}`;
  const parts = [
    player.get(),
    mode !== "random" && t(about),
    theme && t("hangman-theme", { theme }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Mode} mode @param {string} [word] a friend's secret */
async function begin(mode, word) {
  const words = mode === "random" && chosenWords((await api.themes({})).themes);
  const body = { mode, word, ...words, date: today(), player: player.get() };
  const round = await api.beginRound({ body, token: ownKey });
  const noteMode = (/** @type {RoundView} */ now) =>
    remember("hangman-unfinished", now.word ? null : mode);
  byId("friend").hidden = true;
  noteMode(round);
  playRound(round, {
    token: ownKey,
    caption: caption(mode, round),
    ending: () => ({ next: t(mode === "daily" ? "hangman-play-on" : "hangman-next") }),
    cheer: () => streak(mode),
    aside: mode === "friend" ? { label: t("hangman-another"), act: askFriend } : undefined,
    onChange: noteMode,
    onNext() {
      if (mode === "daily") return location.assign("#random");
      return mode === "friend" ? askFriend() : begin(mode);
    },
  });
}

/** A run of wins that is worth a mention. @param {Mode} mode */
async function streak(mode) {
  const query = { today: today(), player: player.get() ?? undefined };
  const own = await api.ownStatistics({ query, token: ownKey });
  const [count] = mode === "daily" ? own.daily_streak : own.streak;
  return count > 1 ? t(mode === "daily" ? "hangman-days-run" : "hangman-wins-run", { count }) : "";
}

async function enterMode() {
  const named = location.hash.slice(1) || recall("hangman-unfinished", "random");
  const link = new URLSearchParams(named);
  const isList = link.has("list") || link.has("words");
  hideRound();
  byId("friend").hidden = byId("stays").hidden = true;
  byId("to-modes").hidden = isList;
  if (isList) return enterList(link);
  const mode = MODES.find((own) => own === named) ?? "random";
  try {
    await begin(mode);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "no_such_round")) throw error;
    askFriend();
  }
}

listenToFriend((word) => begin("friend", word));
addEventListener("hashchange", () => retrying(enterMode));
retrying(enterMode);
