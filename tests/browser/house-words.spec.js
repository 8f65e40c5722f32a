// The page on which the owner keeps and bans words.
import { audit } from "./support/audit.js";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

const shelf = (page, name) => page.locator(`#${name} li span`);
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function open(page, server) {
  await page.goto(server.ownerLink());
  await page.getByRole("link", { name: "Словарь", exact: true }).click();
  await page.getByRole("link", { name: "Домашние слова" }).click();
  await expect(page.locator("#kept-title")).toHaveText("Разрешённые: 0");
}

test("a word is looked up, kept, banned, removed and brought back", async ({ page, server }) => {
  await open(page, server);
  const [search, told] = [page.getByRole("searchbox"), page.locator("#lookup-text")];
  await search.fill("котэ");
  await expect(told).toContainText("КОТЭ — нет в словаре");
  await button(page, "Разрешить").click();
  await expect(told).toContainText("КОТЭ — разрешено");
  await expect(button(page, "Убрать поправку")).toBeFocused();

  await search.fill("еж");
  await expect(told).toContainText("ЁЖ — есть в словаре");
  await button(page, "Запретить").click();
  await expect(shelf(page, "banned")).toHaveText(["ЁЖ"]);
  await expect(shelf(page, "kept")).toHaveCount(0);
  await audit(page, "house words");

  await search.fill("<b>д0м");
  await expect(told).toContainText("«<b>д0м» не годится");
  await expect(button(page, "Разрешить")).toHaveCount(0);

  await search.clear();
  await button(page, "Убрать ЁЖ").click();
  await expect(shelf(page, "banned")).toHaveCount(0);
  await button(page, "Вернуть").click();
  await expect(shelf(page, "banned")).toHaveText(["ЁЖ"]);
  await page.reload();
  await expect(shelf(page, "kept")).toHaveText(["КОТЭ"]);
});

test("a list is pasted, saved and read back, and a bad file loses nothing", async ({
  page,
  server,
}) => {
  await open(page, server);
  const [pasted, report] = [page.locator("#pasted"), page.locator("#import-report")];
  await page.getByText("Импорт и экспорт").click();
  await pasted.fill("котэ, лол\nд0м\n# ban: лес");
  await button(page, "Добавить список").click();
  await expect(report).toContainText(/Принято 3 слова.*Строка 2.*д0м/s);
  await expect(pasted).toHaveValue(/д0м/);

  const picture = { name: "a.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1") };
  await page.locator("#file").setInputFiles(picture);
  await expect(report).toContainText("оказался документом");
  await expect(shelf(page, "kept")).toHaveText(["КОТЭ", "ЛОЛ"]);
  await audit(page, "import");

  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Сохранить в файл" }).click();
  const saved = await (await saving).path();
  for (const word of ["КОТЭ", "ЛОЛ", "ЛЕС"]) {
    await button(page, `Убрать ${word}`).click();
    await expect(page.locator("#undo-text")).toContainText(word);
  }
  await page.locator("#file").setInputFiles(saved);
  await expect(shelf(page, "kept")).toHaveText(["КОТЭ", "ЛОЛ"]);
  await expect(shelf(page, "banned")).toHaveText(["ЛЕС"]);
});

test("a ban reaches a table that is open @server", async ({ page, server, newDevice }) => {
  const table = await Table.start(await newDevice());
  const move = await table.findMove();
  await open(page, server);
  await page.getByRole("searchbox").fill(move.word);
  await button(page, "Запретить").click();
  await expect(shelf(page, "banned")).toHaveCount(1);
  await table.type(move);
  await expect(table.verdict).toHaveAttribute("data-tone", "bad");
  await expect(table.verdict).toContainText(move.word);
});

test("anyone else is told whose page it is @server", async ({ page }) => {
  await page.goto("/house-words");
  await expect(page.locator("main")).toContainText("только хозяин");
  await expect(page.getByRole("searchbox")).toHaveCount(0);
});
