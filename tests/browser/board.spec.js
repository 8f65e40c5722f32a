// The cursor, the focus and the hint, while tiles are being laid.
import { dragByFinger, dragByMouse, tabTo } from "./support/input.js";
import { CENTRE, Table } from "./support/table.js";
import { expect, LAPTOP, PHONE, test } from "./support/test.js";

const HANDS = [
  { name: "a laptop", device: LAPTOP, drag: dragByMouse, press: (target) => target.click() },
  { name: "a phone", device: PHONE, drag: dragByFinger, press: (target) => target.tap() },
];
const along = (steps) => ({ ...CENTRE, col: CENTRE.col + steps });
const focusedSquare = (page) => page.locator(".square:focus");

async function startWith(page, setup) {
  const response = await page.request.post("/api/games", { data: setup });
  const { id, token } = await response.json();
  await page.goto(`/games/${id}#host=${token}`);
  return Table.shownOn(page);
}

async function pressByKeyboard(target) {
  await tabTo(target);
  await target.page().keyboard.press("Enter");
}

async function passByKeyboard(table) {
  await pressByKeyboard(table.button("Пас / обмен"));
  await pressByKeyboard(table.button("Пас без обмена"));
}

for (const { name, device, drag, press } of HANDS) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test("Enter plays a word that was dragged, or tapped and then shuffled", async ({
      page,
      table,
    }) => {
      const enter = () => page.keyboard.press("Enter");
      const dragged = await table.findMove();
      for (const [count, tile] of dragged.tiles.entries()) {
        await drag(table.tile(tile.letter), table.square(tile));
        await expect(table.laid).toHaveCount(count + 1);
      }
      await table.confirm(dragged, enter);

      const tapped = await table.findMove();
      const first = table.square(tapped.tiles[0]);
      await press(first);
      if ((await first.getAttribute("data-cursor")) !== tapped.start.direction) await press(first);
      for (const { letter } of tapped.tiles) await press(table.tile(letter));
      await expect(focusedSquare(page)).toHaveCount(1);
      await press(table.button("Перемешать фишки"));
      await table.confirm(tapped, enter);
    });

    test("the next tile fills the square that was freed", async ({ table }) => {
      const rack = await table.rack();
      const letters = table.laid.locator(".tile-letter");
      await press(table.square(CENTRE));
      for (const place of [0, 1, 2]) await press(table.slots.nth(place));
      await press(table.square(along(2)));
      await press(table.slots.nth(3));
      await expect(table.square(along(2)).locator(".tile-letter")).toHaveText(rack[3]);

      await press(table.slots.nth(1));
      for (const place of [4, 5]) await press(table.slots.nth(place));
      await expect(letters).toHaveText([rack[0], rack[4], rack[3], rack[5]]);
      await expect(table.square(along(4))).toHaveAttribute("data-cursor", "across");
    });

    test("a tile waits for its square after a meaning, and a cursor can be cleared", async ({
      page,
      table,
    }) => {
      const cursor = page.locator("[data-cursor]");
      await table.playWord();
      await press(table.square(CENTRE));
      await press(table.button("Что значит слово?"));
      await press(table.button("Закрыть"));
      await press(table.slots.first());
      await expect(table.slots.first()).toHaveAttribute("aria-pressed", "true");
      await expect(table.laid).toHaveCount(0);
      const square = table.square({ row: 5, col: 5 });
      await press(square);
      await expect(square.locator(".laid")).toBeVisible();
      await press(square);

      for (const count of [1, 1, 0, 1]) {
        await press(square);
        await expect(cursor).toHaveCount(count);
      }
      await press(table.button("Вернуть все фишки"));
      await expect(cursor).toHaveCount(0);
    });

    test("a hint leaves half a word where it lies", async ({ table }) => {
      await press(table.square(CENTRE));
      for (const place of [0, 1]) await press(table.slots.nth(place));
      for (const told of [/от клетки.*узнать очки/, /увидеть слово/]) {
        await press(table.button("Подсказка"));
        await expect(table.verdict).toHaveText(told);
        await expect(table.laid).toHaveCount(2);
      }
      await press(table.slots.nth(2));
      await expect(table.verdict).not.toContainText("Подсказка");
      await press(table.button("Подсказка"));
      await expect(table.verdict).toHaveText(/увидеть слово/);
      expect((await table.api()).hint.step).toBe(2);

      await press(table.button("Подсказка"));
      await expect(table.button("Выложить")).toBeVisible();
      await expect(table.laid).toHaveCount(3);
      const { play } = (await table.api()).hint;
      await press(table.button("Выложить"));
      await table.confirm({ word: play.words[0].word, points: play.points });
    });

    test("after a pass the focus goes to the board, or to the cover before it", async ({
      page,
    }) => {
      for (const players of [
        [{}, {}],
        [{}, { bot: 1 }],
      ]) {
        const table = await startWith(page, { players });
        await passByKeyboard(table);
        await expect(table.turns.last()).toContainText("Пас");
        await expect(focusedSquare(page)).toHaveCount(1);
      }
      const table = await startWith(page, { rules: "scrabble-ru", players: [{}, { bot: 1 }, {}] });
      await pressByKeyboard(page.locator("#ready"));
      await expect(focusedSquare(page)).toHaveCount(1);
      await passByKeyboard(table);
      await expect(page.locator("#ready")).toBeFocused();
      await expect(page.locator("#ready")).toContainText("Игрок 3");
    });

    test("a button that has done its work hands the focus on", async ({ page, table }) => {
      await table.lay([{ ...CENTRE, letter: (await table.rack())[0] }]);
      await pressByKeyboard(table.button("Вернуть все фишки"));
      await expect(focusedSquare(page)).toHaveCount(1);
      const move = await table.findMove();
      await table.type(move);
      await table.confirm(move, () => pressByKeyboard(table.play));
      await expect(focusedSquare(page)).toHaveCount(1);

      await page.goto("/board");
      await press(table.square(CENTRE));
      await pressByKeyboard(table.button("Готово"));
      await expect(page.locator("#rack")).toBeFocused();
    });

    test("a turn tried again is laid as at the table", async ({ page, table }) => {
      await table.pass();
      const { id, version } = await table.api();
      await table.api("/finish", { version });
      await page.goto(`/games/${id}/replay#1`);
      await press(table.button("Переиграть"));
      await expect(table.slots).toHaveCount(7);
      const rack = await table.rack();
      const square = ({ row, col }) =>
        page.locator(`#puzzle [data-row="${row}"][data-col="${col}"]`);
      await press(square(CENTRE));
      for (const place of [0, 1, 2]) await press(table.slots.nth(place));
      await press(square(along(2)));
      await press(table.slots.nth(3));
      await expect(square(along(2)).locator(".tile-letter")).toHaveText(rack[3]);
      await drag(table.slots.nth(4), square(along(3)));
      await page.keyboard.press("Enter");
      await expect(page.locator("#puzzle .laid")).toHaveCount(4);
      await pressByKeyboard(table.button("К разбору"));
      await expect(page.locator("#step")).toBeFocused();
    });
  });
}

test("an open rack is arranged on its player's card, and the mover's is laid from there", async ({
  table,
}) => {
  const [own, waiting] = [0, 1].map((seat) => table.players.nth(seat).locator(".tile-letter"));
  const [first, ...rest] = await waiting.allTextContents();
  await dragByMouse(waiting.first(), waiting.last());
  await expect(waiting).toHaveText([...rest, first]);
  await dragByMouse(waiting.first(), table.square(CENTRE));
  await dragByMouse(own.last(), table.square(along(1)));
  await expect(table.laid.locator(".tile-letter")).toHaveText([await own.last().textContent()]);
});
