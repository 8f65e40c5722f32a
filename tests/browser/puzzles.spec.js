// The puzzle of the day, and one's own mistakes.
import { audit } from "./support/audit.js";
import { create, playBestWord } from "./support/games.js";
import { layOnPuzzle } from "./support/puzzles.js";
import { expect, SMALL_PHONE, test } from "./support/test.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test.use(SMALL_PHONE);

async function daily(page) {
  const date = await page.evaluate(() => new Date().toLocaleDateString("sv"));
  const headers = { "Accept-Language": "ru" };
  return (await page.request.get(`/api/puzzle?date=${date}`, { headers })).json();
}

test("the day's puzzle is solved on a second try, and its result spoils nothing", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Задача дня" }).tap();
  await expect(page.locator("#rack .tile")).toHaveCount(7);
  await audit(page, "daily puzzle");
  const { rules, board, rack, answer } = await daily(page);
  const rows = board.map((row) => row.replace(/\.+/g, (run) => run.length));
  const data = { rules: rules.name, position: `${rows.join("/")} ${rack}/ 0/0 0` };
  const { plays } = await (await page.request.post("/api/moves", { data })).json();

  await layOnPuzzle(page, plays[1].tiles);
  await button(page, "Проверить").tap();
  await expect(page.locator("#verdict")).toContainText(/есть ход.*дороже/i);
  await page.locator("#recall").tap();
  await layOnPuzzle(page, answer.tiles);
  await button(page, "Проверить").tap();
  const result = /^Словотека, задача за \d+ [а-я]+\s(⬜|🟨)🟩$/u;
  await expect(page.locator("#result-text")).toHaveText(result);
  await page.reload();
  await expect(page.locator("#result-text")).toHaveText(result);
  await expect(page.locator("#verdict")).toContainText(answer.words[0].word);
  await audit(page, "solved puzzle");
});

test("a mistake returns after its answer was shown, and not after it was solved", async ({
  page,
}) => {
  const game = await create(page, { hints: true, points_limit: 1 });
  await game.post("/turns", { exchange: "" });
  await playBestWord(game);
  await page.goto(`/games/${game.id}#host=${game.token}`);
  await page.getByRole("link", { name: "Разбор партии" }).tap();
  await page.getByRole("link", { name: "Работа над ошибками" }).tap();
  await expect(page.locator("#puzzle-title")).toHaveText("Из партии: Аня");
  await button(page, "Ответ").tap();
  await expect(page.locator("#verdict")).toContainText("будет возвращаться");
  await button(page, "Дальше").tap();
  await button(page, "Мои ошибки: 1").tap();
  await expect(page.locator("#puzzle-title")).toHaveText("Из партии: Аня");

  const data = { tokens: { [game.id]: game.token } };
  const { mistakes } = await (await page.request.post("/api/my-mistakes", { data })).json();
  await layOnPuzzle(page, mistakes[0].answer.tiles);
  await button(page, "Проверить").tap();
  await expect(page.locator("#verdict")).toContainText("Решено!");
  await button(page, "Дальше").tap();
  await expect(page.locator("#puzzle-title")).toHaveText("Задача дня");
  await expect(page.locator("#puzzle-leave")).toBeHidden();
});
