// Asking the browser to keep the games, and knowing whether it will.
import { recall, remember } from "../lib/memory.js";

/** A page that is left at once, as the setup is, would take Firefox's question with it. */
const SETTLE_MS = 1000;

export const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Every browser on iOS is WebKit, and so is Safari on a Mac. */
export const isAppleTab = navigator.vendor.startsWith("Apple") && !isInstalled;

/** Whether anything has been stored that could be lost. */
export const hasStored = () => recall("has-stored", false);

let isNoted = false;

export function noteStored() {
  if (isNoted) return;
  isNoted = true;
  remember("has-stored", true);
  setTimeout(askOnce, SETTLE_MS);
}

/** Firefox asks the player, so it is once in a tab, and once more when installed. */
function askOnce() {
  const key = `persistence-asked:${isInstalled ? "app" : "tab"}`;
  if (recall(key, false)) return;
  remember(key, true);
  askToPersist();
}

export async function askToPersist() {
  await navigator.storage?.persist?.().catch(() => {});
}

/** @returns {Promise<"lasting" | "clearable" | "week">} how long the games are safe */
export async function storageOutlook() {
  if (await navigator.storage?.persisted?.().catch(() => false)) return "lasting";
  return isAppleTab ? "week" : "clearable";
}
