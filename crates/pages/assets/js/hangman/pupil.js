// Playing the words behind a link: a class's list, or a friend's one word.
import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { newKey, ownKey } from "../lib/key.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { playRound } from "./play.js";

/** @param {string} list */
async function begin(list) {
  const token = recall(`hangman-pupil:${list}`, ownKey);
  const round = await api.beginRound({ body: { mode: "shared", list }, token });
  const [number, length] = round.progress ?? [1, 1];
  const endsList = length > 1 && number === length;
  playRound(round, {
    token,
    caption: length > 1 ? t("hangman-progress", { number, length }) : t("hangman-mode-friend"),
    ending: () => ({
      next: t(endsList ? "hangman-next-pupil" : length > 1 ? "hangman-next" : "hangman-play-on"),
      note: endsList ? t("hangman-list-done") : undefined,
    }),
    onNext() {
      if (length === 1) return location.assign("#random");
      // The next pupil at this computer is another player.
      if (endsList) remember(`hangman-pupil:${list}`, newKey());
      return begin(list);
    },
  });
}

/** Plays the list that a link names, or carries inside it. @param {URLSearchParams} link */
export async function enterList(link) {
  const words = link.get("words");
  if (words === null) return begin(link.get("list") ?? "");
  const { id } = await api.unpackList({ body: { words }, token: ownKey });
  byId("stays").hidden = false;
  return begin(id);
}
