// No screen has an overlapped control, a clipped label, a broken word or a sideways scroll.
import { layoutFaults, SIZES } from "./support/layout.js";
import { linkOn, openLobby } from "./support/party.js";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

/** As long and as wide as a name can be. */
const NAMES = [
  "Ш".repeat(32),
  "ЖЖЖЖЖЖЖЖЖЖ ЮЮЮЮЮЮЮЮЮЮ ЩЩЩЩЩЩЩЩЩЩ",
  "W".repeat(32),
  "MMMMMMMMMMMMMMM WWWWWWWWWWWWWWWW",
];
const PRIVATE_RACKS = { rules: "erudit", house_rules: { open_racks: false } };

/** Judges the page at each size, and lets the test go on. */
async function inspect(page, scene) {
  const faults = new Map();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const fault of await layoutFaults(page, NAMES))
      faults.set(fault, [...(faults.get(fault) ?? []), size.width]);
  }
  expect
    .soft(
      [...faults].map(([fault, widths]) => `${fault} at ${widths}`),
      scene,
    )
    .toEqual([]);
}

/** Judges the dialog that pressing each of `selectors` in turn opens. */
async function inspectDialog(page, ...selectors) {
  for (const selector of selectors) await page.locator(selector).first().click();
  await expect(page.locator("dialog[open]")).toBeVisible();
  await inspect(page, `the dialog of ${selectors.at(-1)}`);
  await page.keyboard.press("Escape");
}

async function post(page, path, data, token) {
  const headers = token && { Authorization: `Bearer ${token}` };
  const response = await page.request.post(path, { data, headers });
  await expect(response).toBeOK();
  return response.json();
}

/** Opens a game of four at one screen. */
async function openGame(page, setup = {}) {
  const players = NAMES.map((name) => ({ name }));
  const game = await post(page, "/api/games", { players, hints: true, ...setup });
  await page.goto(`/games/${game.id}#host=${game.token}`);
  return { id: game.id, table: await Table.shownOn(page) };
}

/** Makes a play for each of two players, and a swap for the third. */
async function playOn(table) {
  const take = async (turn) =>
    table.api("/turns", { version: (await table.api()).version, ...turn });
  for (const _ of [1, 2]) await take({ play: (await table.findMove()).tiles });
  await take({ exchange: (await table.api()).players[2].rack });
  await expect(table.turns).toHaveCount(3);
}

const finish = async (table) => table.api("/finish", { version: (await table.api()).version });

/** Waits until a page has stopped changing, and has led on to another if it is going to. */
async function settle(page) {
  const fallsQuiet = () =>
    new Promise((resolve) => {
      let quiet = setTimeout(resolve, 300);
      new MutationObserver(() => {
        clearTimeout(quiet);
        quiet = setTimeout(resolve, 300);
      }).observe(document.body, { childList: true, subtree: true });
    });
  await expect(() => page.evaluate(fallsQuiet)).toPass();
}

/** What fills the screens that open empty. */
const USES = {
  async setup(page) {
    await page.locator("#add-player").click();
    await page.locator("#add-bot").click();
    for (const [seat, field] of (await page.locator("input.name:visible").all()).entries())
      await field.fill(NAMES[seat]);
  },
  async finder(page) {
    await page.getByRole("searchbox").fill("*ционность");
    await expect(page.locator("#found button").first()).toBeVisible();
  },
  replay: (page) => expect(page.locator(".review-accuracy")).toBeVisible({ timeout: 30_000 }),
  puzzle: (page) => expect(page.locator("#rack")).toBeVisible({ timeout: 30_000 }),
  async player(page) {
    await page.locator("#people a", { hasText: NAMES[0] }).click();
    await expect(page.locator("#profile")).toBeVisible();
  },
};

/** Judges a screen as it opens, with all unfolded, and under each dialog that has its own title. */
async function inspectScreen(page, screen) {
  await inspect(page, screen);
  const unfolded = await page
    .locator("details:not([open])")
    .evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open")));
  if (unfolded.length > 0) await inspect(page, `${screen}, unfolded`);
  for (const dialog of await page.locator("dialog:has(> form > h2:not(:empty))").all()) {
    const id = await dialog.evaluate((it) => it.showModal() ?? it.id);
    await inspect(page, `${screen}, ${id}`);
    await dialog.evaluate((it) => it.close());
  }
}

for (const locale of ["ru-RU", "en-GB"]) {
  test.describe(`in ${locale} everything fits`, () => {
    test.use({ locale });

    test("on every screen", async ({ page, server }) => {
      await page.goto(server.ownerLink());
      await playOn((await openGame(page)).table);
      const { id, table } = await openGame(page);
      await playOn(table);
      await finish(table);
      // Each page carries the address of every `Screen`.
      const { addresses } = JSON.parse(await page.locator("#home").textContent());
      expect(Object.keys(addresses).length).toBeGreaterThan(16);
      for (const [screen, address] of Object.entries(addresses)) {
        await page.goto(address.replace("{id}", id));
        await settle(page);
        await USES[screen]?.(page);
        await inspectScreen(page, screen);
      }
    });

    test("at one screen", async ({ page, server }) => {
      await page.goto(server.ownerLink());
      const { table } = await openGame(page, { points_limit: 1000, turn_seconds: 3600 });
      await playOn(table);
      await inspect(page, "open racks");
      await table.layNonsense();
      await expect(page.locator("#verdict")).toHaveAttribute("data-tone", "bad");
      await inspect(page, "a refusal");
      await inspectDialog(page, "#more");
      await inspectDialog(page, "#pass");
      await inspectDialog(page, "#more", "#menu-resign");
      await inspectDialog(page, "#more", "#menu-words");
      await inspectDialog(page, "button.turn-word");
      await page.locator("#pause").click();
      await expect(page.locator("#standstill")).toBeVisible();
      await inspect(page, "a pause");
      await finish(table);
      await expect(page.locator("#results")).toBeVisible();
      await inspect(page, "the results");
      // A pass on the empty board is sure to have a better move.
      const passed = await openGame(page);
      await passed.table.api("/turns", { version: 1, exchange: "" });
      await finish(passed.table);
      await page.goto(`/games/${passed.id}/replay#1`);
      await expect(page.locator(".review-verdict")).toBeVisible();
      await inspect(page, "a turn in the review");
      await page.locator('[data-key="retry"]').click();
      await inspect(page, "another try at it");

      await openGame(page, { ...PRIVATE_RACKS, total_seconds: 10_800 });
      await inspect(page, "the cover");
      await page.locator("#ready").click();
      await inspect(page, "private racks");
      await inspectDialog(page, "#bag");
    });

    test("on everyone's own device @server", async ({ page, server, newDevice }) => {
      await page.goto(server.ownerLink());
      const link = await openLobby(page, {
        ...PRIVATE_RACKS,
        turn_seconds: 3600,
        pause_when_away: true,
      });
      const code = link.split("#")[1];
      const { id } = await post(page, "/api/join", { code });
      const api = `/api/games/${id}`;
      const seats = [];
      for (const name of NAMES.slice(1))
        seats.push(await post(page, `${api}/seats`, { name }, code));
      const [phone, tv] = [await newDevice({ locale }), await newDevice({ locale })];
      await phone.goto(link);
      await phone.locator("#own-name").fill(NAMES[0]);
      await inspect(phone, "the invitation");
      await phone.keyboard.press("Enter");
      await expect(phone.locator("#seats b")).toHaveCount(4);
      await tv.goto(link.replace("#", "?watch#"));
      await linkOn(tv.locator("#invitation"));
      const inspectAll = async (scene) => {
        for (const [who, each] of Object.entries({ host: page, phone, tv }))
          await inspect(each, `${scene}, for the ${who}`);
      };
      await inspectAll("the lobby");

      await page.locator("#deal").click();
      const [host] = await Promise.all([page, phone, tv].map(Table.shownOn));
      await inspectAll("the deal");
      const { version } = await host.api();
      await post(page, `${api}/polls`, { version, ask: "finish" }, seats[0].token);
      await expect(phone.locator("#poll")).toBeVisible();
      await inspect(phone, "a poll");
      await phone.locator("#vote-no").click();

      const headers = { Authorization: `Bearer ${seats[0].token}` };
      await expect(await page.request.delete(`${api}/seats/0`, { headers })).toBeOK();
      await expect(phone.locator(".player").first()).toContainText(/свободно|free|empty/i);
      await inspectAll("a free seat");
      await post(page, `${api}/seats`, { name: NAMES[1] }, code);
      await finish(host);
      await expect(tv.locator("#results")).toBeVisible();
      await inspectAll("the results");
      await post(page, `${api}/rematch`, {}, seats[1].token);
      await expect(phone.locator("#rematch-call")).toBeVisible();
      await inspect(phone, "the call to a rematch");
      await phone.locator("#rematch-go").click();
      await expect(phone.locator("#standstill")).toBeVisible();
      await inspect(phone, "gathering for a rematch");
      await phone.goto(new URL(`/games/${id}/player`, link).href);
      await expect(phone.locator("#profile")).toBeVisible();
      await inspect(phone, "one's own page");
    });
  });
}

test("each kind of fault is noticed", async ({ page }) => {
  await page.setViewportSize(SIZES[0]);
  await openGame(page);
  expect(await layoutFaults(page, NAMES)).toEqual([]);
  const spoilers = [
    ["#more", "translate: -85vw", "overlapped control: a.button.quiet.back"],
    ["#play", "translate: -100vw", "control off the screen: #play"],
    ["#pass", "flex: 0 0 1rem; overflow: hidden", "clipped label: #pass"],
    [
      "#turn-number",
      "width: 1em; overflow: hidden; text-overflow: ellipsis",
      "clipped label: #turn-number",
    ],
    [".player-name", "white-space: normal", "broken word"],
    ["#players", "width: 110vw", "sideways scroll: html"],
  ];
  for (const [selector, css, fault] of spoilers) {
    // By a style sheet, which outlasts a redrawing.
    await page.evaluate(
      (rule) => {
        document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].replaceSync(rule);
      },
      `${selector} { ${css.replace(/;|$/g, " !important;")} }`,
    );
    expect((await layoutFaults(page, NAMES)).join("\n")).toContain(fault);
  }
});
