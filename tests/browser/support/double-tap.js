// Tapping twice in one place, and seeing what each tap reached.
import { setTimeout as delay } from "node:timers/promises";
import { centre } from "./input.js";

const GAP_MS = 150;
/** Chromium never answers a touch that came just as its page gave way to another. */
const LONGEST_TAP_MS = 5000;
/** A busy machine can make two deliberate taps of a double one. */
const LONGEST_GAP_MS = 400;
/** Longer than the page distrusts taps for. */
export const REST_MS = 600;

/** Notes in each page when a finger comes down, and which control its click reaches. */
function spy() {
  addEventListener("pointerdown", () => window.noteTap({ pressedAt: Date.now() }), true);
  const note = ({ target, isTrusted }) => {
    const control = target.closest("a, button, input, label, summary, select, [role=gridcell]");
    const reached = control ?? (target.matches("dialog") ? target : null);
    if (isTrusted && reached) window.noteTap({ reached: reached.id || reached.textContent });
  };
  document.addEventListener("click", note, true);
}

/** @param {import("@playwright/test").Page} page */
export async function doubleTapper(page) {
  let taps = [];
  await page.exposeFunction("noteTap", ({ pressedAt, reached }) => {
    if (pressedAt) taps.push({ pressedAt });
    else if (taps.length > 0) taps.at(-1).reached ??= reached;
  });
  await page.addInitScript(spy);
  const pointer = (await page.evaluate(() => navigator.maxTouchPoints)) ? page.touchscreen : null;
  const tap = (x, y) =>
    pointer
      ? Promise.race([pointer.tap(x, y), delay(LONGEST_TAP_MS, null, { ref: false })])
      : page.mouse.click(x, y);

  /** The controls that the two taps reached, or null if they came too far apart. */
  return async (control) => {
    await control.hover();
    const { x, y } = await centre(control);
    taps = [];
    await Promise.all([tap(x, y), page.waitForTimeout(GAP_MS)]);
    await tap(x + 1, y + 1);
    await page.waitForTimeout(GAP_MS);
    const [first, second] = taps;
    if (!first || second?.pressedAt - first.pressedAt > LONGEST_GAP_MS) return null;
    return taps.flatMap(({ reached }) => reached ?? []);
  };
}
