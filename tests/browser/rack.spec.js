// Arranging the rack, passing and swapping.
import { dragByMouse } from "./support/input.js";
import { overhear } from "./support/overhear.js";
import { CENTRE } from "./support/table.js";
import { expect, test } from "./support/test.js";

const sorted = (letters) => [...letters].sort();

test("a shuffled and reordered rack keeps its order through turns and reloads", async ({
  page,
  table,
}) => {
  const dealt = await table.rack();
  await table.button("Перемешать фишки").click();
  const shuffled = await table.rack();
  expect(shuffled).not.toEqual(dealt);
  expect(sorted(shuffled)).toEqual(sorted(dealt));
  await dragByMouse(table.slots.last(), table.slots.first());
  const arranged = [shuffled.at(-1), ...shuffled.slice(0, -1)];
  await table.expectRack(arranged);

  await page.reload();
  await table.expectRack(arranged);
  await table.pass();
  await page.reload();
  await expect(table.players.first().locator(".tile-letter")).toHaveText(arranged);
  await table.playWord();
  await table.expectRack(arranged);
});

test("a waiting player can arrange their rack", async ({ table }) => {
  await table.players.last().click();
  await expect(table.whoseTurn).toHaveText("Боря ждёт хода");
  await expect(table.button("Пас / обмен")).toBeDisabled();
  const [first, ...rest] = await table.rack();
  await dragByMouse(table.slots.first(), table.slots.last());
  await table.players.first().click();
  await table.pass();
  await expect(table.whoseTurn).toHaveText("Ходит Боря");
  await table.expectRack([...rest, first]);
});

test("a pass keeps every tile, even one on the board", async ({ table }) => {
  const rack = await table.rack();
  await table.lay([{ ...CENTRE, letter: rack[0] }]);
  await table.pass();
  await expect(table.turns).toContainText("Аня · Пас");
  await table.pass();
  await table.expectRack(rack);
});

test("a swap takes the tiles that were picked and those on the board", async ({
  page,
  table,
  home,
}) => {
  const rack = await table.rack();
  await table.lay([{ ...CENTRE, letter: rack[0] }]);
  await table.slots.nth(1).click();
  await table.slots.nth(2).click();
  await table.button("Пас / обмен").click();
  const offered = table.dialog.getByRole("button", { pressed: true });
  await expect(offered.locator(".tile-letter")).toHaveText(rack.slice(0, 3));
  await offered.last().click();

  const turns = await overhear(page, home, "/turns");
  await table.takeTurn(() => table.button("Обменять 2 фишки").click());
  await expect.poll(() => turns.length).toBe(1);
  expect(sorted(turns[0].sent.exchange)).toEqual(sorted(rack.slice(0, 2)));
  await expect(table.turns).toContainText("Аня · Обмен: 2 фишки");
  await table.pass();
  const after = await table.rack();
  // The kept tiles stay in order. A letter that is drawn again returns to its old place.
  expect(after.join("")).toContain(rack.slice(2).join(""));
  expect(sorted(after)).toEqual(sorted((await table.api()).players[0].rack));
  await expect(table.laid).toHaveCount(0);
});

test("closing the pass dialog changes nothing", async ({ page, table }) => {
  await table.button("Пас / обмен").click();
  await expect(table.button("Обменять")).toBeDisabled();
  await page.keyboard.press("Escape");
  await table.playWord();
  await expect(table.turns).toHaveCount(1);
});
