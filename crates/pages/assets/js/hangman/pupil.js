// Following a link: a friend's word is played here, and a class's list on the pupil's page.
import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { ownKey } from "../lib/key.js";
import { t } from "../lib/messages.js";
import { listIn } from "./link.js";
import { playRound } from "./play.js";

/** @param {URLSearchParams} link */
export async function enterList(link) {
  const [list, token] = [await listIn(link), ownKey];
  const { is_class } = await api.classCover({ id: list, token });
  if (is_class) return location.replace(address("hangman-pupil", { fragment: `${link}` }));
  byId("stays").hidden = !link.has("words");
  playRound(await api.beginRound({ body: { mode: "shared", list }, token }), {
    token,
    caption: t("hangman-mode-friend"),
    ending: () => ({ next: t("hangman-play-on") }),
    onNext: () => location.assign("#random"),
  });
}
