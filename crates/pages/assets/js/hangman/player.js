// The line that a Hangman player's calls wait in.
import { byId } from "../lib/dom.js";
import { explain } from "../lib/refusal.js";

let line = Promise.resolve();

/** Runs `work` after all that came before it, and shows any refusal. @param {() => unknown} work */
export function inTurn(work) {
  const attempt = async () => {
    byId("trouble").textContent = "";
    try {
      await work();
    } catch (error) {
      byId("trouble").textContent = explain(error);
      byId("trouble").scrollIntoView({ block: "nearest" });
    }
  };
  line = line.then(attempt).catch(reportError);
}
