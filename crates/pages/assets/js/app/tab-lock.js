// The database has one writer, so one tab at a time holds a lock.
import { recall, remember } from "../lib/memory.js";

const FOLDER = new URL(".", location.href).pathname;
const LOCK = `slovoteka ${FOLDER}`;
/**
 * Names the page that is using the lock. The lock alone does not show that there is one: it may be
 * granted to a page that is being left, and stay with it in the back-forward cache.
 */
const USER = `lock-user:${FOLDER}`;
/** How long a page that is on its way out has to say so. */
const PATIENCE_MS = 700;

const ownName = crypto.getRandomValues(new Uint32Array(2)).join();
const isInUse = () => recall(USER, "") !== "";

function signOff() {
  if (recall(USER, "") === ownName) remember(USER, null);
}

/**
 * Asks for the lock, and holds it until the page is left.
 * @param {Record<"onHeld" | "onRefused" | "onLost" | "onLeft", () => void>} listener
 */
export async function holdLock({ onHeld, onRefused, onLost, onLeft }) {
  let [hasHeld, isLeft] = [false, false];
  // The back-forward cache would keep both the worker and the lock, so such a page starts anew.
  const left = new Promise((resolve) =>
    addEventListener("pagehide", () => {
      isLeft = true;
      resolve(onLeft());
      signOff();
    }),
  );
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  /** @param {Lock | null} lock */
  function hold(lock) {
    if (!lock || isLeft) return;
    hasHeld = true;
    remember(USER, ownName);
    onHeld();
    return left;
  }

  // A tab that queued would get the lock whenever the other went to its next page.
  const ask = () =>
    navigator.locks.request(LOCK, isInUse() ? { ifAvailable: true } : { steal: true }, hold);
  try {
    await ask();
    if (!hasHeld) await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    if (!hasHeld && !isLeft) await ask();
    if (!hasHeld && !isLeft) onRefused();
  } catch {
    signOff();
    if (isLeft) return;
    // There are no locks over plain HTTP. The disk then refuses the older tab's next write.
    if (hasHeld) onLost();
    else onHeld();
  }
}

/** Starts this page anew, as one that takes the lock from whichever tab holds it. */
export function takeOver() {
  remember(USER, null);
  location.reload();
}
