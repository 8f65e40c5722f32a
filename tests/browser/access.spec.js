// Playing with a keyboard, on a small screen, or with poor sight.
import { audit } from "./support/audit.js";
import { tabTo, typeRussian } from "./support/input.js";
import { expectInView } from "./support/party.js";
import { openSetup } from "./support/setup.js";
import { CENTRE, Table } from "./support/table.js";
import { expect, LAPTOP, PHONE, SMALL_PHONE, test } from "./support/test.js";

test("a game is played with the keyboard alone", async ({ page, address }) => {
  const { keyboard } = page;
  const activate = async (role, name) => {
    await tabTo(page.getByRole(role, { name, exact: true }));
    await keyboard.press("Enter");
  };
  await page.goto("/");
  await activate("link", "Играть Эрудит");
  await tabTo(page.getByLabel("Имя игрока 1"));
  await keyboard.type("Аня");
  await keyboard.press("Enter");
  const table = await Table.shownOn(page);

  const [first, second, ...rest] = await table.rack();
  await tabTo(table.slots.first());
  await keyboard.press("Shift+ArrowRight");
  await table.expectRack([second, first, ...rest]);

  const move = await table.findMove();
  await tabTo(table.square(CENTRE));
  await keyboard.press("ArrowLeft");
  await typeRussian(page, move.word);
  await expect(table.square(CENTRE).locator(".tile-letter")).toHaveText(move.word[1]);
  await expect(table.verdict).toContainText(move.word);
  await table.takeTurn(() => keyboard.press("Enter"));

  await activate("button", "Пас / обмен");
  await tabTo(table.dialog.locator(".slot").first());
  await keyboard.press("Space");
  await table.takeTurn(() => activate("button", "Обменять 1 фишку"));

  await activate("button", "Партия");
  await activate("button", "Закончить игру досрочно");
  await activate("button", "Закончить");
  await expect(page.getByRole("region", { name: "Побеждает Аня!" })).toBeFocused();
  await activate("link", "Главное меню");
  await expect(page).toHaveURL(address("/"));
});

for (const device of [LAPTOP, PHONE]) {
  test.describe(`at ${device.viewport.width}×${device.viewport.height}`, () => {
    test.use(device);

    test("four players make a move without scrolling", async ({ page }) => {
      const names = ["Александра Ивановна", "Константин Петрович", "Бабушка Евдокия", "Ян"];
      const table = await Table.start(page, names);
      const expectAllInView = async () => {
        const needed = "#board, #rack .slot, #verdict, #whose-turn, #hand button, .player, .facts";
        await expectInView(page, needed);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          device.viewport.width,
        );
      };
      await expectAllInView();
      for (const _ of names) await table.playWord();
      await table.lay([{ row: 0, col: 0, letter: (await table.rack())[0] }]);
      await expect(table.verdict).toHaveAttribute("data-tone", "bad");
      await expectAllInView();
    });
  });
}

test("at 200% zoom on a laptop every button of a turn is on the screen", async ({ page }) => {
  await page.setViewportSize({ width: 683, height: 384 });
  await Table.start(page, ["Аня", "Боря", "Вера", "Гоша"]);
  await expect(page.locator("#hint")).toBeVisible();
  await expectInView(page, "#board, #rack .slot, #hand-actions .button");
});

test.describe("on a touch screen", () => {
  test.use(PHONE);

  test("the advice is to tap, not to type", async ({ table }) => {
    await expect(table.verdict).toContainText("нажмите на клетку");
  });
});

test("a laptop shows the players, the rules and how to start without scrolling", async ({
  page,
}) => {
  await page.goto("/new");
  await expectInView(page, "#players, #options-summary, #word-list, #start");
});

test("the house rules keep within a small phone's form", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE.viewport);
  await openSetup(page);
  await page.getByText("Домашние правила").click();
  const width = async (part) => (await page.locator(part).boundingBox()).width;
  expect(await width("#house-rules")).toBe(await width("#setup"));
});

test("a laptop's board is lettered and numbered, as hints name its squares", async ({ table }) => {
  const names = (side) =>
    table.page
      .locator(`#board .coordinate.${side}:visible`)
      .evaluateAll((labels) => labels.map(({ dataset }) => dataset.name).join(""));
  expect(await names("top")).toBe("ABCDEFGHIJKLMNO");
  expect(await names("left")).toBe("123456789101112131415");
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme axe finds nothing serious`, () => {
    test.use({ colorScheme });

    test("on the pages around the game", async ({ page, table, server, home }) => {
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await page.goto(server.ownerLink());
      await expect(page.locator("#unfinished")).toBeVisible();
      await audit(page, "menu");
      if (home === "server") {
        await table.button("Выйти из игры").click();
        await audit(page, "quit dialog");
        await page.goto("/no-such-page");
        await audit(page, "no such page");
      }
      await page.goto("/new");
      await page.locator("#add-player").click();
      await expect(page.locator("#word-list")).not.toBeEmpty();
      await audit(page, "setup");
      for (const path of ["/rules", "/credits"]) {
        await page.goto(path);
        await audit(page, path);
      }
    });

    test("at the table", async ({ page, table }) => {
      await table.playWord();
      const move = await table.findMove();
      await table.type(move);
      await expect(table.verdict).toContainText(move.word);
      await audit(page, "table");
      await page.keyboard.press("Escape");
      await table.lay([{ row: 0, col: 0, letter: move.tiles[0].letter }]);
      await expect(table.verdict).toHaveAttribute("data-tone", "bad");
      await audit(page, "refusal", "#hand");
      await table.button("Пас / обмен").click();
      await audit(page, "pass dialog", "dialog[open]");
      await page.keyboard.press("Escape");
      await table.button("Партия").click();
      await audit(page, "game dialog", "dialog[open]");
      await table.button("Закончить игру досрочно").click();
      await expect(table.button("Закончить")).toBeVisible();
      await audit(page, "finish dialog", "dialog[open]");
      await table.button("Закончить").click();
      await expect(page.locator("#results")).toBeVisible();
      await audit(page, "results", "#results");
    });
  });
}
