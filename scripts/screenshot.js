// Makes the pictures in docs/images by playing everyday words through the real pages.
// Usage: node scripts/screenshot.js [BINARY]. Needs pngquant and what `scripts/test browser` installs.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";

/** @import {Page} from "@playwright/test" */
/** @typedef {{row: number, col: number, letter: string}} Tile */

const ROOT = join(fileURLToPath(import.meta.url), "../..");
const PHONE = { width: 390, height: 760 };
const PLAYERS = ["Аня", "Боря"];
const TURNS = 13;
const GUESSES = "ОАЕНТР";
const CENTRE = 7;
const SECRETS = readFileSync(join(ROOT, "crates/lexicon/data/ru-secrets.tsv"), "utf8");
const WORDS = SECRETS.match(/^\p{L}+(?=\t)/gmu) ?? [];

/** Every way to lay a word from the rack through the centre or an old tile. @param {string[]} board @param {string} rack */
function* trials(board, rack) {
  const old = board.flatMap((line, row) => [...line].map((letter, col) => ({ row, col, letter })));
  const taken = old.filter(({ letter }) => letter !== ".");
  const anchors = taken.length > 0 ? taken : [{ row: CENTRE, col: CENTRE, letter: "" }];
  for (const word of WORDS) {
    for (const { row, col, letter } of anchors) {
      const shared = letter ? word.indexOf(letter) : Math.floor(word.length / 2);
      const fits = [...word].every(
        (each) => word.split(each).length <= (rack + letter).split(each).length,
      );
      if (shared < 0 || !fits) continue;
      const offsets = [...word].map((each, place) => ({ letter: each, offset: place - shared }));
      const fresh = offsets.filter(({ offset }) => offset !== 0 || !letter);
      yield fresh.map(({ letter, offset }) => ({ row, col: col + offset, letter }));
      yield fresh.map(({ letter, offset }) => ({ row: row + offset, col, letter }));
    }
  }
}

/** The longest play that the server accepts, asked for as the owner. @param {Page} page */
async function choosePlay(page) {
  const api = page.url().replace("/games/", "/api/games/");
  const state = await (await page.request.get(api)).json();
  const plays = [...trials(state.board, state.players[state.to_move].rack)];
  for (const play of plays.sort((a, b) => b.length - a.length)) {
    const verdict = await (await page.request.post(`${api}/preview`, { data: { play } })).json();
    if (verdict.play) return play;
  }
  return null;
}

/** @param {Page} page */
async function swapRack(page) {
  await page.locator("#pass").click();
  for (const tile of await page.locator("#swap-rack button").all()) await tile.click();
  await page.locator("#swap").click();
}

/** @param {Page} page @param {Tile[]} tiles */
async function lay(page, tiles) {
  const previewed = page.waitForResponse(
    (response) =>
      response.url().endsWith("/preview") &&
      response.request().postDataJSON().play.length === tiles.length,
  );
  for (const { row, col, letter } of tiles) {
    await page.locator("#rack button", { hasText: letter }).first().click();
    await page.locator(`#board [data-row="${row}"][data-col="${col}"]`).click();
  }
  await previewed;
}

/** @param {Page} page @param {string} ownerLink */
async function playErudit(page, ownerLink) {
  await page.goto(ownerLink);
  await page.goto(new URL("/new", ownerLink).href);
  for (const [seat, name] of PLAYERS.entries())
    await page.locator("input.name").nth(seat).fill(name);
  await page.locator("#start").click();
  await page.locator("#rack button").first().waitFor();
  for (let turn = 0; ; turn++) {
    const play = await choosePlay(page);
    if (play) await lay(page, play);
    if (play && turn >= TURNS) break;
    await (play ? page.locator("#play").click() : swapRack(page));
    await page.locator("#turns > li").nth(turn).waitFor({ state: "attached" });
  }
}

/** @param {Page} page */
async function playHangman(page) {
  await page.goto(new URL("/hangman", page.url()).href);
  for (const letter of GUESSES) {
    const key = page.getByRole("button", { name: letter, exact: true });
    await key.click();
    await key.waitFor({ state: "detached" });
  }
}

/** @param {Page} page */
async function shoot(page) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  return page.screenshot({ animations: "disabled" });
}

/** Sets screens side by side, each in a phone's frame. @param {Page} page @param {Buffer[]} screens */
async function frame(page, screens) {
  const style = "margin: 8px; border: 8px solid #32271c; border-radius: 28px";
  const phones = screens.map(
    (screen) => `<img style="${style}" src="data:image/png;base64,${screen.toString("base64")}">`,
  );
  await page.setContent(
    `<main style="display: flex; width: fit-content">${phones.join("")}</main>`,
  );
  return page.locator("main").screenshot({ omitBackground: true });
}

/** @param {string} name @param {Buffer} picture */
function save(name, picture) {
  const small = execFileSync("pngquant", ["--strip", "--nofs", "-"], { input: picture });
  writeFileSync(join(ROOT, "docs/images", name), small);
}

const binary = process.argv[2] ?? join(ROOT, "target/debug/slovoteka");
const folder = mkdtempSync(join(tmpdir(), "slovoteka-"));
const options = [
  "--listen",
  "127.0.0.1:0",
  "--no-open",
  "--words",
  "ru",
  "--seed",
  "3",
  "--data-dir",
  folder,
];
const browser = await chromium.launch(launchOptions);
const server = spawn(binary, ["serve", ...options]);
try {
  await once(server.stdout, "data");
  const page = await browser.newPage({
    viewport: { width: 1200, height: 720 },
    locale: "ru-RU",
    reducedMotion: "reduce",
  });
  const ownerLink = execFileSync(binary, ["owner-link", "--data-dir", folder], {
    encoding: "utf8",
  });
  await playErudit(page, ownerLink.trim());
  save("table.png", await shoot(page));
  await page.setViewportSize(PHONE);
  const table = await shoot(page);
  await playHangman(page);
  save("phones.png", await frame(await browser.newPage(), [table, await shoot(page)]));
} finally {
  server.kill();
  await Promise.all([once(server, "exit"), browser.close()]);
  rmSync(folder, { recursive: true });
}
