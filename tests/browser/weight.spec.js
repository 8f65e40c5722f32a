// What a phone has to download before it can play.
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

const MOST_BYTES = 150_000;

test("the game page weighs under 150 KB with all that it loads @server", async ({ page }) => {
  const data = { players: [{}, {}, {}, {}], hints: true };
  const { id, token } = await (await page.request.post("/api/games", { data })).json();
  await page.goto(`/games/${id}#host=${token}`);
  await Table.shownOn(page);
  const loads = await page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .map(({ name, transferSize }) => ({ name, transferSize })),
  );
  // A size of zero would mean a cache, or another host, that hides the weight.
  expect(loads.filter(({ transferSize }) => transferSize === 0)).toEqual([]);
  expect(loads.some(({ name }) => name.endsWith("/js/table/main.js"))).toBe(true);
  const bytes = loads.reduce((sum, { transferSize }) => sum + transferSize, 0);
  console.log(`The game page: ${bytes} bytes in ${loads.length} responses`);
  expect(bytes).toBeLessThan(MOST_BYTES);
});
