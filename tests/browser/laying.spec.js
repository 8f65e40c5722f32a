// Putting tiles on the board, and taking them back.
import { dragByFinger, dragByMouse, typeOnLatinLayout } from "./support/input.js";
import { WORDS } from "./support/moves.js";
import { overhear } from "./support/overhear.js";
import { CENTRE } from "./support/table.js";
import { expect, LAPTOP, PHONE, test } from "./support/test.js";

const HANDS = [
  { name: "a mouse", device: LAPTOP, drag: dragByMouse, press: (target) => target.click() },
  { name: "a finger", device: PHONE, drag: dragByFinger, press: (target) => target.tap() },
];

for (const { name, device, drag, press } of HANDS) {
  test.describe(`with ${name}`, () => {
    test.use(device);

    test("tiles are dragged to the board, over it and back", async ({ table }) => {
      const [rack, move] = [await table.rack(), await table.findMove()];
      const nearby = table.square({ row: 5, col: 5 });
      await drag(table.slots.first(), table.square(CENTRE));
      await expect(table.square(CENTRE).locator(".tile-letter")).toHaveText(rack[0]);
      await drag(table.square(CENTRE), nearby);
      await expect(nearby.locator(".tile-letter")).toHaveText(rack[0]);
      await expect(table.laid).toHaveCount(1);
      await drag(nearby, table.slots.last());
      await table.expectRack([...rack.slice(1), rack[0]]);

      for (const [count, tile] of move.tiles.entries()) {
        await drag(table.tile(tile.letter), table.square(tile));
        await expect(table.laid).toHaveCount(count + 1);
      }
      await table.confirm(move);
    });

    test("tiles are laid by tap and tap, and a tap takes one back", async ({ table }) => {
      const move = await table.findMove();
      for (const tile of move.tiles) {
        await press(table.tile(tile.letter));
        await press(table.square(tile));
      }
      const [first, ...rest] = move.tiles;
      await press(table.square(first));
      await expect(table.laid.locator(".tile-letter")).toHaveText(rest.map(({ letter }) => letter));
      await press(table.tile(first.letter));
      await press(table.square(first));
      await table.confirm(move, () => press(table.play));
    });
  });
}

test("words are typed across and down, on either layout", async ({ table }) => {
  await table.playWord();
  const move = await table.findMove();
  expect(move.start.direction).toBe("down");
  await table.type(move, typeOnLatinLayout);
  await table.confirm(move);
});

test("a right click or Backspace takes one tile back, a button or Escape all", async ({
  page,
  table,
}) => {
  const [rack, move] = [await table.rack(), await table.findMove()];
  await table.type(move);
  await table.square(CENTRE).click({ button: "right" });
  await expect(table.laid.locator(".tile-letter")).toHaveText([...move.word.slice(1)]);
  await page.keyboard.press("Backspace");
  await expect(table.laid.locator(".tile-letter")).toHaveText([...move.word.slice(1, -1)]);
  await table.button("Вернуть все фишки").click();
  await table.expectRack(rack);

  await table.type(move);
  await expect(table.laid).toHaveCount(move.tiles.length);
  await page.keyboard.press("Escape");
  await expect(table.laid).toHaveCount(0);
  await table.expectRack(rack);
});

test("the exact refusal shows while laying, and a refused move costs nothing", async ({
  page,
  table,
  home,
}) => {
  const rack = await table.rack();
  const isWord = (word) =>
    WORDS.some((known) => known.replaceAll("Ё", "Е") === word.replaceAll("Ё", "Е"));
  const pairs = rack.slice(1).map((letter) => rack[0] + letter);
  const junk = pairs.find((pair) => !isWord(pair));
  const cases = [
    ["В слове должно быть хотя бы две буквы.", [7, 7]],
    ["Первое слово должно пройти через центр поля.", [0, 0], [0, 1]],
    ["Фишки должны лежать в одной строке или в одном столбце.", [7, 7], [8, 8]],
    ["Между буквами слова не должно быть пустых клеток.", [7, 7], [7, 9]],
    [`Слова ${junk} нет в словаре.`, [7, 7], [7, 8]],
  ];
  for (const [reason, ...squares] of cases) {
    await page.keyboard.press("Escape");
    await table.lay(squares.map(([row, col], index) => ({ row, col, letter: junk[index] })));
    await expect(table.verdict).toHaveText(reason);
  }

  const before = await table.api();
  const turns = await overhear(page, home, "/turns");
  await table.play.click();
  await expect.poll(() => turns[0]?.status).toBe(422);
  await expect(table.verdict).toHaveText(`Слова ${junk} нет в словаре.`);
  await expect(table.laid).toHaveCount(2);
  expect(await table.api()).toMatchObject({
    version: before.version,
    to_move: 0,
    players: before.players,
  });
  await page.keyboard.press("Escape");
  await table.playWord();
});

test("typing a letter that is not on the rack says so", async ({ table }) => {
  const rack = await table.rack();
  const missing = [..."ФЦШЩЪЭЮЖ"].find((letter) => !rack.includes(letter));
  await table.type({ word: missing, start: { ...CENTRE, direction: "across" } });
  await expect(table.verdict).toHaveText(`На подставке нет буквы ${missing}.`);
  await expect(table.laid).toHaveCount(0);
});

test("a slow answer to one turn does not swallow the next", async ({ page, table, home }) => {
  const held = await overhear(page, home, "/turns", { hold: true });
  await table.pass();
  await table.pass();
  await expect.poll(() => held.length).toBe(2);
  for (const { release } of held) release();
  await expect(table.whoseTurn).toHaveText("Ходит Аня");
});
