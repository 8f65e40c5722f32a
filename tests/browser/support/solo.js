// A game against a bot by following hints, in any language. It needs only `goto`, `click` and
// `evaluate` of a page, so that any browser's driver can play it.
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {Pick<import("@playwright/test").Page, "goto" | "click" | "evaluate">} Driven */

const PATIENCE_MS = 60_000;

/** Waits until `read`, run in the page, gives something. @param {Driven} page */
export async function until(page, read, argument) {
  const deadline = Date.now() + PATIENCE_MS;
  let failure;
  while (Date.now() < deadline) {
    // A page that is being left or loaded cannot answer yet.
    const value = await page.evaluate(read, argument).catch((error) => {
      failure = error;
    });
    if (value) return value;
    await sleep(20);
  }
  const shown = await page.evaluate(() => document.querySelector("main")?.textContent);
  throw new Error(`never true: ${read} of ${argument}\n${shown}`, { cause: failure });
}

/** @param {Driven} page @param {string} selector */
export const appears = (page, selector) =>
  until(page, (wanted) => document.querySelector(wanted)?.getClientRects().length, selector);

/** @param {Driven} page @param {string} selector */
const isHidden = (page, selector) =>
  page.evaluate((wanted) => document.querySelector(wanted).getClientRects().length === 0, selector);

/** Runs in the page: whether a control has taken taps for three frames in a row. */
async function takesTaps(selector) {
  for (let frame = 0; frame < 3; frame++) {
    const control = document.querySelector(selector);
    if (frame === 0) control.scrollIntoView({ block: "center" });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (document.querySelector("[data-settling]")) return false;
  }
  return true;
}

/** Not every driver waits for a control that is guarded against a second tap. @param {Driven} page @param {string} selector */
async function press(page, selector) {
  await appears(page, `${selector}:not(:disabled)`);
  await until(page, takesTaps, selector);
  await page.click(selector);
}

/** The list of turns, the oldest first. @param {Driven} page */
export const shownTurns = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("#turns li")].map((turn) => turn.textContent).reverse(),
  );

/** Waits until the game is over or the person is to move, and says which. @param {Driven} page */
export async function isOver(page) {
  await appears(page, "#results:not([hidden]), #hand:has(#pass:enabled)");
  return !(await isHidden(page, "#results"));
}

/** @param {Driven} page @param {string} selector @param {number} value */
const setField = (page, selector, value) =>
  page.evaluate(
    ([selector, value]) =>
      Object.assign(document.querySelector(selector), { value }).dispatchEvent(
        new Event("input", { bubbles: true }),
      ),
    [selector, value],
  );

/**
 * A `limit` is for rules that come with none.
 * @param {Driven} page @param {string} setup that page's address
 */
export async function startSolo(page, setup, { rules = "scrabble-ru", level = 1, limit } = {}) {
  await page.goto(setup);
  await appears(page, "#word-list:not(:empty)");
  await setField(page, "#players li:nth-child(2) select", level);
  await press(page, "#options > summary");
  await press(page, `label:has([name="preset"][value="${rules}"])`);
  if (limit) {
    await appears(page, "#limit:disabled");
    await press(page, "label:has(#limited)");
    await setField(page, "#limit", limit);
  }
  await press(page, "#start");
  await appears(page, "#rack .tile");
}

/**
 * Takes a whole hint and lays its tiles, or opens the swap that it advises.
 * @param {Driven} page @returns {Promise<string>} the button that makes the turn
 */
export async function followHint(page) {
  while (await isHidden(page, "#dispute")) {
    const before = await page.evaluate(() => document.getElementById("verdict").textContent);
    await press(page, "#hint");
    await until(page, (old) => document.getElementById("verdict").textContent !== old, before);
  }
  await press(page, "#dispute");
  await appears(page, '#verdict[data-tone="good"], dialog[open] #swap');
  if (await isHidden(page, "#swap")) return "#play";
  // The hint has marked the tiles, unless it advises to pass.
  return (await page.evaluate(() => document.getElementById("swap").disabled))
    ? "#just-pass"
    : "#swap";
}

/** Makes a hinted turn, and waits until it is shown. @param {Driven} page */
export async function playHint(page) {
  const before = (await shownTurns(page)).length;
  await press(page, await followHint(page));
  await until(page, (old) => document.querySelectorAll("#turns li").length > old, before);
}

/** Each player's score in the results, and the sum of the points in the list of turns. @param {Driven} page */
export function finalPoints(page) {
  return page.evaluate(() => {
    const numbers = (selector) =>
      [...document.querySelectorAll(selector)].map((cell) => Number(cell.textContent));
    const played = numbers("#turns .turn-points").reduce((sum, points) => sum + points, 0);
    return { scores: numbers("#standings td b"), played };
  });
}
