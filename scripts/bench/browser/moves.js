// The same searches in the app and in the program, each asked by a page of its own.
import { deepEqual } from "node:assert/strict";
import { median, playHinted, withBrowser } from "./common.js";

const RULES = "scrabble-ru";
const TURNS = 20;
const ROUNDS = 9;

/** Runs in the page. */
async function search({ rules, positions }) {
  const [api, answers, started] = [await window.pageApi(), [], performance.now()];
  for (const position of positions) answers.push(await api.moves({ body: { rules, position } }));
  return { time: performance.now() - started, plays: answers.map(({ plays }) => plays) };
}

/** @param {string[]} board @param {string} rack */
function cgp(board, rack) {
  const rows = board.map((row) => row.replace(/\.+/g, (run) => String(run.length)));
  return `${rows.join("/")} ${rack}/ 0/0 0`;
}

/** @param {import("./common.js").Bench} bench @returns {AsyncGenerator<import("./common.js").Figure>} */
export async function* measure({ site, profile, server }) {
  const [inApp, native] = await withBrowser(profile, async ({ context, page }) => {
    await page.goto(site.url);
    const { states } = await playHinted(page, RULES, TURNS);
    // Two blanks make a search long enough to time. One tile makes it next to nothing, which
    // leaves the cost of asking.
    const withRack = (rack) => ({
      rules: RULES,
      positions: states.map(({ board, players, to_move }) =>
        cgp(board, rack(players[to_move].rack.replaceAll("?", ""))),
      ),
    });
    const [heavy, light] = [withRack((own) => `${own.slice(0, 5)}??`), withRack(() => "А")];
    const homes = [page, await context.newPage()];
    await homes[1].goto(server);

    const rates = homes.map(() => []);
    for (let round = 0; round <= ROUNDS; round++) {
      const found = [];
      for (const [index, home] of homes.entries()) {
        const [whole, asking] = [
          await home.evaluate(search, heavy),
          await home.evaluate(search, light),
        ];
        found.push(whole.plays);
        // The first round builds the word graphs.
        if (round > 0) rates[index].push((states.length * 1000) / (whole.time - asking.time));
      }
      deepEqual(...found);
    }
    return rates.map(median);
  });
  const [name, unit] = ["App: moves with two blanks", "positions/s"];
  yield { name: `${name}, in the browser`, value: inApp, unit };
  yield { name: `${name}, in the program`, value: native, unit };
  const value = inApp / native;
  yield { name: `${name}, against the program`, value, unit: "×", target: 0.6, at_least: true };
}
