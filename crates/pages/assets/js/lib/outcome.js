// What a turn leaves, in words: the kept tiles and the chance of winning.
import { t } from "./messages.js";

/** @param {string} tiles */
export const shown = (tiles) => tiles.replaceAll("?", "★");

/** @param {{kept?: string | null, chance?: number | null}} turn */
export function outcomeLine({ kept, chance }) {
  const parts = [
    kept && t("review-kept", { tiles: shown(kept) }),
    typeof chance === "number" && t("review-chance", { chance }),
  ];
  return parts.filter(Boolean).join(" ");
}

/** The advice to lay no tiles. @param {string} swap none for a pass */
export const restLine = (swap) =>
  swap ? t("review-better-swap", { tiles: shown(swap) }) : t("review-better-pass");
