// Reviews and GCG files.
import { readFile } from "node:fs/promises";
import { audit } from "./support/audit.js";
import { layOnPuzzle } from "./support/puzzles.js";
import { expect, SMALL_PHONE, test } from "./support/test.js";

const GAME = `#player1 a Аня
#player2 b <i>Боря
>a: АЕКЛОТТ 8G КОТ +8 8
#note <b>Смело</b>
>b: АБВГДЖЗ I8 .ЖЗ +12 12
>a:  (time) -10 -2
`;
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function open(page, text) {
  await page.goto("/games");
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Открыть из файла").click();
  const file = { name: "game.gcg", mimeType: "text/plain", buffer: Buffer.from(text) };
  await (await choosing).setFiles(file);
}

/** The best first word lies on the board in ghost tiles. */
async function expectBestShown(page) {
  const word = await page.locator(".review-rival .replay-word").first().textContent();
  await expect(page.locator("#board .ghost .tile-letter")).toHaveText([...word]);
  return word;
}

test("a file is reviewed, and outlives a reload", async ({ page }) => {
  await open(page, GAME.replace("I8", "J8"));
  await expect(page.getByRole("alert")).toContainText("game.gcg: Строка 5.");
  await open(page, GAME);
  const step = page.locator("#step");
  await expect(page.getByRole("img", { name: /Аня: -2, <i>Боря: 12/ })).toBeVisible();
  await expect(step).toContainText("Партия не доиграна");
  await expect(step.locator(".review-accuracy")).toHaveText(/Аня \d+ <i>Боря \d+/);
  await expect(page.getByRole("img", { name: /Шансы на победу по ходам/ })).toBeVisible();
  await audit(page, "summary");
  await step.getByRole("button", { name: "Ход 1, Аня: КОТ" }).click();
  await expect(step.locator(".review-verdict")).toHaveText(
    /ошибка\. Другой ход даёт на \d+ .*Шансы/i,
  );
  await expect(step).toContainText("<b>Смело</b>");
  await button(page, "Лучший ход").click();
  const word = await expectBestShown(page);
  await audit(page, "best move");
  await page.locator("#board .ghost").first().click();
  await expect(page.getByRole("dialog").getByRole("heading", { name: word })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#board .ghost")).toHaveCount(0);
  await expect(page).toHaveURL(/review(\.html)?#2$/);
  await page.reload();
  await expect(step).toContainText(/Нет в нашем словаре: ТЖЗ\. Другие ходы взяты только/);
  await page.getByLabel("Прятать ответы").check();
  await page.keyboard.press("ArrowLeft");
  await expect(step.locator(".review-rival").first()).toContainText("спрятано");
  await page.keyboard.press("End");
  await expect(step).toContainText("Аня · Штраф за время −10");
});

test("a turn is tried again by keyboard, with the answer hidden until asked", async ({ page }) => {
  await open(page, GAME);
  await page.getByRole("button", { name: "Ход 1, Аня: КОТ" }).click();
  await button(page, "Переиграть").click();
  await expect(page.locator("#step")).toBeHidden();
  await page.goBack();
  await expect(page.locator("#step")).toBeFocused();
  await button(page, "Переиграть").click();
  await expect(page.locator("#step")).toBeHidden();
  const verdict = page.locator("#verdict");
  for (const key of "rjn") await page.keyboard.press(key);
  await expect(verdict).toContainText("КОТ — 8 очков");
  await page.keyboard.press("Enter");
  await expect(verdict).toContainText(/ошибка\. Другой ход даёт/i);
  await audit(page, "puzzle");
  await page.keyboard.press("f");
  await expect(verdict).toContainText("КОТА нет в словаре");
  await button(page, "Ответ").click();
  await expectBestShown(page);
});

test.describe("on a phone", () => {
  test.use(SMALL_PHONE);

  test("an own game is reviewed, solved by tapping and saved", async ({ page, table }) => {
    const { id, version } = await table.api("/turns", { version: 1, exchange: "" });
    const token = await page.evaluate(
      (game) => JSON.parse(localStorage["slovoteka:tokens"])[game],
      id,
    );
    const headers = { Authorization: `Bearer ${token}` };
    await page.request.post(`/api/games/${id}/finish`, { headers, data: { version } });
    const review = await (await page.request.get(`/api/games/${id}/review`, { headers })).json();

    await page.goto(`/games/${id}/replay#1`);
    await button(page, "Переиграть").waitFor();
    const width = await page.locator(".replay-word").evaluateAll((words) => {
      for (const word of words) word.textContent = "ЧЕЛОВЕКОНЕНАВИСТНИЧЕСТВО";
      return document.documentElement.scrollWidth;
    });
    expect(width, "with the longest of words").toBe(SMALL_PHONE.viewport.width);
    await button(page, "Переиграть").tap();
    await layOnPuzzle(page, review.turns[0].judgement.better.play.tiles);
    await button(page, "Проверить").tap();
    await expect(page.locator("#verdict")).toContainText("Лучший ход!");
    await button(page, "К разбору").tap();

    const saving = page.waitForEvent("download");
    await button(page, "Сохранить в GCG").tap();
    expect(await readFile(await (await saving).path(), "utf8")).toMatch(/>Аня: .* - \+0 0\n/);
  });
});

test("a file's last rack opens in the editor, and whoever resigned comes last", async ({
  page,
}) => {
  await open(page, `${GAME}#note (resigned) b\n#rack1 АДЕМ\n`);
  await page.locator("#last").click();
  await expect(page.locator("#step")).toContainText(/1\D+Аня.*2\D+Боря/);
  await page.getByRole("link", { name: "Подобрать ход в последней позиции" }).click();
  await expect(page.locator("#rack .tile-letter")).toHaveText([..."АДЕМ"]);
  await expect(page.locator("#board .tile")).toHaveCount(5);
  await expect(page.locator(".move").first()).toBeVisible();
});

test("a switch holds the players to well-known words", async ({ page }) => {
  await open(page, ">a: АЕИКОРТ 8G КОТ +8 8\n");
  const step = page.locator("#step");
  await expect(step).toContainText("Точность");
  await expect(step).not.toContainText("без редких слов");
  await page.getByLabel("Только известные слова").check();
  await expect(step).toContainText("Оценка без редких слов: a.");
});
