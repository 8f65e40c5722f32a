// What makes the table feel like a game: colours, movement, sound, the results and the TV.
import { audit } from "./support/audit.js";
import { expectInView, linkOn, openLobby, sitDown, startParty } from "./support/party.js";
import { Table } from "./support/table.js";
import { expect, PHONE, TV, test } from "./support/test.js";

const PAIR = ["Аня", "Боря"];

/** Notes each tone, vibration, animation and shown score from now on. */
async function observe(page) {
  await page.evaluate(() => {
    const seen = { tones: [], buzzes: 0, animations: [], scores: [] };
    window.seen = seen;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      seen.tones.push(this.type);
      start.call(this, when);
    };
    navigator.vibrate = () => seen.buzzes++;
    addEventListener("animationstart", (event) => seen.animations.push(event.animationName));
    const score = document.querySelector(".player-score");
    new MutationObserver(() => seen.scores.push(Number(score.textContent))).observe(score, {
      childList: true,
    });
  });
  return () => page.evaluate(() => window.seen);
}

const colourOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

async function finish(table) {
  await table.choose("Закончить игру досрочно");
  await table.button("Закончить").click();
  await expect(table.page.locator("#results")).toBeVisible();
}

test("a chime and a vibration call the next player alone, until switched off @server", async ({
  page,
  newDevice,
}) => {
  const [anya, borya] = (await startParty(page, newDevice, PAIR)).players;
  for (const { slots } of [anya, borya]) await slots.first().press("Shift");
  const [atAnya, atBorya] = [await observe(anya.page), await observe(borya.page)];
  const { tiles } = await anya.playWord();
  const knocks = tiles.map(() => "triangle");
  await expect.poll(atBorya).toMatchObject({ tones: [...knocks, "sine", "sine"], buzzes: 1 });
  await expect.poll(atAnya).toMatchObject({ tones: knocks, buzzes: 0 });

  await anya.button("Партия").click();
  await anya.page.getByLabel("Звук и вибрация").uncheck();
  await anya.page.reload();
  await Table.shownOn(anya.page);
  const silenced = await observe(anya.page);
  await anya.slots.first().press("Shift");
  await borya.playWord();
  await expect(anya.whoseTurn).toHaveText("Ваш ход");
  expect(await silenced()).toMatchObject({ tones: [], buzzes: 0 });
});

test("tiles land, the score counts up, and confetti falls on a win", async ({ page, table }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const seen = await observe(page);
  const { tiles, points } = await table.playWord();
  const count = async (name) => (await seen()).animations.filter((it) => it === name).length;
  await expect.poll(() => count("land")).toBe(tiles.length);
  await expect.poll(() => count("rise")).toBe(1);
  await expect(table.scores.first()).toHaveText(String(points));
  const { scores } = await seen();
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  await finish(table);
  await expect.poll(() => count("fall")).toBeGreaterThan(0);
  await expect(page.locator(".confetti, .gain")).toHaveCount(0);
});

test("with reduced motion nothing moves, and nothing is missing", async ({ page, table }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const seen = await observe(page);
  const { points } = await table.playWord();
  await finish(table);
  expect(await seen()).toMatchObject({ animations: [], scores: [points] });
  await expect(page.locator(".confetti, .gain")).toHaveCount(0);
});

test("a player keeps one colour on the board, on the card and in the results", async ({
  page,
  table,
}) => {
  const [colours, words] = [[], []];
  for (const seat of PAIR.keys()) {
    words.push((await table.playWord()).word);
    colours.push(await colourOf(table.scores.nth(seat), "color"));
    const tile = page.locator("#board .last").first();
    expect(await colourOf(tile, "backgroundImage")).toContain(colours[seat]);
  }
  expect(colours[0]).not.toBe(colours[1]);

  await finish(table);
  await expect(page.getByRole("img", { name: /Аня: \d+, Боря: \d+/ })).toBeVisible();
  for (const [seat, name] of PAIR.entries()) {
    const row = page.locator("#standings tr", { hasText: name });
    await expect(row.locator(".best")).toContainText(words[seat]);
    await expect(row.locator(".total b")).toHaveCSS("color", colours[seat]);
    await expect(page.locator(".chart-player", { hasText: name })).toHaveCSS(
      "color",
      colours[seat],
    );
  }
});

test("the results and the review show a time penalty @server", async ({ page, table }) => {
  const { points } = await table.playWord();
  await finish(table);
  // Earning one takes minutes. The service's own tests do that, on a paused clock.
  const state = await table.api();
  Object.assign(state.players[0], { penalty: 20, score: points - 20 });
  await page.route(`**/api/games/${state.id}`, (route) => route.fulfill({ json: state }));
  await page.route("**/events", (route) => route.abort());
  await page.reload();
  await expect(page.locator("#standings tr", { hasText: "Аня" })).toContainText("−20 за время");
  await page.goto(`/games/${state.id}/replay#2`);
  await expect(page.locator("#step")).toContainText(`${points} − 20 за время = ${points - 20}`);
});

test("swapped tiles are shown to their player, and not to the next", async ({ page }) => {
  const data = { players: [{}, {}], house_rules: { open_racks: false } };
  const { id, token } = await (await page.request.post("/api/games", { data })).json();
  await page.goto(`/games/${id}#host=${token}`);
  const table = await Table.shownOn(page);
  const [ready, returned] = [page.locator("#ready"), page.locator(".turn-returned")];
  await ready.click();
  const [letter] = await table.rack();
  await page.locator("#pass").click();
  await table.dialog.locator(".slot").first().click();
  await table.takeTurn(() => page.locator("#swap").click());
  await expect(returned).toBeEmpty();
  await ready.click();
  await expect(table.slots).toHaveCount(7);
  await expect(returned).toBeEmpty();
  await table.pass();
  await expect(returned).toBeEmpty();
  await ready.click();
  await expect(returned).toHaveText(`В мешок: ${letter}`);
});

test("a bot's open rack keeps its order across a reload", async ({ page }) => {
  const data = { players: [{}, { bot: 1 }] };
  const { id, token } = await (await page.request.post("/api/games", { data })).json();
  await page.goto(`/games/${id}#host=${token}`);
  const table = await Table.shownOn(page);
  await page.locator("#pass").click();
  await page.locator("#just-pass").click();
  await expect(table.turns).toHaveCount(2);
  const rack = table.players.last().locator(".tile-letter");
  const before = await rack.allTextContents();
  await page.reload();
  await expect(rack).toHaveText(before);
});

test("on a phone no premium reads as a letter, and the menu holds language and theme", async ({
  page,
}) => {
  await page.setViewportSize({ ...PHONE.viewport, width: 320 });
  const table = await Table.start(page);
  const shown = await page
    .locator(".premium")
    .evaluateAll((all) =>
      all.map((it) => getComputedStyle(it, "::before").content + it.textContent),
    );
  expect([...new Set(shown)].sort()).toEqual(['""×2', '""×3']);
  await table.button("Партия").click();
  await table.dialog.locator("#theme").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await table.dialog.locator("#language").click();
  await expect(table.whoseTurn).toContainText("Аня");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("cards tell who is away and whose turns are skipped @server", async ({ page, newDevice }) => {
  const party = await startParty(page, newDevice, [...PAIR, "Вера"], { pause_when_away: true });
  const { screen, players } = party;
  const notes = screen.players.locator(".player-note");
  await expect(notes).toHaveCount(0);
  await players[1].page.close();
  await expect(screen.players.nth(1)).toContainText("не в сети");
  const { id } = await screen.api();
  const { host } = await page.evaluate(
    (key) => JSON.parse(localStorage[key]),
    `slovoteka:access:${id}`,
  );
  const headers = { Authorization: `Bearer ${host}` };
  await expect(await page.request.delete(`/api/games/${id}/seats/1`, { headers })).toBeOK();
  await screen.api("/seats/1/fate", { do: "skip" });
  await expect(notes).toHaveText(["пропуск"]);
});

test("a TV shows the QR code, and then fills its screen with the game @server", async ({
  page,
  newDevice,
}) => {
  const link = await openLobby(page);
  const tv = await newDevice(TV);
  // As when the owner allows the local network, which a test must leave closed.
  let reachable = false;
  await tv.route("**/invite", async (route) => {
    const url = route.request().url().replace("slovoteka.local", "127.0.0.1");
    const json = { ...(await (await route.fetch({ url })).json()), reachable };
    await route.fulfill({ json });
  });
  await tv.goto(link.replace("#", "?watch#"));
  expect(await linkOn(tv.locator("#invitation"))).toBe(link);
  const code = tv.getByRole("img", { name: "QR-код ссылки" });
  await expect(code).toBeHidden();
  reachable = true;
  await expect(code).toBeVisible();
  const hosts = await page.locator("#invitation .qr path").getAttribute("d");
  await expect(code.locator("path")).toHaveAttribute("d", hosts);
  expect((await code.boundingBox()).height).toBeGreaterThan(TV.viewport.height / 2);
  await expect(tv.locator("#lobby").getByRole("button")).toHaveCount(0);
  await expectInView(tv, "html, #lobby");
  await audit(tv, "a TV's lobby");

  for (const name of PAIR) await sitDown(await newDevice(), link, name);
  await page.locator("#deal").click();
  await Table.shownOn(tv);
  const [board, log] = await Promise.all(
    ["#board", ".log"].map((it) => tv.locator(it).boundingBox()),
  );
  expect(board.height).toBeGreaterThan(0.96 * TV.viewport.height);
  expect(log.x + log.width - board.x).toBeGreaterThan(0.96 * TV.viewport.width);
  await expectInView(tv, "html, #board, .log");
  await tv.getByRole("button", { name: "Во весь экран" }).click();
  await expect(tv.locator("html:fullscreen")).toBeVisible();
});
