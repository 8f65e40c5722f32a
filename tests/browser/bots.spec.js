// Playing against bots, and taking hints.
import { join } from "node:path";
import { audit } from "./support/audit.js";
import { expectInView, sitDown } from "./support/party.js";
import { ROOT } from "./support/server.js";
import { Table } from "./support/table.js";
import { expect, SMALL_PHONE, test } from "./support/test.js";

async function startWith(page, setup) {
  const response = await page.request.post("/api/games", { data: { hints: true, ...setup } });
  const { id, token } = await response.json();
  await page.goto(`/games/${id}#host=${token}`);
  return Table.shownOn(page);
}

/** Takes the steps of a hint that are left, and gives the hint. */
async function takeWholeHint(table) {
  for (;;) {
    const { hint } = await table.api();
    if (hint?.play || hint?.place === null) return hint;
    const before = await table.verdict.textContent();
    await table.button("Подсказка").click();
    await expect(table.verdict).not.toHaveText(before);
  }
}

test.describe("on a phone", () => {
  test.use(SMALL_PHONE);

  test("one person reaches a bot in two taps, takes a hint and sees both turns", async ({
    page,
  }) => {
    await page.goto("/");
    await page.locator("#choices a").first().tap();
    await expectInView(page, "#start-solo");
    await audit(page, "setup");
    await page.getByRole("button", { name: "Играть с ботом" }).tap();
    const table = await Table.shownOn(page);
    await expect(table.players.nth(1).locator(".player-name")).toHaveText(/бот.*Новичок/);

    await table.button("Подсказка").tap();
    await expect(table.verdict).toContainText("от клетки");
    const { place } = (await table.api()).hint;
    await expect(table.square(place)).toHaveAttribute("data-hinted", place.direction);
    await table.button("Подсказка").tap();
    await expect(table.verdict).toContainText(/\d+ очк/);
    await expect(page.locator(".tile.ghost")).toHaveCount(0);
    const { play } = await takeWholeHint(table);
    await expect(page.locator(".tile.ghost")).toHaveCount(play.tiles.length);
    await audit(page, "hint");
    await table.button("Выложить").tap();
    await table.play.tap();

    await expect(table.turns).toHaveCount(2);
    await expect(table.turns.last()).toContainText("С подсказкой: всё слово");
    const { turns } = await table.api();
    for (const told of [table.verdict, page.locator("#announcer")]) {
      for (const { words, points } of turns)
        await expect(told).toContainText(`${words[0].word}, ${points} `);
    }
    await expectInView(page, "#verdict, #hand-actions .button");

    await table.choose("Отменить последний ход");
    await expect(table.dialog).toContainText(play.words[0].word);
    await table.button("Отменить ход").tap();
    await expect(page.locator("#board .tile:not(.laid, .ghost)")).toHaveCount(0);
  });
});

test("a hint is laid whole, also when it takes a star from the board", async ({ page }) => {
  test.slow();
  const table = await startWith(page, { rules: "erudit", players: [{}, { bot: 1 }] });
  for (let hasTakenStar = false; !hasTakenStar; ) {
    const { board, turns, finished, version } = await table.api();
    expect(finished, "no hint took a star: choose another seed").toBe(false);
    let state = { version };
    for (let step = 0; step < 3; step++)
      state = await table.api("/hints", { version: state.version });
    const { tiles, points } = state.hint.play;
    hasTakenStar = tiles.some(({ row, col }) => board[row][col] !== ".");
    await expect(table.verdict).toContainText("Лучшее из найденного");
    await expect(page.locator("#ready")).toBeHidden();
    await table.button("Выложить").click();
    await expect(table.laid).toHaveCount(tiles.length);
    await table.play.click();
    await expect(table.turns).toHaveCount(turns.length + 2);
    await expect(table.turns.nth(1).locator(".turn-points")).toHaveText(`+${points}`);
  }
});

test.describe("with no word to play", () => {
  test.use({ serveOptions: ["--words", join(ROOT, "tests/browser/fixtures/unplayable.txt")] });

  test("a hint offers to swap", async ({ page }) => {
    const table = await startWith(page, { players: [{}, {}] });
    await table.button("Подсказка").click();
    await expect(table.verdict).toContainText("Хода не нашлось");
    await table.button("К обмену").click();
    await expect(page.locator("#just-pass")).toBeVisible();
  });
});

test("a bot keeps its seat on own devices, and hints can be off", async ({ page, newDevice }) => {
  await page.goto("/new");
  await page.locator("#own-devices").check();
  await page.getByLabel("Кто играет на месте 2").selectOption("3");
  await expect(page.locator("#players")).toContainText("Знает много слов");
  await page.getByLabel("Разрешить подсказки").uncheck();
  await page.locator("#start").click();
  const botSeat = page.locator("#seats li").nth(1);
  await expect(botSeat).toHaveText(/Знаток.*бот/);
  await expect(botSeat.getByRole("button")).toHaveCount(0);

  const link = await page.locator("#open-tv").evaluate(async (tv) => {
    while (!tv.href) await new Promise(requestAnimationFrame);
    return tv.href.replace("?watch", "");
  });
  const phone = await sitDown(await newDevice(SMALL_PHONE), link, "Аня");
  await page.getByRole("button", { name: "Начать игру" }).click();
  const table = await Table.shownOn(phone);
  await expect(phone.locator("#hint")).toBeHidden();
  await phone.locator("#pass").click();
  await phone.locator("#just-pass").click();
  await expect(table.verdict).toContainText(/Аня: Пас.*Знаток: [А-Я]/);
  await table.choose("Предложить закончить");
  await table.button("Закончить").click();
  await expect(phone.getByRole("link", { name: "Разбор партии" })).toHaveAttribute(
    "href",
    /\/replay$/,
  );
});

test("a table of bots alone is refused", async ({ page }) => {
  await page.goto("/new");
  for (const seat of [1, 2]) await page.getByLabel(`Кто играет на месте ${seat}`).selectOption("1");
  await page.locator("#start").click();
  await expect(page.locator("#status")).toContainText("хотя бы один человек");
});
