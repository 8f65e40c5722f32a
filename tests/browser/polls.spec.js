// Asking the table: disputed words, taking a turn back, and finishing.
import { audit } from "./support/audit.js";
import { expectInView, startParty } from "./support/party.js";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

const PAIR = ["Аня", "Боря"];

test("a refused word stands once everyone says yes @server", async ({ page, newDevice }) => {
  const { screen, players } = await startParty(page, newDevice, [...PAIR, "Вера"]);
  const [anya, borya, vera] = players;
  const word = await anya.layNonsense();
  await expect(anya.button("Спросить у всех")).toBeVisible();
  await expectInView(anya.page, "#play");
  await anya.button("Спросить у всех").click();
  for (const table of [screen, borya, vera])
    await expect(table.laid.locator(".tile-letter")).toHaveText([...word]);
  await expect(borya.page).toHaveTitle(/Нужен ваш ответ/);
  await expect(screen.button("Да")).toBeHidden();
  await expectInView(borya.page, "#poll");
  await audit(borya.page, "poll");
  await vera.button("Нет").click();
  await expect(anya.verdict).toContainText("Вера против");
  await expect(anya.laid).toHaveCount(word.length);
  await expect(borya.laid).toHaveCount(0);

  await anya.button("Вернуть все фишки").click();
  await anya.layNonsense();
  await anya.button("Спросить у всех").click();
  await borya.button("Да").click();
  await expect(anya.page.locator("#poll-detail")).toContainText(/Ждём ответа: Вера$/);
  await vera.button("Да").click();
  await expect(screen.turns).toContainText([`Принято с общего согласия: ${word}`]);
  await expect(borya.page).toHaveTitle(/Ваш ход/);
});

test("under strict rules a misplay can be appealed @server", async ({ page, newDevice }) => {
  const { players } = await startParty(page, newDevice, PAIR, { house_rules: { strict: true } });
  const [anya, borya] = players;
  const word = await anya.layNonsense();
  await anya.play.click();
  await expect(borya.verdict).toContainText("Аня теряет ход");
  await expect(borya.button("Оспорить")).toBeHidden();
  await anya.button("Оспорить").click();
  await borya.button("Да").click();
  await expect(borya.page.locator("#board .last .tile-letter")).toHaveText([...word]);
  await expect(borya.turns.first()).toContainText("Принято с общего согласия");
});

test("a turn is taken back, and the game finished, by agreement @server", async ({
  page,
  newDevice,
}) => {
  const { players } = await startParty(page, newDevice, PAIR);
  const [anya, borya] = players;
  const rack = await anya.rack();
  const { word } = await anya.playWord();
  await anya.choose("Отменить последний ход");
  await expect(borya.page.locator("#poll")).toContainText(word);
  await borya.button("Да").click();
  await expect(anya.turns).toContainText([`Ход отменён (Аня: ${word}`]);
  await expect(borya.page.locator("#board .tile")).toHaveCount(0);
  expect((await anya.rack()).sort()).toEqual(rack.sort());

  await borya.choose("Предложить закончить");
  await expect(anya.button("Да")).toBeVisible();
  await borya.button("Снять вопрос").click();
  await expect(anya.page.locator("#poll")).toBeHidden();
  await borya.choose("Предложить закончить");
  await anya.button("Да").click();
  await expect(borya.page.locator("#results-title")).toHaveText("Ничья!");
});

test("at one screen one confirmation allows a word, which the owner keeps or bans", async ({
  page,
  server,
}) => {
  await page.goto(server.ownerLink());
  const houseWords = async () => (await page.request.get("/api/house-words")).json();
  const table = await Table.start(page);
  const word = await table.layNonsense();
  await table.button("Спросить у всех").click();
  await table.takeTurn(() => table.button("Все согласны").click());
  await table.button("Запомнить навсегда").click();
  await expect(table.verdict).toContainText(`Теперь в домашнем словаре: ${word}`);

  const played = await table.playWord();
  await table.choose("Запомнить или запретить слово");
  await table.button(`Запретить: ${played.word}`).click();
  await expect(table.dialog).toContainText("запрещено");
  await audit(page, "played words", "dialog[open]");
  expect(await houseWords()).toMatchObject({ kept: [word], banned: [played.word] });
});

test("at one screen the cover falls after a take-back and after a resignation", async ({
  page,
}) => {
  const data = { players: [...PAIR, "Вера"].map((name) => ({ name })), rules: "erudit" };
  const { id, token } = await (await page.request.post("/api/games", { data })).json();
  await page.goto(`/games/${id}#host=${token}`);
  const table = await Table.shownOn(page);
  await table.button("Аня: показать мои фишки").click();
  await table.pass();
  await table.choose("Отменить последний ход");
  await table.button("Все согласны").click();
  await table.button("Аня: показать мои фишки").click();
  await table.choose("Сдаться");
  await page.locator("#confirm-yes").click();
  await expect(table.button("Боря: показать мои фишки")).toBeVisible();
  await expect(table.slots).toHaveCount(0);
});
