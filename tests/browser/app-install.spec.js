// Getting the app onto a device, and updating it there.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { audit } from "./support/audit.js";
import { BUILT_SITE } from "./support/site.js";
import { Table } from "./support/table.js";
import { expect, PHONE, test } from "./support/test.js";

const MOST_FIRST_VISIT_BYTES = 6_000_000;
const SLOWLY = { timeout: 60_000 };

test.use(PHONE);

const state = (page) => page.locator("#offline-state");
const dataIn = (paths) => paths.flatMap((path) => /^data\/(.+)\.\w+\.zlib/.exec(path)?.[1] ?? []);

async function visit(page) {
  await page.goto("./#data");
  await expect(state(page)).toContainText("Обе игры работают без интернета", SLOWLY);
}

async function keepEverything(page) {
  await page.getByRole("button", { name: /Загрузить всё \(\d,\d МБ\)/ }).click();
  await expect(state(page)).toHaveText("Всё работает без интернета.", SLOWLY);
}

/** The next release in `folder`: its assets, English list and every page have changed. */
function release(folder) {
  cpSync(BUILT_SITE, folder, { recursive: true });
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const [assets] = readdirSync(join(folder, "assets"));
  const [workers] = readdirSync(join(folder, "workers"));
  const list = readdirSync(join(folder, "data")).find((name) => name.startsWith("en.tsv"));
  const moves = [
    [`assets/${assets}`, "assets/next"],
    [`workers/${workers}`, "workers/next"],
    [`data/${list}`, "data/en.tsv.next.zlib"],
  ];
  for (const [from, to] of moves) renameSync(join(folder, from), join(folder, to));
  const moved = (text) => moves.reduce((text, [from, to]) => text.replaceAll(from, to), text);
  let script = moved(read("service-worker.js"));
  const pages = readdirSync(folder).filter((name) => name.endsWith(".html"));
  for (const path of [...pages, "workers/next/data.js"]) {
    const old = read(path);
    writeFileSync(join(folder, path), moved(old));
    script = script.replace(hash(old), hash(moved(old)));
  }
  writeFileSync(join(folder, "service-worker.js"), script);
  return folder;
}

/** Has the browser look for an update, and says what became of it. */
async function lookForUpdate(page) {
  const session = await page.context().newCDPSession(page);
  const listed = once(session, "ServiceWorker.workerVersionUpdated");
  await session.send("ServiceWorker.enable");
  const [{ versions }] = await listed;
  const { versionId } = versions.find(({ status }) => status === "activated");
  const next = await page.evaluateHandle(async () => {
    const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
    return installing ?? waiting ?? active;
  });
  let outcome;
  await expect(async () => {
    outcome = await next.evaluate(({ state }) => state);
    // It may wait for the old worker to fall asleep, which one under a debugger never does.
    if (outcome === "installed") await session.send("ServiceWorker.stopWorker", { versionId });
    expect(outcome).toMatch(/activated|redundant/);
  }).toPass(SLOWLY);
  return outcome;
}

/** The scripts and styles in the cache that are not the next release's. */
function oldFiles(page) {
  return page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const addresses = (await cache.keys()).map(({ url }) => url);
    return addresses.filter((url) => /\/(assets|workers)\/(?!next)/.test(url));
  });
}

const nextRelease = (page) => page.locator('script[src^="assets/next/js/page.js"]');

test("one visit of under 6 MB is enough for both games to start offline", async ({
  page,
  site,
}) => {
  await visit(page);
  await audit(page, "the offline section");
  const bytes = site.sent.reduce((sum, path) => sum + statSync(join(site.folder, path)).size, 0);
  console.log(`A first visit: ${bytes} bytes in ${site.sent.length} responses`);
  expect(bytes).toBeLessThan(MOST_FIRST_VISIT_BYTES);
  expect(dataIn(site.sent).sort()).toEqual(["ru-secrets.tsv", "ru-themes.txt", "ru.tsv"]);
  // What the first move needs comes before anything that is fetched ahead.
  const needed = site.sent.findLastIndex((path) => /\.wasm$|^data\/ru\.tsv/.test(path));
  expect(site.sent.indexOf("service-worker.js")).toBeGreaterThan(needed);

  await site.stop();
  const table = await Table.start(page);
  const { word } = await table.playWord();
  await page.reload();
  await table.button(word).click();
  await expect(table.dialog).toContainText("Этот словарь ещё не загружен");
  await page.goto("./");
  await page.getByRole("link", { name: "Виселица" }).click();
  await expect(page.locator("#round")).toBeVisible();
  await page.locator("#language").click();
  await expect(page.getByText("This dictionary is not on the device yet")).toBeVisible();
});

test("the meanings load when first needed, with progress", async ({ page, context, table }) => {
  const { word } = await table.playWord();
  let letThrough;
  const held = new Promise((resolve) => {
    letThrough = resolve;
  });
  await context.route(/ru-meanings/, (route) => held.then(() => route.continue()));
  await table.button(word).click();
  await expect(page.getByRole("progressbar", { name: "Загружаем значения слов…" })).toBeVisible();
  letThrough();
  await expect(table.dialog.getByRole("listitem").first()).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("keeping everything fails aloud with no network, and then fetches the rest", async ({
  page,
  site,
}) => {
  await visit(page);
  await site.stop();
  await page.locator("#keep-everything").click();
  await expect(state(page)).toContainText("Загрузилось не всё");
  await site.start();
  await keepEverything(page);
  await expect(page.locator("#keep-everything")).toBeHidden();

  await site.stop();
  for (const word of ["КОШКА", "CAT"])
    await expect(await page.request.get("/api/meanings", { params: { word } })).toBeOK();
  await page.goto("/hangman");
  await page.locator("#language").click();
  await expect(page.getByRole("button", { name: "Q", exact: true })).toBeVisible();
});

test("an update leaves an open game alone, and keeps what was offline", async ({
  page,
  context,
  site,
}, testInfo) => {
  await visit(page);
  await keepEverything(page);
  const table = await Table.start(page);
  site.folder = release(testInfo.outputPath("next"));
  site.sent = [];
  expect(await lookForUpdate(page)).toBe("activated");
  expect(dataIn(site.sent)).toEqual(["en.tsv"]);
  await site.stop();

  const other = await context.newPage();
  await other.goto(`${site.url}#data`);
  await expect(other.getByRole("alertdialog")).toBeVisible();
  await expect(nextRelease(other)).toHaveCount(1);
  await expect(state(other)).toHaveText("Всё работает без интернета.", SLOWLY);
  await other.close();

  // Only now does the game load its own release's English list.
  await expect(await page.request.get("/api/meanings", { params: { word: "CAT" } })).toBeOK();
  await table.button("Подсказка").click();
  await expect(table.verdict).toContainText("от клетки");
  await table.playWord();
  await expect(nextRelease(page)).toHaveCount(0);

  await page.reload();
  await expect(nextRelease(page)).toHaveCount(1);
  await expect(table.turns).toHaveCount(1);
  await page.goto("./#data");
  await expect(state(page)).toHaveText("Всё работает без интернета.", SLOWLY);
  await expect(page.locator("#unfinished-games li")).toHaveCount(1);
  expect(await oldFiles(page)).toEqual([]);
});

test("a page whose question an update swallows asks again, and keeps its files", async ({
  page,
  site,
}, testInfo) => {
  await visit(page);
  const before = await oldFiles(page);
  await page.addInitScript(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = () => {
      ServiceWorker.prototype.postMessage = postMessage;
      window.wasSwallowed = true;
    };
  });
  await page.reload();
  await expect.poll(() => page.evaluate(() => window.wasSwallowed)).toBe(true);
  site.folder = release(testInfo.outputPath("next"));
  expect(await lookForUpdate(page)).toBe("activated");
  await expect(state(page)).toContainText("Обе игры работают без интернета");
  await expect(nextRelease(page)).toHaveCount(0);
  expect(await oldFiles(page)).toEqual(before);
});

test("a release with one file of another is not taken", async ({ page, site }, testInfo) => {
  await visit(page);
  site.folder = release(testInfo.outputPath("next"));
  cpSync(join(BUILT_SITE, "table.html"), join(site.folder, "table.html"));
  expect(await lookForUpdate(page)).toBe("redundant");
  await site.stop();
  await page.goto("./");
  await expect(nextRelease(page)).toHaveCount(0);
  await (await Table.start(page)).playWord();
});

test("a cache that was cleared fills again", async ({ page, site }) => {
  await visit(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.goto("/credits");
  await visit(page);
  await site.stop();
  await (await Table.start(page)).playWord();
});

test("the offer to install fits the browser", async ({ page, site, newDevice }) => {
  await page.goto("./#data");
  const session = await page.context().newCDPSession(page);
  const { url, errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(new URL(manifest.start_url, url).href).toBe(site.url);
  for (const { src, sizes } of manifest.icons) {
    const png = readFileSync(join(site.folder, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  await expect(page.locator("#install")).toBeHidden();
  await expect(page.locator("#install-on-ios")).toBeHidden();
  await page.evaluate(() => {
    const prompt = () => Object.assign(window, { wasPrompted: true });
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await page.getByRole("button", { name: "Установить как приложение" }).click();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);

  for (const isInstalled of [false, true]) {
    const phone = await newDevice(PHONE);
    await phone.addInitScript((isInstalled) => {
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
      const match = matchMedia;
      window.matchMedia = (query) => match(isInstalled && /standalone/.test(query) ? "all" : query);
    }, isInstalled);
    await phone.goto("./#data");
    await expect(phone.locator("#storage-state")).toContainText(isInstalled ? "место" : "неделю");
    await expect(phone.getByText("«Поделиться»")).toBeVisible({ visible: !isInstalled });
  }
});

test("the table keeps clear of a notch and a home indicator", async ({ page }) => {
  const [size, insets] = [
    { width: 844, height: 390 },
    { left: 47, right: 47, top: 0, bottom: 21 },
  ];
  await page.setViewportSize(size);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await Table.start(page);
  for (const part of ["#board", "#play", ".back", "#more"]) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    expect(x, part).toBeGreaterThanOrEqual(insets.left);
    expect(x + width, part).toBeLessThanOrEqual(size.width - insets.right);
    expect(y + height, part).toBeLessThanOrEqual(size.height - insets.bottom);
  }
});

test("the language follows the browser and then the switch, and the theme stays", async ({
  site,
  newDevice,
}) => {
  const page = await newDevice({ locale: "en-GB" });
  await page.goto("credits.html?a=1#b", { waitUntil: "commit" });
  await expect(page).toHaveURL(`${site.url}credits.en.html?a=1#b`);
  await page.locator("#theme").click();
  await page.locator("#language").click();
  await expect(page).toHaveURL(`${site.url}credits.html?a=1#b`);
  await page.context().clearCookies();
  await page.goto("index.en.html", { waitUntil: "commit" });
  await expect(page.getByRole("link", { name: "Виселица" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});
