// A second tap never does a second thing.
import { doubleTapper, REST_MS } from "./support/double-tap.js";
import { startParty } from "./support/party.js";
import { Table } from "./support/table.js";
import { expect, LAPTOP, PHONE, test } from "./support/test.js";

/** Tiles, keys and steps are meant to be tapped quickly. The language switch would change the scenes. */
const LEFT_OUT = "#board *, #rack, #rack *, #keypad *, #shuffle, .replay-controls *, #language";
const BUTTONS = `:is(button:enabled, a.button, a.card, summary):visible:not(${LEFT_OUT})`;
/** Of a row of like buttons, such as letters. */
const MOST_ALIKE = 2;
const ATTEMPTS = 4;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const visit = (address, ready) => async (page) => {
  await page.goto(address);
  await page.locator(ready).first().waitFor();
};

async function game(page, setup = {}) {
  const data = { players: [{ name: "Аня" }, { name: "Боря" }], hints: true, ...setup };
  const { id, token } = await (await page.request.post("/api/games", { data })).json();
  await page.goto(`/games/${id}#host=${token}`);
  return Table.shownOn(page);
}

async function playedGame(page) {
  const table = await game(page);
  // At one screen, asking for a word is enough to have it stand, whatever the rack.
  const [{ rack }] = (await table.api()).players;
  const play = [...rack].slice(0, 3).map((letter, at) => ({ row: 7, col: 5 + at, letter }));
  await table.api("/polls", { version: 1, ask: "words", play });
  await expect(table.turns).toHaveCount(1);
  return table;
}

async function finishedGame(page) {
  const table = await playedGame(page);
  const { id } = await table.api("/finish", { version: 2 });
  await page.locator("#results").waitFor();
  return id;
}

async function swapping(page) {
  const table = await game(page, { rules: "scrabble-ru" });
  await page.locator("#ready").click();
  await page.locator("#pass").click();
  await table.dialog.locator(".tile").first().click();
  return table;
}

/** Another game would have other buttons. */
const reviewed = new WeakMap();

/** Each brings the page to the same state whenever it is called. */
const SCENES = {
  menu: async (page) => {
    await game(page);
    await visit("/", "a[href*='games/'], a[href*='table.']")(page);
  },
  setup: visit("/new", "#start"),
  table: async (page) => (await game(page)).layNonsense(),
  cover: (page) => game(page, { rules: "scrabble-ru" }),
  swap: swapping,
  "game's menu": async (page) => (await playedGame(page)).button("Партия").click(),
  results: finishedGame,
  review: async (page) => {
    if (!reviewed.has(page)) reviewed.set(page, await finishedGame(page));
    await page.goto("/credits");
    await visit(`/games/${reviewed.get(page)}/replay`, ".review-accuracy")(page);
  },
  puzzle: async (page) => {
    await page.evaluate(() => localStorage.removeItem("slovoteka:puzzle:ru"));
    await visit("/puzzle", "#rack .tile")(page);
  },
  games: async (page) => {
    await game(page);
    await visit("/games", "main li")(page);
  },
  finder: visit("/words?q=кот", "#found button"),
  editor: async (page) => {
    await page.goto("/board");
    await page.locator("#open-cgp").click();
    await page.locator("dialog textarea").fill(`${"15/".repeat(14)}15 КОТ/ 0/0 0`);
    await page.locator("#load-cgp").click();
    await page.locator(".move").first().click();
  },
  "house words": async (page) => {
    await page.request.post("/api/house-words", { data: { keep: ["ааа", "ббб", "ввв"] } });
    await visit("/house-words", "#kept li")(page);
  },
  hangman: async (page) => {
    await page.evaluate(() => localStorage.removeItem("slovoteka:hangman-key"));
    await visit("/hangman", "#letters button")(page);
  },
  solver: async (page) => {
    await visit("/hangman/computer", "main")(page);
    if (await button(page, "Начать").isVisible()) await button(page, "Начать").click();
    await page.locator("#reply").waitFor();
  },
};

/** The places among `buttons` of those worth tapping. */
function worthTapping(buttons) {
  return buttons.evaluateAll((all, most) => {
    const kind = (it) => it.id || `${it.closest("[id]")?.id} ${it.className}`;
    const isEarly = (it, at) =>
      all.slice(0, at).filter((other) => kind(other) === kind(it)).length < most;
    return all.flatMap((it, at) => (isEarly(it, at) ? at : []));
  }, MOST_ALIKE);
}

for (const [name, enter] of Object.entries(SCENES))
  test.describe(name, () => {
    test.use(["editor", "house words", "solver", "game's menu"].includes(name) ? LAPTOP : PHONE);

    test("a double tap on each button has one effect", async ({ page, server }) => {
      test.slow();
      const doubleTap = await doubleTapper(page);
      page.on("filechooser", () => {});
      await page.goto(server.ownerLink());
      await page.locator("main").waitFor();
      const buttons = async () => {
        // The last tap may still be leading elsewhere.
        await expect(() => page.goto("/credits")).toPass();
        await enter(page);
        const dialog = page.locator("dialog[open]");
        return ((await dialog.count()) > 0 ? dialog : page).locator(BUTTONS);
      };
      const places = await worthTapping(await buttons());
      expect(places.length).toBeGreaterThan(0);
      let judged = 0;
      for (const place of places) {
        let reached = null;
        // A late answer may move a button just as it is aimed at, and then it rightly takes no tap.
        for (let attempt = 0; attempt < ATTEMPTS && !reached?.length; attempt++)
          reached = (await doubleTap((await buttons()).nth(place))) ?? reached;
        // A busy machine may not manage two quick taps, which says nothing of the page.
        if (!reached) continue;
        expect.soft(reached, `button ${place}`).toHaveLength(1);
        judged++;
      }
      expect(judged).toBeGreaterThan(0);
    });
  });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Swap leaves the next rack covered", async ({ page }) => {
    const doubleTap = await doubleTapper(page);
    const table = await swapping(page);
    await doubleTap(table.dialog.locator("button.primary"));
    await expect(table.turns).toHaveCount(1);
    await expect(page.locator("#ready")).toBeVisible();
  });

  /** Brings one button of the results to where another was, and says whether it takes taps. */
  async function takesTapsAfterScroll(page, addedMeanwhile) {
    await finishedGame(page);
    return page.evaluate(async (added) => {
      const [upper, lower] = document.querySelectorAll("#results .actions .button");
      const frame = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      do await frame();
      while (document.querySelector("[data-settling]"));
      scrollBy(0, lower.getBoundingClientRect().y - upper.getBoundingClientRect().y);
      document.body.append(document.createElement(added));
      await frame();
      const { x, y, width, height } = lower.getBoundingClientRect();
      const isReached = lower.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return { hasScrolled: scrollY > 0, isReached };
    }, addedMeanwhile);
  }

  test("a button that is scrolled to takes a tap, though a text comes meanwhile", async ({
    page,
  }) => {
    expect(await takesTapsAfterScroll(page, "p")).toEqual({ hasScrolled: true, isReached: true });
  });

  test("a button takes no tap when the page scrolls as its buttons change", async ({ page }) => {
    const seen = await takesTapsAfterScroll(page, "button");
    expect(seen).toEqual({ hasScrolled: true, isReached: false });
  });

  test("a question that arrives under the finger takes no tap @server", async ({
    page,
    newDevice,
  }) => {
    const { players } = await startParty(page, newDevice, ["Аня", "Боря"]);
    const [anya, borya] = players;
    await anya.page.waitForTimeout(REST_MS);
    // Watched from inside the page, which no busy machine can slow down.
    const takesTaps = anya.page.evaluate(async () => {
      const yes = document.getElementById("vote-yes");
      const frame = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      while (!yes.checkVisibility()) await frame();
      await frame();
      const { x, y, width, height } = yes.getBoundingClientRect();
      return yes.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    await borya.api("/polls", { version: (await borya.api()).version, ask: "finish" });
    expect(await takesTaps).toBe(false);
    await anya.page.locator("#vote-yes").tap();
    await expect(anya.page.locator("#results")).toBeVisible();
  });
});
