// Moving between the app and a server.
import { button, gameShown, pick, saved } from "./support/files.js";
import { openData, restore, saveBackup } from "./support/owner.js";
import { Server } from "./support/server.js";
import { Table } from "./support/table.js";
import { test as base, expect } from "./support/test.js";

const test = base.extend({
  /** The program, beside the app. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  program: async ({}, use) => {
    const program = new Server();
    await program.start();
    await use(program);
    await program.dispose();
  },
});

async function expectGame(page, home, state) {
  await page.goto(home.ownerLink());
  await page.locator("#unfinished-games a").click();
  await expect.poll(() => gameShown(page)).toEqual(state);
}

test("a backup goes from the app to a server and to another app", async ({
  page,
  table,
  site,
  program,
  newDevice,
}) => {
  await table.playWord();
  await table.playWord();
  const state = await gameShown(page);
  await openData(page, site);
  const first = await saveBackup(page);

  const computer = await newDevice();
  await openData(computer, program);
  await restore(computer, first);
  const second = await saveBackup(computer);
  await expectGame(computer, program, state);

  const phone = await newDevice();
  await openData(phone, site);
  await restore(phone, second);
  await expectGame(phone, site, state);
  await new Table(phone).pass();
});

test("a game on several devices goes on in the app as a file", async ({
  page,
  site,
  program,
  newDevice,
  playwright,
}) => {
  const client = await playwright.request.newContext({ baseURL: program.url });
  const post = async (path, token, data = {}) => {
    const headers = token && { Authorization: `Bearer ${token}` };
    const answer = await client.post(path, { data, headers });
    await expect(answer).toBeOK();
    return answer.json();
  };
  const players = [{}, { bot: 1 }];
  const { id, token } = await post("/api/games", undefined, { devices: true, players });
  await post(`/api/games/${id}/seats`, token, { name: "Аня" });
  await post(`/api/games/${id}/start`, token);
  const computer = await newDevice();
  await openData(computer, program);
  await openData(page, site);
  await restore(page, await saveBackup(computer));

  await page.goto(`/games/${id}`);
  await expect(page.locator("#elsewhere")).toContainText("нужна программа");
  const table = await Table.shownOn(page);
  const game = await saved(page, () => table.choose("Сохранить в файл"));
  await page.goto("/games");
  await pick(button(page, "Открыть из файла"), game);
  await expect(page.locator("#board")).toBeVisible();
  await expect(page.locator("#elsewhere")).toBeHidden();
  await page.locator("#pass").click();
  await page.locator("#just-pass").click();
  await expect(table.turns).toHaveCount(2);
});
