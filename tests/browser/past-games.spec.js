// The list of games, and replays.
import { join } from "node:path";
import { audit } from "./support/audit.js";
import { create, wonGame } from "./support/games.js";
import { ROOT } from "./support/server.js";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const rows = (page, shelf) => page.locator(`#${shelf}-games li`);

/** The board as the API writes it. */
function shownBoard(page) {
  return page.locator("#board .board-row").evaluateAll((lines) =>
    lines.map((line) => {
      const symbols = [...line.children].map((square) => {
        const letter = square.querySelector(".tile-letter")?.textContent ?? ".";
        return square.querySelector(".blank") ? letter.toLowerCase() : letter;
      });
      return symbols.join("");
    }),
  );
}

async function expectShown(page, { board, players }) {
  await expect(page.locator("#scores b")).toHaveText(players.map(({ score }) => String(score)));
  expect(await shownBoard(page)).toEqual(board);
}

test("a host resumes, replays and deletes a game, and sees no one else's", async ({
  page,
  table,
  home,
}) => {
  const [first, second] = [await table.playWord(), await table.playWord()];
  const { id, turns } = await table.api();
  // In the app every game is the host's own.
  if (home === "server") await create(page);
  await page.goto("/");
  await page.getByRole("link", { name: "Партии" }).click();
  await expect(rows(page, "unfinished")).toHaveText([/Аня.*Боря.*2 хода/]);
  await audit(page, "games");

  await page.getByRole("link", { name: "По ходам" }).click();
  const step = page.locator("#step");
  await button(page, "Следующий ход").click();
  await expect(step).toContainText(`Аня · ${first.word} +${first.points}`);
  await page.keyboard.press("ArrowRight");
  await expect(step).toContainText(`${second.word}: ${turns[1].words[0].arithmetic}`);
  await audit(page, "replay");
  await expect(page).toHaveURL(/#2$/);
  await page.reload();
  await expect(step).toContainText("Ход 2 из 2");
  await page.getByRole("slider").press("ArrowLeft");
  await expect(step).toContainText("Ход 1 из 2");
  await page.locator("#steps button").first().click();
  await expect(page.locator("#board .tile")).toHaveCount(0);

  await page.getByRole("link", { name: "Партии" }).click();
  await page.getByRole("link", { name: "Продолжить" }).click();
  await expect((await Table.shownOn(page)).turns).toHaveCount(2);

  await page.goto("/games");
  await button(rows(page, "unfinished"), "Удалить").click();
  await button(table.dialog, "Отмена").click();
  await button(rows(page, "unfinished"), "Удалить").click();
  await button(table.dialog, "Удалить").click();
  await expect(page.getByText("Партий пока нет")).toBeVisible();
  const memory = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => /tokens|access/.test(key)),
  );
  expect(JSON.stringify(memory)).not.toContain(id);
  const gone = home === "server" ? `/games/${id}` : `/api/games/${id}`;
  expect((await page.request.get(gone)).status()).toBe(404);
});

test("the owner pages through every game, and the menu stays short", async ({ page, server }) => {
  for (let made = 0; made < 23; made++) await create(page);
  await (await create(page)).post("/finish");
  await page.goto(server.ownerLink());
  await expect(rows(page, "unfinished")).toHaveCount(3);
  await page.goto("/games");
  await expect(rows(page, "finished")).toHaveText([/<i>Боря/]);
  await button(rows(page, "unfinished").first(), "Удалить").click();
  await button(page.getByRole("dialog"), "Удалить").click();
  await expect(rows(page, "unfinished")).toHaveCount(19);
  await button(page, "Показать ещё").click();
  await expect(rows(page, "unfinished")).toHaveCount(22);
  await expect(button(page, "Показать ещё")).toHaveCount(0);
});

test("a game shows its board, and whose turn it is or who won", async ({ page, server }) => {
  await page.goto(server.ownerLink());
  const won = await wonGame(page, ["Вера", "Гоша"]);
  await page.goto("/games");
  await expect(page.getByRole("radio", { name: "Законченные", exact: true })).toBeChecked();
  await expect(rows(page, "finished")).toContainText([
    `Вера ${won.points} Гоша 0 Победитель: Вера`,
  ]);
  const drawn = await page.locator(".small-board path").last().getAttribute("d");
  const squares = [...drawn.matchAll(/M(\d+) (\d+)/g)].map(([, col, row]) => `${row} ${col}`);
  const { tiles } = (await won.state()).turns[0];
  expect(squares).toEqual(tiles.map(({ row, col }) => `${row} ${col}`));

  await (await create(page)).post("/finish");
  await (await create(page)).post("/turns", { exchange: "" });
  await create(page, { players: [{}, { bot: 1 }] });
  await page.reload();
  await expect(rows(page, "finished").first()).toContainText("Ничья");
  await page.getByRole("radio", { name: "Незаконченные" }).check();
  await expect(page.locator(".standing:visible")).toHaveText(["Ваш ход", "Ходит <i>Боря"]);
});

test("games are found by a name, or by a word on the board", async ({ page, server }) => {
  await page.goto(server.ownerLink());
  await create(page);
  await create(page, { players: [{ name: "Алёна" }, {}] });
  const { word } = await wonGame(page, ["Вера", "Гоша"]);
  await page.goto("/games");
  const [search, found] = [page.getByRole("searchbox"), page.locator(".game-card:visible")];
  await expect(found).toHaveCount(2);
  await search.fill("алена");
  await expect(found).toHaveText([/Алёна/]);
  await search.fill(word.toLowerCase());
  await expect(found).toHaveText([/Вера/]);
  await search.fill("Вера Алёна");
  await expect(page.getByText("Ничего не нашлось")).toBeVisible();
  await expect(found).toHaveCount(0);
});

test("the list keeps its place after Back, and the menu opens it afresh", async ({
  page,
  server,
}) => {
  await page.goto(server.ownerLink());
  await create(page);
  await (await create(page, { players: [{}, {}] })).post("/finish");
  for (let made = 0; made < 22; made++) await (await create(page)).post("/finish");
  await page.goto("/games");
  const [search, finished] = [page.getByRole("searchbox"), page.locator("#finished-tab")];
  await finished.check();
  await expect(rows(page, "finished")).toHaveCount(20);
  const first = await rows(page, "finished").first().elementHandle();
  await search.fill("аня");
  await first.waitForElementState("hidden");
  await button(page, "Показать ещё").click();
  await expect(rows(page, "finished")).toHaveCount(22);
  const link = rows(page, "finished").nth(20).getByRole("link", { name: "Итоги" });
  await link.scrollIntoViewIfNeeded();
  const scroll = () => page.evaluate(() => scrollY);
  const place = await scroll();
  expect(place).toBeGreaterThan(1000);
  await link.press("Enter");
  await Table.shownOn(page);

  await page.goBack();
  await expect(rows(page, "finished")).toHaveCount(22);
  await expect(finished).toBeChecked();
  await expect(search).toHaveValue("аня");
  await expect.poll(scroll).toBe(place);

  await page.goto("/");
  await page.getByRole("link", { name: "Партии" }).click();
  await expect(rows(page, "unfinished")).toBeVisible();
  await expect(search).toHaveValue("");
});

test("a player cannot delete, and a stranger cannot replay @server", async ({ page }) => {
  const game = await create(page);
  await game.post("/turns", { exchange: "" });
  await page.goto(`/games/${game.id}/replay`);
  await expect(page.getByRole("alert")).toContainText("нет доступа");
  await expect(page.locator("#board")).toBeHidden();

  await page.goto(`/games/${game.id}#token=${game.seats[1].token}`);
  await Table.shownOn(page);
  await page.goto("/games");
  await expect(rows(page, "unfinished")).toHaveCount(1);
  await expect(button(page, "Удалить")).toHaveCount(0);
  await page.getByRole("link", { name: "По ходам" }).click();
  await expect(page.locator("#steps")).toContainText("Аня · Пас");
});

test("a replay tells of a timeout, a take-back and a resignation", async ({ page, server }) => {
  const game = await create(page, { turn_seconds: 5 });
  await game.post("/turns", { exchange: (await game.state()).players[0].rack.slice(0, 2) });
  await game.post("/polls", { ask: "take_back" });
  await page.goto(server.ownerLink());
  await page.goto(`/games/${game.id}`);
  await expect.poll(async () => (await game.state()).turns[0], { timeout: 30_000 }).toBeTruthy();
  await game.post("/resign", { seat: 1 });
  await page.goto(`/games/${game.id}/replay`);
  await expect(page.locator("#step")).toContainText("отменён ход: Аня, Обмен: 2 фишки");
  await expect(page.locator("#steps")).toContainText("Аня · Время вышло");
  await page.keyboard.press("End");
  await expect(page.locator("#step")).toContainText("Соперники сдались");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#step")).toContainText("<i>Боря выходит из игры");
});

test.describe("with stars, strict play and leftovers", () => {
  test.use({ serveOptions: ["--words", join(ROOT, "tests/browser/fixtures/runs-of-a.txt")] });
  const setup = {
    rules_file: 'base = "erudit"\nblanks = 10\ntiles = [{ letter = "А", count = 10, value = 1 }]',
    house_rules: { strict: true, leftovers_count: true, open_racks: true },
  };
  const across = (col, letters) =>
    [...letters].map((letter, index) => ({ row: 7, col: col + index, letter }));

  test("every step shows what the table showed then", async ({ page, server }) => {
    const game = await create(page, setup);
    const states = [await game.state()];
    const take = async (turn) => states.push(await game.post("/turns", turn));
    await take({ play: across(7, states[0].players[0].rack.replaceAll("?", "а")) });
    await take({ play: across(7, "аа") });
    await take({ play: [...across(7, "А"), ...across(9, "а")] });
    while (!states.at(-1).finished) await take({ exchange: "" });
    const last = states.at(-1);
    expect(last.players.some(({ adjustment }) => adjustment < 0)).toBe(true);

    await page.goto(server.ownerLink());
    await page.goto(`/games/${game.id}/replay`);
    const told = [];
    for (const state of states) {
      const players = state.players.map(({ score, adjustment }) => ({ score: score - adjustment }));
      await expectShown(page, { ...state, players });
      told.push(await page.locator("#step").textContent());
      await page.keyboard.press("ArrowRight");
    }
    expect(told[1]).toContain("Не принято: ААААААА");
    expect(told[3]).toContain("Звёздочка с клетки H8");
    await expectShown(page, last);
    await expect(page.locator("#step")).toContainText(/− \d+ за остаток/);
  });
});
