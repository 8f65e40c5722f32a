// The line under the top bar that says that storing has failed, and offers a backup.
import { element } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";

const ID = "storage-trouble";

/** @param {"refused" | "full" | "failed"} trouble */
export function showStorageTrouble(trouble) {
  const text = element("p", {}, t(`app-storage-${trouble}`));
  const save = element("button", { type: "button", class: "button" }, t("app-backup"));
  const close = element("button", { type: "button", class: "button quiet" }, t("close"));
  const note = element("div", { id: ID, class: "notice app-note", role: "alert" });
  note.dataset.trouble = trouble;
  note.append(text, element("div", { class: "actions" }, save, close));
  save.addEventListener("click", async () => {
    // Not at the top, since the calls that it makes come back to this module.
    const { saveBackup } = await import("../lib/backup.js");
    saveBackup().catch((error) => text.replaceChildren(explain(error)));
  });
  // It stays in the page, so that a bot that tries again and again does not bring it back.
  close.addEventListener("click", () => note.toggleAttribute("hidden", true));
  if (document.getElementById(ID)?.dataset.trouble === trouble) return;
  document.getElementById(ID)?.remove();
  document.querySelector("header")?.after(note);
}
