// Each mode of Hangman, played on a phone.
import { fileURLToPath } from "node:url";
import { audit } from "./support/audit.js";
import { expect, SMALL_PHONE, test } from "./support/test.js";

const WORDS = fileURLToPath(new URL("fixtures/rhymes.txt", import.meta.url));
test.use({ ...SMALL_PHONE, serveOptions: ["--words", WORDS] });

// The app takes these words for its built-in ones, and would look for easy ones among them.
test.beforeEach(async ({ context, home }) => {
  if (home === "app")
    await context.addInitScript(() => {
      if (location.protocol === "http:") localStorage.setItem("slovoteka:hangman-level", '""');
    });
});

/** A server's link names a stored list, and the app's holds the words. */
const LINK_MARKS = { server: "#list=", app: "#words=" };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const choose = (page, name) => page.getByRole("link", { name }).click();

async function chooseMode(page, name) {
  await choose(page, "Темы и режимы");
  await choose(page, name);
}

/** Taps letters for as long as the round goes on. */
async function tap(page, letters) {
  for (const letter of letters) {
    await expect(page.locator("#round")).toBeVisible();
    if (await page.locator("#ending").isVisible()) return;
    await button(page, letter).click();
    await expect(button(page, letter)).toHaveCount(0);
  }
}

test("a round, the word of the day and evil mode", async ({ page, server, home }) => {
  const news = page.locator("#news");
  await page.goto(server.url.replace("127.0.0.1", "slovoteka.local"));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await choose(page, "Виселица");
  await tap(page, "ЯО");
  await expect(button(page, "Ю")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("q");
  await expect(news).toContainText("Переключите раскладку");
  await page.dispatchEvent("body", "keydown", { key: "ф" });
  await expect(page.locator(".balloon.spent")).toHaveCount(2);
  await choose(page, "Темы и режимы");
  await page.getByLabel("Яблоня").check();
  await expect(page.locator("#themes"), "a word file has none").toBeVisible({
    visible: home === "app",
  });
  await choose(page, "К игре");
  await expect(page.locator("#misses")).toHaveText("Ошибки: 2 из 7 Я Ф");
  await expect(page.locator(".apple.spent")).toHaveCount(2);
  await audit(page, "a round");
  await button(page, "Буква за ошибку").click();
  await expect(page.locator("#misses")).toContainText("3 из 7");
  await tap(page, "Т");
  await expect(news).toContainText("Вы победили");
  await button(page, "Разбор").click();
  await expect(page.locator("#remarks tbody tr")).toHaveCount(5);
  await page.keyboard.press("Escape");

  await chooseMode(page, "Злой режим");
  await expect(page.locator("#about")).toContainText("подменяет");
  await tap(page, "ОТКРБ");
  await expect(news).toHaveText("Вы победили! Это БОТ. Уже 2 подряд!");

  await chooseMode(page, "Слово дня");
  await expect(page.locator("#about")).toHaveText("Слово дня");
  await tap(page, "АВГДЕЖЗ");
  await page.reload();
  await expect(page.locator("#result")).toHaveText(/^Виселица \d\d\.\d\d\.\d{4}: 🖤{7}$/u);
  await button(page, "Копировать").click();
  await expect(button(page, "Скопировано")).toBeVisible();
  await choose(page, "Темы и режимы");
  await expect(page.locator("#statistics")).toContainText(/3 игры\s+2 победы/);
});

test("neither one tap too many nor a lost request skips the answer", async ({ page, home }) => {
  await page.clock.install({ time: 0 });
  await page.goto("/hangman");
  // Or the leap would time out the call that is under way.
  await page.locator("#round").waitFor();
  await page.clock.pauseAt(3_600_000);
  await tap(page, "АВГДЕЖЗ");
  await expect(page.locator("#ending")).toHaveCSS("pointer-events", "none");
  await page.clock.resume();
  if (home === "server") {
    await page.route("**/api/hangman/rounds", (route) => route.abort(), { times: 1 });
    await button(page, "Следующее слово").click();
    await expect(page.locator("#trouble")).toContainText("Нет связи");
  }
  await button(page, "Следующее слово").click();
  await expect(page.locator("#misses")).toContainText("0 из 7");
});

test("a zoomed page shows the word and every letter at once", async ({ page }) => {
  await page.setViewportSize({ width: 683, height: 384 });
  await page.goto("/hangman");
  for (const part of ["#picture", "#word", "#hint", "#letters"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("a friend's word, here and by a link, and the computer's guess", async ({
  page,
  newDevice,
  home,
}) => {
  await page.goto("/hangman#friend");
  await page.locator("#friend-word").fill("два слова");
  await button(page, "Угадывать здесь").click();
  await expect(page.locator("#trouble")).toContainText("Нужно одно слово");
  await page.getByLabel("Показывать буквы").check();
  await expect(page.locator("#friend-word")).toHaveCSS("-webkit-text-security", "none");
  await page.locator("#friend-word").fill("ш".repeat(64));
  await button(page, "Угадывать здесь").click();
  await expect(page.locator("#word span span")).toHaveCount(64);
  await button(page, "Другое слово").click();
  await expect(page.locator("#friend-word")).toHaveCSS("-webkit-text-security", "disc");
  await page.locator("#friend-word").fill("ш".repeat(64));
  await button(page, "Угадывать здесь").click();
  await tap(page, "АБВГДЕЖ");
  await expect(page.locator("#word-card")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await button(page, "Следующее слово").click();
  await page.locator("#friend-word").fill("ёж");
  await button(page, "Угадывать здесь").click();
  await tap(page, "ЕЖ");
  await expect(page.locator("#news")).toHaveText("Вы победили! Это ЁЖ.");
  await button(page, "Следующее слово").click();
  await page.locator("#friend-word").fill("як");
  await button(page, "Ссылка для друга").click();
  await expect(page.locator(".url")).toContainText(LINK_MARKS[home]);
  const friend = await newDevice();
  await friend.goto(await page.locator(".url").textContent());
  await tap(friend, "ЯК");
  await expect(friend.locator("#news")).toHaveText("Вы победили! Это ЯК.");

  await page.goto("/hangman/computer");
  await page.locator("#length").fill("3");
  await button(page, "Начать").click();
  const news = page.locator("#news");
  await expect(news).toContainText("Есть буква");
  await audit(page, "the computer guesses");
  for (
    let asked = await news.textContent();
    asked.startsWith("Есть");
    asked = await news.textContent()
  ) {
    const place = "РОТ".indexOf(asked["Есть буква ".length]);
    if (place >= 0) await page.locator("#places button").nth(place).click();
    await page.locator("#reply").click();
    await expect(news).not.toHaveText(asked);
  }
  await expect(news).toContainText("Это РОТ!");
  await button(page, "Отменить ответ").click();
  await expect(news).toContainText("Есть буква");
});
