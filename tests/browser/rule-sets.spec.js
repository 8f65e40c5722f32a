// Choosing rules, and what the table does under them.
import { join } from "node:path";
import { audit } from "./support/audit.js";
import { dragByMouse } from "./support/input.js";
import { ROOT } from "./support/server.js";
import { openOptions, openSetup } from "./support/setup.js";
import { CENTRE, Table } from "./support/table.js";
import { expect, LAPTOP, PHONE, test } from "./support/test.js";

/** Ten tiles А and ten stars, so that both racks hold some of each. */
const STARRY = 'base = "erudit"\nblanks = 10\ntiles = [{ letter = "А", count = 10, value = 1 }]\n';
const houseRule = (page, name) => page.locator(`#house-rules [name="${name}"]`);

function upload(page, buffer) {
  return page
    .locator("#rules-file")
    .setInputFiles({ name: "дача.toml", mimeType: "text/plain", buffer });
}

async function startWith(page, rules) {
  await page.goto("/new");
  await upload(page, Buffer.from(rules));
  await expect(page.locator("#file-preset")).toBeChecked();
  await page.locator("#start").click();
  return Table.shownOn(page);
}

test("the switches, the limit and the rules text follow the chosen preset", async ({ page }) => {
  await openSetup(page);
  await expect(page.locator("#limited")).toBeChecked();
  await expect(houseRule(page, "strict")).toBeHidden();
  await page.getByText("Эрудит из коробки").click();
  await expect(page.locator("#limited")).not.toBeChecked();
  await page.locator("#house-rules").getByText("Домашние правила").click();
  await expect(houseRule(page, "full_rack_bonus")).toHaveValue("15");
  await houseRule(page, "full_rack_bonus").fill("27");
  await houseRule(page, "strict").check();
  await page.reload();
  await openOptions(page);
  await expect(page.locator("#house-changes")).toContainText("2");
  await page.locator("#house-rules").getByText("Домашние правила").click();
  await audit(page, "setup");
  await page.locator("#show-rules").click();
  await expect(page.getByRole("dialog")).toContainText("27 очков");
  await page.keyboard.press("Escape");
  await page.locator("#start").click();
  const rules = await (await Table.shownOn(page)).api("/rules");
  expect(rules).toMatchObject({ name: "erudit", switches: { strict: true, full_rack_bonus: 27 } });

  await page.goto("/rules");
  await page.getByRole("link", { name: "Эрудит из коробки" }).click();
  await expect(page.locator("main")).toContainText("131");
});

test("an English browser starts on the English rules", async ({ newDevice }) => {
  const page = await newDevice({ locale: "en-GB" });
  await page.goto("/new");
  await expect(page.locator("#presets :checked")).toHaveValue("scrabble-en");
  await expect(page.locator("#word-list")).toContainText("English");
});

test("a rule file loads in each of Notepad's encodings, and a mistake names its line", async ({
  page,
}) => {
  await openSetup(page);
  const text = `\uFEFF${STARRY}`;
  const windows1251 = Buffer.from(STARRY.replace("А", "\xC0"), "latin1");
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
    windows1251,
  ]) {
    await page.getByText("Простой Эрудит", { exact: true }).click();
    await upload(page, bytes);
    await expect(page.locator("#file-preset")).toBeChecked();
  }
  await expect(houseRule(page, "full_rack_bonus")).toHaveValue("15");
  await upload(page, Buffer.from('base = "erudit"\r\n\r\nrack = 11'));
  await expect(page.locator("#rules-trouble")).toContainText(/3.*rack/);
});

test("a private rack shows only between its player's word and their turn", async ({ page }) => {
  const table = await startWith(page, 'base = "scrabble-ru"');
  const [ready, tiles] = [page.locator("#ready"), page.locator(".tile")];
  await expect(ready).toContainText("Игрок 1");
  await expect(tiles).toHaveCount(0);
  await expect(page.locator("#bag")).toBeDisabled();
  await audit(page, "cover");
  await ready.click();
  await page.locator("#bag").click();
  await expect(table.dialog).toContainText("В мешке: 90. У соперников: 7.");
  await audit(page, "unseen tiles");
  await page.keyboard.press("Escape");
  await table.pass();
  await expect(ready).toContainText("Игрок 2");
  await expect(tiles).toHaveCount(0);
  await ready.click();
  await expect(table.slots).toHaveCount(7);
  await page.reload();
  await expect(ready).toBeVisible();
  await expect(tiles).toHaveCount(0);
});

test.describe("with stars", () => {
  test.use({ serveOptions: ["--words", join(ROOT, "tests/browser/fixtures/runs-of-a.txt")] });

  test("a star is given its letter, and can be taken for the real one", async ({ page }) => {
    const table = await startWith(page, STARRY);
    await page.locator("#ready").click();
    await dragByMouse(table.tile("★"), table.square(CENTRE));
    await table.dialog.getByRole("button", { name: "А", exact: true }).click();
    await table.square({ row: 7, col: 8 }).click();
    await page.keyboard.press("Shift+F");
    await expect(page.locator("#board .laid.blank")).toHaveCount(2);
    await table.confirm({ word: "АА", points: 0 });

    await page.locator("#ready").click();
    await table.lay([{ ...CENTRE, letter: "А" }]);
    await expect(table.slots).toHaveCount(8);
    await table.square(CENTRE).click();
    await expect(table.slots).toHaveCount(7);
    await table.lay([{ ...CENTRE, letter: "А" }]);
    await page.reload();
    await page.locator("#ready").click();
    await table.slots.nth(7).click();
    await table.square({ row: 7, col: 9 }).click();
    await page.keyboard.press("f");
    await table.confirm({ word: "ААА", points: 1 });
    expect((await table.api()).board[7]).toBe(".......Ааа.....");
    await page.locator("#ready").click();
    await table.pass();
    await page.locator("#ready").click();
    await expect(table.slots.locator(".tile")).toHaveCount(7);
  });

  test("strict play gives no verdict, and a non-word loses the turn", async ({ page }) => {
    const table = await startWith(
      page,
      `${STARRY}[switches]\nstrict = true\nswap_needs = 7\nleftovers_count = true`,
    );
    await page.locator("#ready").click();
    await table.type({ word: "ААААААА", start: { ...CENTRE, direction: "across" } });
    await expect(table.verdict).toContainText(/ААААААА — \d+.*проверятся после хода/);
    await table.takeTurn(() => table.play.click());
    await expect(table.verdict).toContainText("Игрок 1 теряет ход");
    await page.locator("#ready").click();
    await page.locator("#pass").click();
    await page.locator("#swap-rack .slot").first().click();
    await expect(page.locator("#swap-barred")).toContainText("не меньше 7, а осталось 6");
    await expect(page.locator("#swap")).toBeDisabled();
    await table.takeTurn(() => page.locator("#just-pass").click());
    for (let turn = 0; turn < 2; turn++) {
      await page.locator("#ready").click();
      await expect(table.laid).toHaveCount(0);
      await table.pass();
    }
    await expect(page.locator("#standings")).toContainText(/−\d/);
  });
});

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`the largest board and rack need no scrolling on a ${name}`, async ({ newDevice }) => {
    const page = await newDevice(device);
    const board = `${".".repeat(21)}\n`.repeat(21);
    const table = await startWith(page, `base = "erudit"\nrack = 10\nboard = """\n${board}"""`);
    await page.locator("#ready").click({ scroll: "none" });
    await expect(table.slots).toHaveCount(10);
    for (const part of ["#bag", "#board", "#rack", "#play"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  });
}
