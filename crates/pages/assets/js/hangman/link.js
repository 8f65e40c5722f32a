// The list behind a friend's or a teacher's link.
import { api } from "../lib/api.js";
import { ownKey } from "../lib/key.js";
import { t } from "../lib/messages.js";
import { Refusal } from "../lib/refusal.js";

/** The id of the list that a link names, or carries inside it. @param {URLSearchParams} link */
export async function listIn(link) {
  const [id, words] = [link.get("list"), link.get("words")];
  if (words !== null) return (await api.unpackList({ body: { words }, token: ownKey })).id;
  if (!id) throw new Refusal(404, "no_such_list", t("error-no_such_list"));
  return id;
}
