// `kill -9` of the whole browser in mid-play. `SLOVOTEKA_CRASH_ROUNDS=100` makes it the long run.
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { launchOn } from "./support/profile.js";
import { appears, followHint, isOver, shownTurns, startSolo } from "./support/solo.js";
import { expect, test } from "./support/test.js";

const ROUNDS = Number(process.env.SLOVOTEKA_CRASH_ROUNDS ?? 4);
/** Then a new game begins, well before the bag runs out. */
const TURNS_A_GAME = 14;
const LATEST_KILL_MS = 80;

/**
 * Presses `button`, and kills the browser: the moment that `turns` more are shown, or else after
 * `delay`. Gives the list of turns as it was last shown.
 */
async function playAndKill({ context, page, group }, button, { turns = Infinity, delay }) {
  let shown = await shownTurns(page);
  const [enough, closed] = [shown.length + turns, once(context, "close")];
  let isKilled = false;
  const kill = () => {
    if (!isKilled) isKilled = process.kill(group, "SIGKILL");
  };
  await page.exposeFunction("report", (list) => {
    shown = list;
    if (shown.length >= enough) kill();
  });
  await page.evaluate((button) => {
    const list = document.getElementById("turns");
    const report = () => window.report([...list.children].map((it) => it.textContent).reverse());
    new MutationObserver(report).observe(list, { childList: true });
    setTimeout(() => document.querySelector(button).click());
  }, button);
  if (delay !== undefined) setTimeout(kill, delay);
  await closed;
  return shown;
}

test("a killed browser loses no turn that it has shown", async ({ site }, testInfo) => {
  test.setTimeout((ROUNDS + 1) * 90_000);
  const profile = testInfo.outputPath("profile");
  /** The turns that were shown, by the game's address. */
  const games = new Map();
  const expectKept = async (page, game) => {
    await page.goto(game);
    await appears(page, "#board");
    const shown = games.get(game);
    expect((await shownTurns(page)).slice(0, shown.length)).toEqual(shown);
  };

  let game;
  for (let round = 0; round <= ROUNDS; round++) {
    const browser = await launchOn(profile);
    const { page } = browser;
    try {
      if (round === ROUNDS) {
        for (const address of games.keys()) await expectKept(page, address);
        break;
      }
      if (game) await expectKept(page, game);
      if (!game || games.get(game).length >= TURNS_A_GAME) {
        await startSolo(page, `${site.url}setup.html`);
        game = page.url();
      }
      expect(await isOver(page)).toBe(false);
      const button = await followHint(page);
      // On one's own turn, on the bot's reply, or anywhere around the write.
      const moments = [{ turns: 1 }, { turns: 2 }, { delay: randomInt(LATEST_KILL_MS) }];
      games.set(game, await playAndKill(browser, button, moments[round % moments.length]));
    } finally {
      await browser.context.close();
    }
  }
  const { length } = [...games.values()].flat();
  console.log(`${ROUNDS} kills: ${length} turns shown in ${games.size} games, none lost`);
  expect(length).toBeGreaterThanOrEqual(ROUNDS);
});
