// The teacher's lists.
import { api } from "../lib/api.js";
import { byId, element, fill } from "../lib/dom.js";
import { ownKey } from "../lib/key.js";
import { t } from "../lib/messages.js";
import { linkedClasses } from "./keys.js";

/** @returns {Promise<boolean>} whether there are any */
export async function fillShelf() {
  const linked = Object.entries(linkedClasses()).map(([id, list]) => ({ id, ...list }));
  const lists = [...(await api.lists({ token: ownKey })), ...linked.reverse()];
  const links = lists.map(({ id, title, length }) =>
    element(
      "a",
      { class: "button shelved", href: `#${id}` },
      element("span", {}, title || t("class-untitled")),
      " ",
      element("small", { class: "hint" }, t("class-length", { count: length })),
    ),
  );
  fill(byId("lists"), ...links);
  return lists.length > 0;
}
