// Hangman on the built-in words, as a child plays it.
import { readFileSync } from "node:fs";
import { audit } from "./support/audit.js";
import { expect, SMALL_PHONE, test } from "./support/test.js";

test.use(SMALL_PHONE);

const THEMED = readFileSync(
  new URL("../../crates/lexicon/data/ru-themes.txt", import.meta.url),
  "utf8",
)
  .split("\n")
  .map((line) => line.split("\t"));
const button = (page, name) => page.getByRole("button", { name, exact: true });
const follow = (page, name) => page.getByRole("link", { name }).click();

/** Asks for the clue, and gives the line of the word that it describes. */
async function askForClue(page) {
  await button(page, "Подсказка").click();
  await expect(button(page, "Буква за ошибку")).toBeVisible();
  const clue = await page.locator("#clue").textContent();
  const [word, theme, level, picture] = THEMED.find((cells) => cells[4] === clue);
  return { word, theme, level, picture };
}

async function type(page, letters) {
  for (const key of letters) await page.dispatchEvent("body", "keydown", { key });
  await expect(page.locator("#ending")).toBeVisible();
}

test("an easy word with its theme and clue, and two children's statistics", async ({ page }) => {
  await page.goto("./");
  await follow(page, "Виселица");
  await expect(page.locator("#about")).not.toBeEmpty();
  const letters = await page.locator("#letters").boundingBox();
  const first = await askForClue(page);
  expect(first.level).toBe("easy");
  await expect(page.locator("#misses")).toContainText("0 из 7");
  expect(await page.locator("#letters").boundingBox()).toEqual(letters);
  await expect(button(page, "Я")).toBeInViewport({ ratio: 1 });
  await type(page, first.word);
  await expect(page.locator(".word-sense")).not.toBeEmpty();
  await expect(page.locator("#word-card")).toContainText(first.picture);
  await audit(page, "a round's end");

  await follow(page, "Темы и режимы");
  await expect(page.locator("#statistics")).toContainText("1 победа подряд");
  await button(page, "+ Новый игрок").click();
  await page.locator("#player-name").fill("<b>Аня");
  await page.keyboard.press("Enter");
  await expect(page.locator("#statistics")).toContainText("не сыграно");
  await audit(page, "the modes");
  await follow(page, "Птицы");
  await expect(page.locator("#about")).toHaveText("<b>Аня · Птицы");
  const second = await askForClue(page);
  expect(second.theme).toBe("birds");
  await type(
    page,
    [..."ЪЭЩФЦЮШЖХЧБГЯЫЗ"].filter((letter) => !second.word.includes(letter)),
  );

  await follow(page, "Темы и режимы");
  await expect(page.locator("#statistics")).toContainText(/1 игра\s+0 побед/);
  await button(page, "Я").click();
  await expect(page.locator("#statistics")).toContainText("1 победа подряд");
});

test("the card after a round has the stress, and credits Wiktionary only for its own", async ({
  page,
}) => {
  const card = page.locator("#word-card");
  await page.goto("/hangman#friend");
  for (const [stressed, links] of [
    ["руче\u0301й", 1],
    ["мя\u0301чик", 0],
  ]) {
    const word = stressed.replace("\u0301", "");
    await page.locator("#friend-word").fill(word);
    await button(page, "Угадывать здесь").press("Enter");
    await expect(page.locator("#letters")).toBeVisible();
    await type(page, word);
    await expect(card.getByRole("heading")).toHaveText(stressed);
    await expect(card.getByRole("link")).toHaveCount(links);
    await page.locator("#next").press("Enter");
  }
});

test("the computer keeps to its word's alphabet when the language is switched", async ({
  page,
}) => {
  await page.goto("/hangman/computer");
  await page.locator("#length").fill("12");
  await button(page, "Начать").click();
  await expect(page.locator("#news")).toContainText("Есть буква");
  await page.locator("#language").click();
  await expect(page.locator("#news")).toHaveText(/^Is there [А-Я]/);
});
