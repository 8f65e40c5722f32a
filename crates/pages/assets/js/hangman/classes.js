// The teacher's page. The address's fragment names the class.
import { api } from "../lib/api.js";
import { ask, byId, element, fill, showText } from "../lib/dom.js";
import { ownKey } from "../lib/key.js";
import { language, t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { LinkCard } from "../lobby/link-card.js";
import { columns } from "./columns.js";
import { listenToNewList } from "./new-list.js";
import { inTurn } from "./player.js";

/** @import {WordTrouble} from "#api" */

const REFRESH_MS = 5000;
const linkCard = new LinkCard(byId("class"));
const shownClass = () => ({ id: location.hash.slice(1), token: ownKey });

/** @param {WordTrouble} trouble */
function troubleRow({ word, played, lost, misses }) {
  if (played === 0) return [word, "—", "—"];
  const average = (misses / played).toLocaleString(language, { maximumFractionDigits: 1 });
  return [word, t("hangman-out-of", { part: lost, whole: played }), average];
}

async function showReport() {
  const { title, players, words } = await api.list(shownClass());
  const headings = ["hangman-column-word", "hangman-column-lost", "hangman-column-average"];
  const report = [
    element("p", {}, t("hangman-pupils", { count: players })),
    columns(headings, words.map(troubleRow)),
  ];
  showText("class-title", title);
  // An unchanged table stays, and a screen reader keeps its place in it.
  if (report.map((part) => part.textContent).join("") !== byId("report").textContent)
    fill(byId("report"), ...report);
}

async function showClasses() {
  const classes = await api.lists({ token: ownKey });
  const links = classes.map(({ id, title, length }) =>
    element(
      "a",
      { class: "button", href: `#${id}` },
      t("hangman-class-entry", { title: title ?? "", count: length }),
    ),
  );
  fill(byId("classes"), ...links);
  byId("mine").hidden = classes.length === 0;
}

async function show() {
  byId("class").hidden = byId("mine").hidden = true;
  byId("new").hidden = location.hash !== "";
  if (!location.hash) return showClasses();
  await showReport();
  byId("class").hidden = false;
  byId("class-title").focus();
  await linkCard.show(() => api.list(shownClass()));
}

byId("delete").addEventListener("click", async () => {
  if (!(await ask("delete-dialog"))) return;
  inTurn(async () => {
    await api.deleteList(shownClass());
    location.hash = "";
  });
});
setInterval(() => {
  if (location.hash && !document.hidden && byId("report").closest("details")?.open)
    showReport().catch((error) => fill(byId("report"), explain(error)));
}, REFRESH_MS);
byId("report").parentElement?.addEventListener("toggle", () => inTurn(showReport));
listenToNewList();
addEventListener("hashchange", () => inTurn(show));
inTurn(show);
