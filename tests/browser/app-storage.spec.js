// A second tab, and what the app says when its storage or its worker fails.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { adapt, seed } from "./support/app.js";
import { audit } from "./support/audit.js";
import { launchOptions, WHOLE_BROWSER } from "./support/chromium.js";
import { Table } from "./support/table.js";
import { test as base, expect } from "./support/test.js";

const SQLITE = "SQLite format 3";
/** Where SQLite's header holds the version of our format. */
const VERSION_OFFSET = 63;

const test = base.extend({
  /** Opens a page of a browser with these preferences, and with its back-forward cache on. */
  browserWith: async ({ site }, use, testInfo) => {
    let context;
    await use(async (preferences = {}) => {
      const profile = testInfo.outputPath("profile");
      mkdirSync(join(profile, "Default"), { recursive: true });
      writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(preferences));
      const ignoreDefaultArgs = ["--disable-back-forward-cache"];
      const options = { ...launchOptions, ignoreDefaultArgs, baseURL: site.url, locale: "ru-RU" };
      context = await chromium.launchPersistentContext(profile, {
        ...options,
        executablePath: WHOLE_BROWSER,
      });
      await seed(context);
      return adapt(await context.newPage());
    });
    await context?.close();
  },
});

const halt = (page) => page.getByRole("alertdialog");
const press = (place, name) => place.getByRole("button", { name, exact: true }).click();

async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path());
}

/** Sets one byte in the stored file, from a page that does not open it. */
async function spoil(page, offset) {
  await page.goto("/credits");
  await page.evaluate(async (offset) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const opening = indexedDB.open((await indexedDB.databases())[0].name);
    await done(opening);
    const blocks = opening.result.transaction("blocks", "readwrite").objectStore("blocks");
    const block = (await done(blocks.get(0))).target.result;
    block[offset] = 99;
    blocks.put(block, 0);
    await new Promise((resolve) => blocks.transaction.addEventListener("complete", resolve));
  }, offset);
}

test("a second tab offers to take over, and the first can take it back", async ({
  page,
  context,
  table,
}) => {
  await table.playWord();
  const second = await adapt(await context.newPage());
  await second.goto(page.url());
  await expect(halt(second)).toContainText("Словотека открыта в другой вкладке");
  await audit(second, "the offer to take over");
  await second.keyboard.press("Escape");
  await second.keyboard.press("Escape");
  await expect(halt(second)).toBeVisible();
  // The tab that waits does not slip in while the first goes from page to page.
  await page.reload();
  await table.pass();

  await press(second, "Продолжить здесь");
  await expect(halt(page)).toContainText("Игра перешла в другую вкладку");
  const there = await Table.shownOn(second);
  await expect(there.turns).toHaveCount(2);
  await there.playWord();

  await press(page, "Продолжить здесь");
  await expect(halt(second)).toBeVisible();
  await expect(table.turns).toHaveCount(3);
  await expect(halt(page)).toHaveCount(0);
});

test("with no locks, as over plain HTTP, the older tab cannot write", async ({
  page,
  context,
  site,
}) => {
  const address = site.url.replace("127.0.0.1", "slovoteka.local");
  await page.goto(`${address}hangman.html`);
  await expect(page.locator("#round")).toBeVisible();
  const second = await context.newPage();
  await second.goto(`${address}#data`);
  await expect(second.locator("#offline-state")).toContainText("только по адресу с https");
  await press(page, "Я");
  await expect(halt(page)).toContainText("Игра перешла в другую вкладку");
  await press(page, "Продолжить здесь");
  await expect(halt(page)).toHaveCount(0);
  await press(page, "Я");
  await expect(page.getByRole("button", { name: "Я", exact: true })).toHaveCount(0);
});

test("going back and forth in one tab shows today's games, and no offer", async ({
  browserWith,
}) => {
  const page = await browserWith();
  let offers = 0;
  await page.exposeFunction("noteOffer", () => offers++);
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => document.getElementById("halt") && noteOffer());
    watcher.observe(document, { childList: true, subtree: true });
  });
  await page.goto("./");
  await (await Table.start(page)).playWord();
  for (let round = 0; round < 3; round++) {
    await page.evaluate(() => setTimeout(() => history.go(-2)));
    await expect(page.locator("#unfinished-games li")).toHaveCount(1);
    await page.evaluate(() => setTimeout(() => history.go(2)));
    const table = await Table.shownOn(page);
    await expect(table.turns).toHaveCount(round + 1);
    await table.playWord();
  }
  expect(offers).toBe(0);
});

test("a lock that a left page has kept brings no offer", async ({ page, context, site }) => {
  // As a page does that gets the lock on its way into the back-forward cache.
  const left = await context.newPage();
  await left.goto(`${site.url}credits.html`);
  await left.evaluate(async () => {
    const name = `slovoteka ${new URL(".", location.href).pathname}`;
    await new Promise((held) => {
      const forGood = () => new Promise(held);
      navigator.locks.request(name, forGood).catch(() => Object.assign(window, { hasLost: true }));
    });
  });
  await page.goto("/hangman");
  await expect(page.locator("#round")).toBeVisible();
  await expect.poll(() => left.evaluate(() => window.hasLost)).toBe(true);
});

test("a full device says so, loses nothing, and still gives a backup", async ({ browserWith }) => {
  const page = await browserWith();
  const table = await Table.start(page);
  await table.playWord();
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const trouble = page.locator("#storage-trouble");
  // The browser looks at its quota only now and then.
  await expect(async () => {
    await page.request.post("/api/games", { data: { players: [{}, {}] } });
    await expect(trouble).toContainText("кончилось место", { timeout: 1000 });
  }).toPass({ timeout: 60_000 });

  await page.reload();
  await expect(table.turns).toHaveCount(1);
  await page.locator("#pass").click();
  await page.locator("#just-pass").click();
  await expect(trouble).toContainText("кончилось место");
  await expect(table.turns).toHaveCount(1);
  await audit(page, "a full device");
  const backup = await saved(page, () => press(trouble, "Сохранить копию"));
  expect(backup.includes("Боря")).toBe(true);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await table.pass();
  await page.reload();
  await expect(table.turns).toHaveCount(2);
});

test("a browser that refuses storage is told of, and can play Hangman", async ({ browserWith }) => {
  const page = await browserWith({ profile: { default_content_setting_values: { cookies: 2 } } });
  const faults = [];
  page.on("pageerror", (fault) => faults.push(fault.stack));
  await page.goto("./#data");
  await expect(page.locator("#offline-state")).toContainText("нужен интернет");
  await page.goto("/hangman");
  const trouble = page.locator("#storage-trouble");
  await expect(trouble).toContainText("не даёт этому сайту ничего сохранять");
  await press(page, "Ъ");
  await expect(page.locator("#misses")).toContainText("Ъ");
  const backup = await saved(page, () => press(trouble, "Сохранить копию"));
  expect(backup.includes(SQLITE)).toBe(true);
  await page.locator("#language").click();
  await expect(trouble).toContainText("does not let this site store");
  expect(faults).toEqual([]);
});

test("it asks once to keep the games, and if refused reminds of a backup once", async ({
  page,
  newDevice,
}) => {
  let asked = 0;
  await page.exposeFunction("noteAsking", () => void asked++);
  await page.addInitScript(() => {
    navigator.storage.persist = () => noteAsking();
  });
  const reminder = page.locator("#backup-reminder");
  await page.goto("./");
  await expect(page.locator("#storage-state")).toContainText("может стереть");
  await expect(reminder).toHaveCount(0);
  await (await Table.start(page)).playWord();
  await expect.poll(() => asked).toBe(1);

  await page.goto("./");
  await reminder.getByRole("link", { name: "Сохранить копию" }).click();
  await expect(page.locator("#data-dialog")).toBeVisible();
  await page.reload();
  await expect(page.locator("#storage-state")).toContainText("может стереть");
  await expect(reminder).toHaveCount(0);

  const trusting = await newDevice();
  await trusting.addInitScript(() => {
    navigator.storage.persisted = async () => true;
  });
  await Table.start(trusting);
  await trusting.goto("./");
  await expect(trusting.locator("#storage-state")).toContainText("пока вы не очистите");
  await expect(trusting.locator("#backup-reminder")).toHaveCount(0);
});

test("a newer file is left alone, and can be saved", async ({ page }) => {
  await Table.start(page);
  await spoil(page, VERSION_OFFSET);
  await page.goto("/hangman");
  await expect(halt(page)).toContainText("более новая Словотека");
  const file = await saved(page, () => press(page, "Сохранить файл"));
  expect(file[VERSION_OFFSET]).toBe(99);
  await press(page, "Попробовать ещё раз");
  await expect(page).toHaveURL(/index\.html$/);
  expect((await saved(page, () => press(page, "Сохранить файл"))).equals(file)).toBe(true);
});

test("a damaged file is erased only after it has been saved", async ({ page }) => {
  await Table.start(page);
  await spoil(page, 0);
  await page.goto("./");
  await expect(halt(page)).toContainText("файл повреждён");
  await expect(page.getByRole("button", { name: "Стереть и начать заново" })).toBeDisabled();
  expect((await saved(page, () => press(page, "Сохранить файл"))).includes("Боря")).toBe(true);
  await press(page, "Стереть и начать заново");
  await expect(halt(page)).toHaveCount(0);
  await (await Table.start(page)).playWord();
});

for (const file of ["worker.js", "core_bg.wasm"]) {
  test(`a page whose ${file} did not load says so, and reloads`, async ({ page, context }) => {
    await context.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await page.goto("/hangman");
    await expect(halt(page)).toContainText("Игра остановилась");
    await expect(page.locator("#trouble")).toContainText("Словотека не отвечает");
    await press(page, "Обновить");
    await expect(page.locator("#round")).toBeVisible();
  });
}

/** As a panic does. The timer lets the worker answer the test before it is stopped. */
function breakWorker(page, file) {
  const worker = page.workers().find((worker) => worker.url().endsWith(`/${file}`));
  return worker.evaluate(() => setTimeout(() => dispatchEvent(new Event("unhandledrejection"))));
}

test("a worker that fails in mid-game loses no turn", async ({ page, table }) => {
  await table.playWord();
  await breakWorker(page, "worker.js");
  await press(halt(page), "Обновить");
  await expect(halt(page)).toHaveCount(0);
  await expect(table.turns).toHaveCount(1);
});

test("a hint whose worker did not load fails aloud, and the next one works", async ({
  page,
  context,
}) => {
  await context.route("**/search-worker.js", (route) => route.abort());
  const table = await Table.start(page);
  await table.button("Подсказка").click();
  await expect(table.verdict).toContainText("Что-то пошло не так");
  await context.unroute("**/search-worker.js");
  await table.button("Подсказка").click();
  await expect(table.verdict).toContainText("от клетки");
});

test("a worker that searches is replaced if it fails, and stops with the other", async ({
  page,
  table,
}) => {
  await table.button("Подсказка").click();
  await expect(table.verdict).toContainText("от клетки");
  await breakWorker(page, "search-worker.js");
  await expect.poll(() => page.workers()).toHaveLength(1);
  await table.playWord();
  await table.button("Подсказка").click();
  await expect(table.verdict).toContainText("от клетки");
  expect(page.workers()).toHaveLength(2);

  await breakWorker(page, "worker.js");
  await expect.poll(() => page.workers()).toHaveLength(0);
});
