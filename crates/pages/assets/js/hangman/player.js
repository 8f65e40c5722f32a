// The line that a Hangman player's calls wait in.
import { byId, element, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain, Refusal } from "../lib/refusal.js";

let line = Promise.resolve();

/** @param {() => unknown} work @param {(error: unknown) => Node | false} remedy */
function enqueue(work, remedy) {
  const attempt = async () => {
    byId("trouble").textContent = "";
    try {
      await work();
    } catch (error) {
      fill(byId("trouble"), explain(error), remedy(error));
      byId("trouble").scrollIntoView({ block: "nearest" });
    }
  };
  line = line.then(attempt).catch(reportError);
}

/** Runs `work` after all that came before it, and shows any refusal. @param {() => unknown} work */
export function inTurn(work) {
  enqueue(work, () => false);
}

/** The same, for work that no other button would repeat. @param {() => unknown} work */
export function retrying(work) {
  enqueue(work, (error) => {
    const mayPass =
      error instanceof Refusal &&
      (error.status === 0 || error.status === 429 || error.status >= 500);
    if (!mayPass) return false;
    const button = element("button", { type: "button", class: "button" }, t("hangman-try-again"));
    button.addEventListener("click", () => retrying(work), { once: true });
    return button;
  });
}
