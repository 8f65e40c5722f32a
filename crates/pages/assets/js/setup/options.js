// The folded part of the form, and the line that sums it up.
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { clockTitle } from "./clock.js";
import { isForFamily } from "./family.js";
import { headStartTitle } from "./head-start.js";
import { allowsHints } from "./hints.js";
import { pointsLimit } from "./limit.js";

const options = byId("options", HTMLDetailsElement);

export function unfold() {
  options.open = true;
}

export function sumUp() {
  const limit = pointsLimit();
  const parts = [
    options.querySelector(".preset :checked + b")?.textContent,
    !byId("house-changes").hidden && t("setup-summary-house"),
    limit && t("setup-summary-limit", { count: limit }),
    clockTitle(),
    headStartTitle(),
    !allowsHints() && t("setup-summary-no-hints"),
    isForFamily() && t("setup-summary-family"),
  ];
  showText("options-summary", parts.filter(Boolean).join(" · "));
}

export function setUpOptions() {
  byId("setup").addEventListener("input", sumUp);
  // A browser cannot point at a wrong value that is folded away.
  options.addEventListener("invalid", unfold, { capture: true });
  sumUp();
}
