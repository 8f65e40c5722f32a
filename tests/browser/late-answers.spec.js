// An answer that comes late undoes nothing that was said or chosen while it was on its way.
import { overhear } from "./support/overhear.js";
import { openLobby, sitDown } from "./support/party.js";
import { openSetup } from "./support/setup.js";
import { expect, test } from "./support/test.js";

const seat = (page, number) => page.getByLabel(`Кто играет на месте ${number}`);

/** Chooses the English rules. Gives what lets their answer come, and waits until it shows. */
async function chooseRulesSlowly(page, home) {
  await openSetup(page);
  await expect(page.locator("#word-list")).toContainText("русский");
  const calls = await overhear(page, home, "/api/setup", { hold: true });
  await page.locator("#presets label:has([value=scrabble-en])").click();
  await expect.poll(() => calls.length).toBe(1);
  return async () => {
    calls[0].release();
    await expect(page.locator("#word-list")).toContainText("английский");
  };
}

test("the setup's refusal stays until the form is changed", async ({ page, home }) => {
  const answer = await chooseRulesSlowly(page, home);
  for (const number of [1, 2]) await seat(page, number).selectOption("1");
  await page.locator("#start").click();
  await answer();
  await expect(page.locator("#status")).toContainText("хотя бы один человек");
  await seat(page, 1).selectOption("");
  await expect(page.locator("#status")).toBeHidden();
});

test("the refusal of a rule file outlasts the answer about earlier rules", async ({
  page,
  home,
}) => {
  const answer = await chooseRulesSlowly(page, home);
  const file = { name: "огромный.toml", mimeType: "text/plain", buffer: Buffer.alloc(1 << 20) };
  await page.locator("#rules-file").setInputFiles(file);
  await expect(page.locator("#rules-trouble")).toContainText(file.name);
  await answer();
  await expect(page.locator("#rules-trouble")).toContainText(file.name);
});

test("a limit that was set after the rules were chosen stays", async ({ page, home }) => {
  const answer = await chooseRulesSlowly(page, home);
  await page.locator("#limit").fill("321");
  await answer();
  await expect(page.locator("#options-summary")).toContainText("до 321 очка");
});

test("hints that were switched after the rules were chosen stay", async ({ page, home }) => {
  const hints = page.getByLabel("Разрешить подсказки");
  await openSetup(page);
  await page.getByText("Домашние правила").click();
  await expect(page.locator("#word-list")).toContainText("русский");
  const calls = await overhear(page, home, "/api/setup", { hold: true });
  await page.getByLabel("Строгая игра").check();
  await expect.poll(() => calls.length).toBe(1);
  await hints.uncheck();
  await hints.check();
  calls[0].release();
  await expect(page.locator("#house-changes")).toBeVisible();
  await expect(hints).toBeChecked();
});

test("the lobby's refusal outlasts an earlier success @server", async ({ page, newDevice }) => {
  const link = await openLobby(page);
  for (const name of ["Аня", "Боря", "Вера"]) await sitDown(await newDevice(), link, name);
  const calls = await overhear(page, "server", "/seats/2", { hold: true });
  await page.route("**/start", (route) => route.abort());
  await page.getByRole("button", { name: "Освободить: Вера" }).click();
  await expect(page.locator("#seats b")).toHaveText(["Аня", "Боря"]);
  await page.locator("#deal").click();
  await expect(page.locator("#lobby-status")).toContainText("Нет связи");
  await expect.poll(() => calls.length).toBe(1);
  calls[0].release();
  await expect(page.locator("html")).not.toHaveAttribute("data-sending");
  await expect(page.locator("#lobby-status")).toContainText("Нет связи");
});

test("the puzzle's board stays in its place when the mistakes are counted @server", async ({
  page,
}) => {
  const calls = await overhear(page, "server", "/api/my-mistakes", { hold: true });
  await page.goto("/puzzle");
  await expect.poll(() => calls.length).toBe(1);
  const before = await page.locator("#puzzle-board").boundingBox();
  calls[0].release();
  await expect(page.locator("#puzzle-wait")).toBeHidden();
  expect(await page.locator("#puzzle-board").boundingBox()).toEqual(before);
});
