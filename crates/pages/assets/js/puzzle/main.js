// The page of puzzles: the day's, and after it one's own mistakes.
import { byId } from "../lib/dom.js";
import { keepFocus } from "../lib/focus.js";
import { t } from "../lib/messages.js";
import { attempt } from "../lib/refusal.js";
import { offerToLeave } from "./board.js";
import { poseDaily } from "./daily.js";
import { poseMistake, unsolvedMistakes } from "./mistakes.js";

/** @import {MistakeView} from "#api" */

/** As soon as the board shows, which it would otherwise push down for a moment. */
function endWait() {
  byId("puzzle-wait").hidden = true;
}

/** Goes through `mistakes`, and then to the day's puzzle. @param {MistakeView[]} mistakes */
async function practise([first, ...rest]) {
  if (first) {
    await poseMistake(first);
    byId("result").hidden = true;
    return offerToLeave(t("puzzle-next"), () => attempt(practise(rest)));
  }
  await poseDaily();
  endWait();
  const { total, mistakes } = await unsolvedMistakes();
  const label = total > 0 ? t("puzzle-mistakes", { count: total }) : null;
  offerToLeave(label, () => attempt(practise(mistakes)));
}

async function start() {
  await practise(location.hash === "#mistakes" ? (await unsolvedMistakes()).mistakes : []);
}

keepFocus("#puzzle-board [tabindex='0']");
attempt(start().finally(endWait));
