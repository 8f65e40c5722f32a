// A short game in each home, in the browsers that are not Chromium.
import { expect, test } from "@playwright/test";
import { Server } from "../support/server.js";
import { Site } from "../support/site.js";
import { appears, finalPoints, isOver, playHint, startSolo, until } from "../support/solo.js";
import { ENGINES } from "./drivers.js";

/** More than the first word scores. */
const LIMIT = 80;

const HOMES = {
  async server() {
    const server = new Server();
    await server.start();
    return { setup: `${server.url}/new`, stop: () => server.dispose() };
  },
  async app() {
    const site = new Site();
    await site.start();
    return { setup: `${site.url}setup.html`, stop: () => site.stop() };
  },
};

const shownGame = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("#board, .player-score, #rack, #turns")].map(
      (part) => part.textContent,
    ),
  );

/** Runs in the page: whether the scores have stopped counting up. */
function hasCountedUp() {
  const sum = (selector) =>
    [...document.querySelectorAll(selector)].reduce((all, it) => all + Number(it.textContent), 0);
  return sum(".player-score") === sum("#turns .turn-points");
}

async function playWholeGame(page, setup) {
  await startSolo(page, setup, { level: 2, limit: LIMIT });
  await playHint(page);
  expect(await isOver(page)).toBe(false);
  await appears(page, "#turns li:nth-child(2)");
  await until(page, hasCountedUp);
  const before = await shownGame(page);
  await page.reload();
  await appears(page, "#rack .tile");
  await until(page, hasCountedUp);
  expect(await shownGame(page)).toEqual(before);

  while (!(await isOver(page))) await playHint(page);
  const { scores, played } = await finalPoints(page);
  expect(scores[0]).toBeGreaterThanOrEqual(LIMIT);
  expect(scores[1]).toBeGreaterThan(0);
  expect(scores[0] + scores[1]).toBe(played);
}

for (const [engine, open] of Object.entries(ENGINES))
  for (const [home, start] of Object.entries(HOMES))
    test(`${engine}, ${home}: a whole game against a bot, with a reload`, async () => {
      const { setup, stop } = await start();
      try {
        const { page, close } = await open();
        await playWholeGame(page, setup).finally(close);
      } finally {
        await stop();
      }
    });
