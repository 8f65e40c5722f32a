// How the app feels on a processor that is four times slower. Chromium can slow only a page's own
// thread, so what involves the workers is timed at full speed and multiplied.
import { candidateMoves } from "../../../tests/browser/support/moves.js";
import { installed } from "../../../tests/browser/support/profile.js";
import { appears, followHint, isOver, startSolo } from "../../../tests/browser/support/solo.js";
import { median, playHinted, quantile, withBrowser } from "./common.js";

/** @import {Bench, Figure, Page} from "./common.js" */

const FACTOR = 4;
const RETURNS = 5;
const TURNS = 12;
const PREVIEWS = 500;
const BOT_TURNS = 5;
const SETTLING_MS = 2000;

/** @param {Bench} bench @returns {AsyncGenerator<Figure>} */
export async function* measure({ site, profile }) {
  const figure = (name, value, target = null) => ({
    name: `App, slowed: ${name}`,
    value,
    target,
    unit: "ms",
  });
  const state = await withBrowser(profile, async ({ page }) => {
    await page.goto(site.url);
    await installed(page);
    return (await playHinted(page, "original", TURNS)).states.at(-1);
  });
  const { id } = state;
  const table = `${site.url}table.html?id=${id}`;

  const returns = [];
  for (let visit = 0; visit < RETURNS; visit++)
    returns.push(await withBrowser(profile, (browser) => returnVisit(browser, table, id)));

  const [previews, freeze] = await withBrowser(profile, async ({ context, page }) => {
    await page.goto(table);
    await appears(page, "#rack .tile");
    const times = await timePreviews(page, id);
    const session = await context.newCDPSession(page);
    const throttle = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
    const slow = (work) =>
      throttle(FACTOR)
        .then(work)
        .finally(() => throttle(1));
    return [times, await longestFreeze(page, site, slow)];
  });
  yield figure(`a return visit is playable, median of ${RETURNS}`, FACTOR * median(returns), 1500);
  yield figure("a preview, median", FACTOR * median(previews));
  yield figure(`a preview, 95th percentile of ${PREVIEWS}`, FACTOR * quantile(previews, 0.95), 16);
  yield figure("the page's longest freeze while level 5 thinks", freeze, 100);
}

/** From asking for a game's page until its rack is painted and a word has been judged. */
async function returnVisit({ page }, table, id) {
  await page.addInitScript((id) => {
    const frame = () => new Promise(requestAnimationFrame);
    window.playable = (async () => {
      while (!document.querySelector("#rack .tile")) {
        if (performance.now() > 60_000) throw new Error("no rack was shown in a minute");
        await frame();
      }
      await frame();
      const [api, { textContent: letter }] = [
        await window.pageApi(),
        document.querySelector("#rack .tile-letter"),
      ];
      await api.preview({ id, body: { play: [{ row: 0, col: 0, letter }] } });
      return performance.now();
    })();
  }, id);
  // The browser's own start is not the app's.
  await page.waitForTimeout(SETTLING_MS);
  await page.goto(table);
  return page.evaluate(() => window.playable);
}

/** @param {Page} page */
async function timePreviews(page, id) {
  const { board, players, to_move } = await page.evaluate(
    async (id) => (await window.pageApi()).game({ id }),
    id,
  );
  const moves = [...candidateMoves(board, players[to_move].rack)];
  const plays = Array.from({ length: PREVIEWS }, (_, index) => moves[index % moves.length].tiles);
  const time = async ({ id, plays }) => {
    const [api, times] = [await window.pageApi(), []];
    for (const play of plays) {
      const started = performance.now();
      await api.preview({ id, body: { play } });
      times.push(performance.now() - started);
    }
    return times;
  };
  return page.evaluate(time, { id, plays });
}

/** @param {Page} page */
async function longestFreeze(page, site, slow) {
  const gaps = [];
  for (const rules of ["original", "scrabble-ru"]) {
    await startSolo(page, `${site.url}setup.html`, { rules, level: 5 });
    for (let turn = 0; turn < BOT_TURNS && !(await isOver(page)); turn++) {
      const button = await followHint(page);
      gaps.push(await slow(() => page.evaluate(playAndWatch, button)));
    }
  }
  return Math.max(...gaps);
}

/** Runs in the page: the longest gap between a timer's ticks, from pressing `button` to the bot's reply. */
async function playAndWatch(button) {
  const turns = document.getElementById("turns");
  const replied = turns.childElementCount + 2;
  let [last, longest] = [performance.now(), 0];
  document.querySelector(button).click();
  while (turns.childElementCount < replied && document.getElementById("results").hidden) {
    await new Promise((resolve) => setTimeout(resolve));
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
  }
  return longest;
}
