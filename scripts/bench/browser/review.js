// How long the app takes to review a whole game between two bots.
import { withBrowser } from "./common.js";

const RULES = ["scrabble-ru", "erudit", "scrabble-en"];

/** Runs in the page. @param {string} rules */
async function secondsToReview(rules) {
  const api = await window.pageApi();
  const { id } = await api.createGame({ body: { rules, players: [{ bot: 4 }, { bot: 3 }] } });
  while (!(await api.game({ id })).finished)
    await new Promise((resolve) => setTimeout(resolve, 200));
  const started = performance.now();
  await api.review({ id });
  return (performance.now() - started) / 1000;
}

/** @param {import("./common.js").Bench} bench @returns {AsyncGenerator<import("./common.js").Figure>} */
export async function* measure({ site, profile }) {
  for (const rules of RULES) {
    const value = await withBrowser(profile, async ({ page }) => {
      await page.goto(site.url);
      return page.evaluate(secondsToReview, rules);
    });
    yield { name: `App: a whole review under \`${rules}\``, value, unit: "s", target: 30 };
  }
}
