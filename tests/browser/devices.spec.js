// Playing with everyone on their own device.
import { audit } from "./support/audit.js";
import { expectInView, linkOn, sitDown, startParty } from "./support/party.js";
import { openSetup } from "./support/setup.js";
import { CENTRE, Table } from "./support/table.js";
import { expect, SMALL_PHONE, TV, test } from "./support/test.js";

const PAIR = ["Аня", "Боря"];
const TRIO = [...PAIR, "Вера"];
const PRIVATE_RACKS = { house_rules: { open_racks: false } };

test("three phones join by link and finish a game, across a server restart @server", async ({
  page,
  server,
  newDevice,
}) => {
  const limit = 40;
  await openSetup(page);
  await page.getByText("Каждый на своём устройстве").click();
  await page.getByLabel("Сколько очков нужно набрать").fill(String(limit));
  await page.getByRole("button", { name: "Пригласить игроков" }).click();
  const link = await linkOn(page.locator("#invitation"));
  const start = page.getByRole("button", { name: "Начать игру" });
  await expect(start).toBeDisabled();
  const phones = [];
  for (const name of TRIO) phones.push(await sitDown(await newDevice(SMALL_PHONE), link, name));
  expect(await phones[0].evaluate(() => isSecureContext)).toBe(false);
  await expect(page.locator("#seats b")).toHaveText(TRIO);
  await start.click();

  const tables = await Promise.all([...phones, page].map(Table.shownOn));
  const scores = TRIO.map(() => 0);
  let turn = 0;
  for (; Math.max(...scores) < limit; turn++) {
    const seat = turn % TRIO.length;
    await expect(phones[seat]).toHaveTitle(/Ваш ход/);
    await expect(phones[(seat + 1) % TRIO.length]).not.toHaveTitle(/Ваш ход/);
    const move = await tables[seat].findMove();
    await tables[seat].lay(move.tiles);
    if (turn === 1) {
      await server.kill();
      for (const phone of phones)
        await expect(phone.locator("#connection")).toContainText("Нет связи");
      await server.start();
      for (const phone of phones) await expect(phone.locator("#connection")).toBeHidden();
    }
    await tables[seat].confirm(move);
    scores[seat] += move.points;
    for (const table of tables) await expect(table.scores).toHaveText(scores.map(String));
  }
  expect(turn, "the restart fell within the game").toBeGreaterThan(1);
  const winner = TRIO[scores.indexOf(Math.max(...scores))];
  for (const table of tables)
    await expect(table.page.locator("#results-title")).toHaveText(`Побеждает ${winner}!`);
});

test("an offline phone catches up, and keeps the tiles whose squares are still free @server", async ({
  page,
  newDevice,
}) => {
  const { players } = await startParty(page, newDevice, PAIR);
  const [anya, borya] = players;
  const [first, second] = await borya.rack();
  const above = { row: CENTRE.row - 1, col: CENTRE.col };
  await borya.lay([
    { ...CENTRE, letter: first },
    { ...above, letter: second },
  ]);
  await expect(borya.verdict).toContainText(second + first);
  await expect(borya.play).toBeDisabled();
  await borya.page.reload();
  await expect(borya.laid).toHaveCount(2);

  await borya.page.context().setOffline(true);
  await expect(borya.page.locator("#connection")).toContainText("Нет связи");
  const { word } = await anya.playWord();
  await expect(borya.turns).toHaveCount(0);
  await borya.page.context().setOffline(false);
  await expect(borya.turns).toContainText([word]);
  await expect(borya.page.locator("#connection")).toBeHidden();
  await expect(borya.laid).toHaveCount(1);
  await expect(borya.square(above).locator(".laid")).toContainText(second);
});

test("a hidden tab's title tells when the turn comes @server", async ({ page, newDevice }) => {
  const { players } = await startParty(page, newDevice, PAIR);
  await players[1].page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await players[0].pass();
  await expect(players[1].page).toHaveTitle(/Ваш ход/);
});

test("a double tap sends one turn, and a repeat after a lost answer plays nothing @server", async ({
  page,
  newDevice,
}) => {
  const { screen, players } = await startParty(page, newDevice, PAIR);
  const [anya] = players;
  const sent = [];
  await anya.page.route("**/events", (route) => route.abort());
  await anya.page.route("**/turns", async (route) => {
    const { pathname } = new URL(route.request().url());
    const response = await route.fetch({
      url: new URL(pathname, page.url()).href,
      headers: { authorization: route.request().headers().authorization },
    });
    sent.push(response.status());
    await (sent.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await anya.page.reload();
  await anya.lay((await anya.findMove()).tiles);
  // Or the page would find out by itself that the turn was made.
  await anya.page.route(/\/api\/games\/[^/]+$/, (route) =>
    sent.length < 2 ? route.abort() : route.continue(),
  );
  await anya.play.evaluate((button) => [button.click(), button.click()]);
  await expect(anya.verdict).toContainText("Нет связи");
  await anya.play.click();
  await expect(anya.turns).toHaveCount(1);
  await expect(anya.laid).toHaveCount(0);
  await expect(screen.turns).toHaveCount(1);
  expect(sent).toEqual([200, 409]);
});

test("a small phone zooms in under the finger, with the rack and the button in reach @server", async ({
  page,
  newDevice,
}) => {
  const { players } = await startParty(
    page,
    newDevice,
    [...TRIO, "Константин Петрович"],
    PRIVATE_RACKS,
  );
  const [anya] = players;
  await expect(anya.page.locator("#ready")).toBeHidden();
  await expectInView(anya.page, "#board-frame, #rack, #play");
  const move = await anya.findMove();
  const centre = anya.square(CENTRE);
  const small = await centre.boundingBox();
  await centre.tap();
  const large = await centre.boundingBox();
  expect(large.width).toBeGreaterThan(35);
  expect(Math.abs(large.x + large.width / 2 - small.x - small.width / 2)).toBeLessThan(2);
  for (const tile of move.tiles) {
    await anya.tile(tile.letter).tap();
    await expect(anya.square(tile)).toBeInViewport({ ratio: 0.99 });
  }
  await expectInView(anya.page, "#board-frame, #rack, #play");
  await audit(anya.page, "zoomed table");
  await anya.confirm(move, () => anya.play.tap());
  expect((await centre.boundingBox()).width).toBe(small.width);
  await anya.page.setViewportSize({ width: 360, height: 560 });
  await expectInView(anya.page, "#board-frame, #rack, #play");
});

test("the table view shows the game and no private rack, even in a player's browser @server", async ({
  page,
  newDevice,
}) => {
  const { link, players } = await startParty(page, newDevice, PAIR, PRIVATE_RACKS);
  const tv = await newDevice(TV);
  const [joinPage, code] = link.split("#");
  await tv.goto(joinPage);
  await tv.getByLabel("Код приглашения").fill(code.toLowerCase().replace(/^..../, "$& "));
  await tv.getByRole("button", { name: "Открыть" }).click();
  await expect(tv.locator("#no-seat")).toContainText("Свободных мест нет");
  await tv.getByRole("link", { name: "Только смотреть" }).click();
  const view = await Table.shownOn(tv);
  const { word, points } = await players[0].playWord();
  await expect(tv.locator("#last-turn")).toContainText(`${word} Аня, ${points} `);
  await expect(view.scores).toHaveText([String(points), "0"]);
  await expect(tv.locator(".tile")).toHaveCount(word.length);
  await expect(view.play).toBeHidden();
  expect((await tv.locator("#board").boundingBox()).height).toBeGreaterThan(950);
  await expectInView(tv, "html, #board, #players, #hand");
  await audit(tv, "table view");

  await players[1].page.goto(link.replace("#", "?watch#"));
  await Table.shownOn(players[1].page);
  await expect(players[1].page.locator(".tile")).toHaveCount(word.length);
});

test("the clock chosen at setup is shown", async ({ page }) => {
  await openSetup(page);
  await page.getByLabel("Часы").selectOption("3 минуты на ход");
  await page.locator("#start").click();
  await expect(page.getByRole("timer")).toHaveText(/^2:\d\d$/);
  await expect(page.locator("#time-played")).toBeVisible();
});

test("the clock passes when it runs out @server", async ({ page, newDevice }) => {
  const { players } = await startParty(page, newDevice, PAIR, { turn_seconds: 5 });
  await expect(players[1].page.getByRole("timer")).toHaveAttribute("data-tone", "urgent");
  await expect(players[1].turns.last()).toContainText("Аня · Время вышло");
});

test("the rest play on after a resignation, and a rematch takes everyone along @server", async ({
  page,
  newDevice,
}) => {
  const { link, screen, players } = await startParty(page, newDevice, TRIO);
  const [anya, borya, vera] = players;
  const resign = async (table) => {
    await table.choose("Сдаться");
    await table.page.locator("#confirm-yes").click();
  };
  await resign(anya);
  await expect(anya.play).toBeHidden();
  await expect(vera.turns).toHaveText(["Аня сдаётся"]);
  await borya.playWord();
  await resign(borya);
  await expect(page.locator("#results-title")).toHaveText("Побеждает Вера!");

  await vera.button("Реванш").click();
  await borya.button("Перейти к реваншу").click();
  await expect(borya.page).toHaveTitle(/Ваш ход/);
  await anya.page.goto(link);
  await expect(anya.slots).toHaveCount(7);
  const { word } = await borya.playWord();
  for (const table of [screen, anya, vera]) await expect(table.turns).toContainText([word]);
});
