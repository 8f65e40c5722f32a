// The way back to a pupil's class lists. Someone who has opened none sees nothing of it.
import { byId, element, fill } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { joinedLists } from "../lib/joined-lists.js";
import { t } from "../lib/messages.js";

const MAX_SHOWN = 2;

export function showLessons() {
  const links = joinedLists().map(({ id, title }) =>
    element(
      "a",
      { class: "button large", href: address("hangman-pupil", { fragment: `list=${id}` }) },
      element("span", { class: "whole-words" }, title),
      element("small", {}, t("menu-lesson")),
    ),
  );
  const earlier = links.splice(MAX_SHOWN);
  const folded = element(
    "details",
    {},
    element("summary", {}, t("menu-earlier-lessons")),
    element("div", { class: "choices" }, ...earlier),
  );
  fill(byId("lessons"), ...links, earlier.length > 0 && folded);
  byId("lessons").hidden = links.length === 0;
}
