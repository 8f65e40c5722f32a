// The teacher's page. The fragment is empty, `new`, a class's id, or that with `/results`, `/edit`,
// `/copy` or `/key=…`.
import { retrying } from "../hangman/player.js";
import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { Refusal } from "../lib/refusal.js";
import { showHeading, showLink } from "./class.js";
import { editCopy, editList, editNew } from "./editor.js";
import { forgetKey, keyTo, noteClass, takeKey } from "./keys.js";
import { stopWatching, watchResults } from "./results.js";
import { fillShelf } from "./shelf.js";

const PARTS = ["shelf", "class", "link", "results", "editor", "stranger", "all-lists"];
const KEY_MARK = "key=";
const back = /** @type {HTMLAnchorElement} */ (document.querySelector(".back"));
const wayOut = back.href;

/** @param {string[]} shown */
function showOnly(...shown) {
  for (const part of PARTS) byId(part).hidden = !shown.includes(part);
  back.href = location.hash && !shown.includes("stranger") ? "#" : wayOut;
  if (!byId("tabs").contains(document.activeElement) || byId("class").hidden)
    byId(shown[0]).querySelector("h2")?.focus();
}

/** @param {boolean} isNew */
async function showHome(isNew) {
  const hasLists = await fillShelf();
  if (hasLists && !isNew) return showOnly("shelf");
  editNew(hasLists);
  showOnly("editor");
}

/** @param {string} id @param {string} part */
async function showClass(id, part) {
  if (part.startsWith(KEY_MARK)) {
    await takeKey(id, part.slice(KEY_MARK.length));
    // The address bar may be on the classroom's screen.
    history.replaceState(null, "", `#${id}`);
  }
  const view = await api.hangmanClass(keyTo(id));
  noteClass(view);
  if (part === "copy") {
    editCopy(view);
    return showOnly("editor");
  }
  const tab = part === "results" || part === "edit" ? part : "link";
  showHeading(view, tab);
  if (tab === "edit") editList(view);
  else await watchResults(view);
  showOnly("class", tab === "edit" ? "editor" : tab, "all-lists");
  if (tab === "link") await showLink(view);
}

async function show() {
  const [id, part = ""] = location.hash.slice(1).split("/");
  stopWatching();
  try {
    await (id === "" || id === "new" ? showHome(id === "new") : showClass(id, part));
  } catch (error) {
    const code = error instanceof Refusal && error.code;
    if (code === "no_such_list") forgetKey(id);
    if (code !== "forbidden" && code !== "no_token") {
      showOnly("all-lists");
      throw error;
    }
    // A teacher has sent the class the address of this page.
    byId("play", HTMLAnchorElement).href = address("hangman-pupil", { fragment: `list=${id}` });
    showOnly("stranger");
  }
}

addEventListener("hashchange", () => retrying(show));
retrying(show);
