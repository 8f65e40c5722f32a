// Playing against bots, and taking hints.
import { join } from "node:path";
import { audit } from "./support/audit.js";
import { expectInView, sitDown } from "./support/party.js";
import { ROOT } from "./support/server.js";
import { openSetup } from "./support/setup.js";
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

  test("one person reaches a bot in three taps, takes a hint and sees both turns", async ({
    page,
  }) => {
    await page.goto("/");
    await page.locator("#choices a").first().tap();
    await page.getByRole("button", { name: "+ Бот" }).tap({ scroll: "none" });
    await expect(page.locator("#start")).toBeInViewport({ ratio: 1 });
    await audit(page, "setup");
    await page.getByRole("button", { name: "Старт игры" }).tap();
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
    await expect(table.verdict).toContainText(/Остаток: .*Шансы на победу: \d+%/);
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

/** Plays hinted moves through the API until a hint takes a star, and gives that game. */
async function reachStarHint(request) {
  for (let games = 0; games < 10; games++) {
    const data = { rules: "erudit", hints: true, players: [{}, {}] };
    const { id, token } = await (await request.post("/api/games", { data })).json();
    const headers = { Authorization: `Bearer ${token}` };
    let state = await (await request.get(`/api/games/${id}`, { headers })).json();
    const act = async (route, body) => {
      const data = { version: state.version, ...body };
      const response = await request.post(`/api/games/${id}${route}`, { headers, data });
      await expect(response).toBeOK();
      state = await response.json();
    };
    while (!state.finished && !state.stalled) {
      do await act("/hints");
      while (state.hint.place && !state.hint.play);
      const { play } = state.hint;
      if (play?.tiles.some(({ row, col }) => state.board[row][col] !== "."))
        return { id, token, play };
      await act("/turns", play ? { play: play.tiles } : { exchange: "" });
    }
  }
  throw new Error("no hint takes a star");
}

test("a hint that takes a star is laid whole, and is covered with the rack", async ({ page }) => {
  test.slow();
  const { id, token, play } = await reachStarHint(page.request);
  await page.goto(`/games/${id}#host=${token}`);
  const table = await Table.shownOn(page);
  await expect(page.locator("#ready")).toBeVisible();
  await expect(page.locator(".tile.ghost")).toHaveCount(0);
  await page.locator("#ready").click();
  await expect(table.verdict).toContainText(/Лучшее из найденного|Из известных слов/);
  await table.button("Выложить").click();
  await expect(table.laid).toHaveCount(play.tiles.length);
  await table.takeTurn(() => table.play.click());
  await expect(table.turns.first().locator(".turn-points")).toHaveText(`+${play.points}`);
});

test("one person among bots has no cover over a private rack", async ({ page }) => {
  const players = [{ bot: 1 }, { bot: 2 }, {}];
  const table = await startWith(page, { rules: "scrabble-ru", players });
  await expect(table.verdict).toContainText(/Новичок: .* · Любитель: /);
  await expect(table.slots).toHaveCount(7);
  await expect(page.locator("#ready")).toBeHidden();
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

test("a bot keeps its seat on own devices, and hints can be off @server", async ({
  page,
  newDevice,
}) => {
  await openSetup(page);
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

test("a bot has any rating or the players' own, and a child a head start", async ({ page }) => {
  await openSetup(page);
  await page.locator("input.name").first().fill("Аня");
  await page.getByLabel("Кто играет на месте 2").selectOption("rated");
  await page.getByRole("slider", { name: "Рейтинг бота" }).fill("750");
  await expect(page.locator("#players")).toContainText("Рейтинг 750");
  await page.getByRole("button", { name: "+ Бот" }).click();
  await page.getByLabel("Кто играет на месте 3").selectOption("matched");
  await page.getByRole("combobox", { name: "Фора" }).selectOption("Аня");
  await page.getByLabel("Фора в очках").fill("30");
  await page.reload();
  await expect(page.locator("#options-summary")).toContainText("фора: Аня +30");
  await page.locator("#start").click();
  const table = await Table.shownOn(page);
  await expect(table.players.locator(".player-name")).toHaveText([
    /Аня/,
    /Любитель 750/,
    /Ровня 1000/,
  ]);
  await expect(table.players.first().locator(".player-score")).toHaveText("30");
});

test("a table of bots alone is refused", async ({ page }) => {
  await page.goto("/new");
  for (const seat of [1, 2]) await page.getByLabel(`Кто играет на месте ${seat}`).selectOption("1");
  await page.locator("#start").click();
  await expect(page.locator("#status")).toContainText("хотя бы один человек");
});
