// The points limit.
import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { isNewer } from "./meanwhile.js";

const limited = byId("limited", HTMLInputElement);
const limit = byId("limit", HTMLInputElement);
const last = recall("setup:limit", { limited: true, limit: limit.value, isEndless: true });
let { isEndless } = last;

function settle() {
  limit.disabled = !limited.checked;
  const unlimited = isEndless ? "setup-limit-off" : "setup-limit-off-bag";
  byId("limit-hint").textContent = t(limited.checked ? "setup-limit-on" : unlimited);
  remember("setup:limit", { limited: limited.checked, limit: limit.value, isEndless });
}

export const pointsLimit = () => (limited.checked ? limit.valueAsNumber : null);

/** Only an endless bag needs a limit. The player's choice stands until the bag changes. @param {boolean} endless */
export function suggestLimit(endless) {
  if (endless !== isEndless && ![limited, limit].some(isNewer)) limited.checked = endless;
  isEndless = endless;
  settle();
}

export function setUpLimit() {
  limited.checked = last.limited;
  limit.value = last.limit;
  for (const field of [limited, limit]) field.addEventListener("input", settle);
  settle();
}
