// The word finder and the board editor.
import { audit } from "./support/audit.js";
import { expect, SMALL_PHONE, test } from "./support/test.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const square = (page, row, col) => page.locator(`.square[data-row="${row}"][data-col="${col}"]`);
const letters = (page, part) => page.locator(`${part} .tile-letter`);
const cgp = (row, rack) => `15/15/15/15/15/15/15/${row}/15/15/15/15/15/15/15 ${rack}/ 0/0 0`;

async function openEditor(page, preset) {
  await page.goto("/board");
  await expect(page.locator("#board")).toBeVisible();
  await page.getByRole("combobox").selectOption(preset);
}

async function paste(page, line) {
  await button(page, "Текстом…").click();
  await page.locator("#cgp").fill(line);
  await button(page, "Расставить").click();
}

test("a word gets a verdict, and a search is kept in the address", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Словарь", exact: true }).click();
  const [box, summary] = [page.getByRole("searchbox"), page.locator("#summary")];
  const found = page.locator("#found button");
  await box.fill("ежик");
  await expect(summary).toContainText("Да, такое слово есть");
  await expect(found).toHaveText(["ЁЖИК"]);
  await box.fill("ежыг");
  await expect(summary).toContainText("Нет, слова ЕЖЫГ в словаре нет");
  await box.fill("<b>1");
  await expect(summary).toContainText("без цифр");

  await box.fill("к*");
  await expect(found).toHaveCount(200);
  await button(page, "Показать ещё").click();
  await expect(found.nth(200)).toBeFocused();

  await page.getByRole("radio", { name: "Из букв" }).check();
  await box.fill("апельсин");
  await page.getByText("Уточнить поиск").click();
  await page.getByLabel("Букв не меньше").fill("8");
  await expect(found).toHaveText(["АПЕЛЬСИН", "СПАНИЕЛЬ"]);
  await page.reload();
  await expect(found).toHaveText(["АПЕЛЬСИН", "СПАНИЕЛЬ"]);
  await audit(page, "finder");
  await page.getByRole("radio", { name: "Слово" }).check();
  await box.fill("кот");
  await expect(found).toHaveText(["КОТ"]);
  await page.goto("/words?q=кот&pattern=к*&language=xx");
  await expect(found).toHaveText(["КОТ"]);
  await expect(page.getByLabel("Букв не меньше")).toBeHidden();
});

test("a typed position gets its moves, and outlives a reload and a slip", async ({ page }) => {
  await openEditor(page, "scrabble-en");
  await square(page, 7, 7).click();
  await page.keyboard.type("hx");
  await expect(page.locator("#doubts")).toContainText("Нет в словаре: HX.");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Shift+O");
  await page.keyboard.type("me");
  await expect(letters(page, "#board .blank")).toHaveText(["O"]);
  await page.keyboard.press("Tab");
  await page.keyboard.type("retain?zz");
  await expect(letters(page, "#rack")).toHaveText([..."RETAIN★"]);
  await page.locator(".move").first().click();
  await expect(page.locator("#board .laid")).toHaveCount(7);
  await expect(page.locator(".move").first()).toContainText(/Шансы на победу: [6-9]\d%/);
  await page.getByLabel("Очки соперника").fill("250");
  await page.keyboard.press("Enter");
  await expect(page.locator(".move").first()).toContainText(/Шансы на победу: 1?\d%/);
  await page.locator(".move").first().click();
  await audit(page, "editor");
  await button(page, "Выложить").click();
  await expect(letters(page, "#rack")).toHaveCount(0);

  await page.getByRole("combobox").selectOption("erudit");
  await expect(page.getByRole("alert")).toContainText("лишние убраны");
  await page.reload();
  await button(page, "Отменить").click();
  await expect(letters(page, "#board")).toHaveCount(11);
  await button(page, "Очистить").click();
  await expect(letters(page, "#board")).toHaveCount(0);
});

test("a pasted position is read or refused, and a move may take a star", async ({ page }) => {
  await openEditor(page, "erudit");
  await paste(page, "15/15");
  await expect(page.locator("#cgp-status")).toContainText("рядов на поле 2");
  await page.keyboard.press("Escape");
  await paste(page, cgp("7КоТ5", "ОЩИ"));
  await expect(page.locator("#moves-title")).toHaveText("Лучшие из найденных ходов");
  await page.locator(".move").first().click();
  await expect(page.locator(".move-details")).toContainText("Заберите с поля звёздочку: I8");
  await button(page, "Выложить").click();
  await expect(square(page, 7, 8).locator(".tile:not(.blank)")).toBeVisible();
  await expect(page.locator("#board .blank")).toHaveCount(1);
  await expect(page.locator("#board .tile, #rack .tile")).toHaveCount(6);
});

test("a bad rack is advised one swap, and its plays are listed too", async ({ page }) => {
  await openEditor(page, "scrabble-ru");
  await paste(page, cgp("6КОТ6", "ЪЫАРЕСН"));
  await expect(page.locator(".move", { hasText: "Обменять" })).toHaveText([/Ъ.*Остаток.*Шансы/]);
  await expect(page.locator("button.move").first()).toBeVisible();
  await page.getByLabel("Только по очкам").check();
  await expect(page.locator("#moves")).toHaveText(/^(?!.*(Обменять|Шансы)).*очк/);
});

test.describe("on a phone", () => {
  test.use(SMALL_PHONE);

  test("the keypad types down to the edge, and the board stays in sight", async ({ page }) => {
    await openEditor(page, "scrabble-ru");
    const press = async (...keys) => {
      for (const key of keys) await button(page.locator("#keypad"), key).tap();
    };
    await square(page, 12, 7).tap();
    await square(page, 12, 7).tap();
    await expect(page.locator("#keypad")).toBeInViewport({ ratio: 1 });
    await press("К", "звёздочка", "О", "М", "А", "Стереть", "Т");
    await page.locator("#rack").tap();
    await press(..."РЕКА", "звёздочка", "Готово");
    await expect(page.locator("#doubts")).toContainText("центром");
    await page.locator("button.move").last().tap();
    await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, "Выложить")).toBeInViewport();
    await button(page, "Текстом…").tap();
    await expect(page.locator("#cgp")).toHaveValue(/\/15\/7К7\/7о7\/7Т7 РЕКА\?\/ /);
  });
});
