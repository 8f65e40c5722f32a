// The database has one writer, so one tab at a time holds a lock.

const NAME = `slovoteka ${new URL(".", location.href).pathname}`;
/** How long the holder has to let go. One in this very tab is on its way out, unless it was copied. */
const PATIENCE_MS = { otherTab: 300, thisTab: 3000 };

/** Whether a page of this tab was the last to hold it. Storage may be refused. */
const mark = {
  isSet() {
    try {
      return sessionStorage.getItem(NAME) !== null;
    } catch {
      return true;
    }
  },
  /** @param {boolean} isHolder */
  set(isHolder) {
    try {
      if (isHolder) sessionStorage.setItem(NAME, "");
      else sessionStorage.removeItem(NAME);
    } catch {
      // Then every holder is given the longer time.
    }
  },
};

/**
 * Asks for the lock, and holds it until the page is left.
 * @param {Record<"onHeld" | "onRefused" | "onLost" | "onLeft", () => void>} listener
 */
export async function holdLock({ onHeld, onRefused, onLost, onLeft }) {
  /** @type {"asking" | "holding" | "left"} */
  let state = "asking";
  // The back-forward cache would keep both the worker and the lock, so such a page starts anew.
  const left = new Promise((resolve) =>
    addEventListener("pagehide", () => {
      state = "left";
      resolve(onLeft());
    }),
  );
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  /** @param {Lock | null} lock */
  function hold(lock) {
    if (state === "left") return;
    if (!lock) return onRefused();
    state = "holding";
    mark.set(true);
    onHeld();
    return left;
  }

  // A tab that stayed in the queue would get the lock whenever the other went to its next page.
  const signal = AbortSignal.timeout(PATIENCE_MS[mark.isSet() ? "thisTab" : "otherTab"]);
  try {
    await navigator.locks.request(NAME, { signal }, hold).catch((error) => {
      if (state !== "asking") throw error;
      return navigator.locks.request(NAME, { ifAvailable: true }, hold);
    });
  } catch {
    // There are no locks over plain HTTP. The disk then refuses the older tab's next write.
    if (state === "asking") return onHeld();
    mark.set(false);
    if (state === "holding") onLost();
  }
}

/** Takes the lock from whichever tab holds it, and starts this page anew. */
export async function takeOver() {
  await navigator.locks?.request(NAME, { steal: true }, () => mark.set(true)).catch(() => {});
  location.reload();
}
