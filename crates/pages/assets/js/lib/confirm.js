// Asking "are you sure?" in the page's `confirm-dialog`.
import { ask, byId, showText } from "./dom.js";
import { t } from "./messages.js";

/** @param {{title: string, text: string, yes: string, no?: string}} texts */
export async function confirmed({ title, text, yes, no = t("cancel") }) {
  if (byId("confirm-dialog", HTMLDialogElement).open) return false;
  showText("confirm-dialog-title", title);
  showText("confirm-text", text);
  showText("confirm-yes", yes);
  showText("confirm-no", no);
  return (await ask("confirm-dialog")) === "yes";
}
