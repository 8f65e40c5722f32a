// Pauses, clocks, leavers, rematches and the end that passes bring.
import { gameIn } from "./support/addresses.js";
import { audit } from "./support/audit.js";
import { expectInView, linkOn, startParty } from "./support/party.js";
import {
  chooseAndConfirm,
  freeSeat,
  gate,
  menuItems,
  PAIR,
  startAtOneScreen,
  TRIO,
} from "./support/steps.js";
import { Table } from "./support/table.js";
import { expect, SMALL_PHONE, TV, test } from "./support/test.js";

const FINISH = "Закончить игру досрочно";
const TIMED = { turn_seconds: 120, pause_when_away: true };
const ENDS_SOON = { scoreless_ending: "end", scoreless_rounds: 2, scoreless_turns: 0 };
const standstill = (table) => table.page.locator("#standstill");

/** Ends a party's game, and has the first player ask for a rematch. Gives the rematch's id. */
async function askForRematch({ screen, players: [asker] }) {
  const finished = asker.page.url();
  await chooseAndConfirm(screen, FINISH);
  await asker.button("Реванш").click();
  await expect(asker.page).not.toHaveURL(finished);
  return gameIn(asker.page.url());
}

test("a pause hides the board and stops the clock, and the laid tiles wait", async ({ page }) => {
  const table = await startAtOneScreen(page, TIMED);
  const move = await table.findMove();
  await table.lay(move.tiles);
  await page.getByRole("timer").click();
  await expect(standstill(table)).toContainText("Перерыв");
  await expect(page.locator("#board")).toBeHidden();
  await expect(page.locator(".tile:visible")).toHaveCount(0);
  expect((await table.api()).clock.running).toBe(false);
  await audit(page, "pause");

  await page.reload();
  await table.button("Продолжить").click();
  await expect(standstill(table)).toBeHidden();
  expect((await table.api()).clock.running).toBe(true);
  await table.confirm(move);
});

test("after a pause a private rack is covered again", async ({ page }) => {
  const table = await startAtOneScreen(page, { rules: "erudit" });
  await page.locator("#ready").click();
  await table.choose("Пауза");
  await table.button("Продолжить").click();
  await expect(page.locator("#ready")).toBeVisible();
  await expect(table.slots).toHaveCount(0);
});

test("a pause covers every device, and anyone but a spectator resumes @server", async ({
  page,
  newDevice,
}) => {
  const { link, screen, players } = await startParty(page, newDevice, PAIR, TIMED);
  const tv = await newDevice(TV);
  await tv.goto(link.replace("#", "?watch#"));
  const view = await Table.shownOn(tv);
  expect(await menuItems(view)).not.toContain("Пауза");
  for (const [pauser, resumer] of [
    [players[1], screen],
    [screen, players[0]],
  ]) {
    await pauser.choose("Пауза");
    for (const table of [screen, view, ...players]) {
      await expect(standstill(table)).toContainText("Перерыв");
      await expect(table.page.locator("#board")).toBeHidden();
    }
    await expect(view.button("Продолжить")).toBeHidden();
    await expectInView(players[0].page, "#standstill .button");
    await resumer.button("Продолжить").click();
    for (const table of [screen, view, ...players]) await Table.shownOn(table.page);
  }
  for (const player of players) await player.page.goto("about:blank");
  await expect(view.verdict).toContainText("Игроки отошли");
});

test("a late answer does not bring back a pause that is over @server", async ({
  page,
  newDevice,
}) => {
  const other = await newDevice();
  const table = await startAtOneScreen(page, TIMED);
  const token = await page.evaluate(
    () => Object.values(JSON.parse(localStorage["slovoteka:tokens"]))[0],
  );
  const resumed = gate();
  await page.route("**/pause", async (route) => {
    const response = await route.fetch();
    await resumed.promise;
    await route.fulfill({ response });
  });
  await table.choose("Пауза");
  await other.goto(`${page.url()}#host=${token}`);
  await other.getByRole("button", { name: "Продолжить" }).click();
  await Table.shownOn(other);
  await expect(standstill(table)).toBeHidden();
  await expect(page.locator("html")).toHaveAttribute("data-sending");
  resumed.resolve();
  await expect(page.locator("html")).not.toHaveAttribute("data-sending");
  await expect(standstill(table)).toBeHidden();
});

test("each person's total clock runs on their turn, and shows the penalty that is coming", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + (window.skippedMs ?? 0);
  });
  const skip = (seconds) => page.evaluate((ms) => (window.skippedMs = ms), seconds * 1000);
  const players = [{ name: "Аня" }, { name: "Боря" }, { bot: 1 }];
  await startAtOneScreen(page, { total_seconds: 300, players });
  const clocks = page.locator(".player-clock");
  await expect(clocks).toHaveText([/^4:\d\d$/, "5:00", ""]);
  await skip(300);
  await expect(clocks).toHaveText([/^0:\d\d сверх: −10$/, "5:00", ""]);
  await skip(360);
  await expect(clocks.first()).toHaveText(/^1:\d\d сверх: −20$/);
  await audit(page, "total clocks");
});

test("a timed rematch calls everyone, from the review too, and waits for them @server", async ({
  page,
  newDevice,
}) => {
  const party = await startParty(page, newDevice, TRIO, { turn_seconds: 120 });
  const [anya, borya, vera] = party.players;
  await vera.page.goto(`${vera.page.url()}/replay`);
  await askForRematch(party);
  await expect(standstill(anya)).toContainText("Ждём: Боря, Вера.");
  await expect(borya.page).toHaveTitle(/Вас зовут на реванш/);
  for (const { page: phone } of [borya, vera]) {
    await expect(phone.locator("#rematch-go")).toBeInViewport({ ratio: 1 });
    await audit(phone, "call to a rematch", "#rematch-call");
  }
  await borya.button("Играть").click();
  await expect(standstill(borya)).toContainText("Ждём: Вера.");
  expect((await borya.api()).clock).toMatchObject({ running: false, left_ms: 120_000 });
  await vera.button("Играть").click();
  for (const table of [party.screen, anya, borya, vera]) await Table.shownOn(table.page);
  await expect(borya.page).toHaveTitle(/Ваш ход/);
  expect((await borya.api()).clock.running).toBe(true);
});

test("a rematch can start without those who have not come @server", async ({ page, newDevice }) => {
  const party = await startParty(page, newDevice, PAIR, TIMED);
  const [anya, borya] = party.players;
  await askForRematch(party);
  await borya.button("Не сейчас").click();
  await expect(borya.page.locator("#rematch-call")).toBeHidden();
  await anya.button("Начать без них").click();
  await Table.shownOn(anya.page);
  expect((await anya.api()).clock.running).toBe(true);
});

test("the review offers a rematch, which waits while nobody has it open", async ({ page }) => {
  const table = await startAtOneScreen(page, { pause_when_away: false });
  await chooseAndConfirm(table, FINISH);
  await page.getByRole("link", { name: "Разбор партии" }).click();
  await expect(page.locator("#replay")).toBeVisible();
  await table.button("Реванш").click();
  await expect(table.whoseTurn).toHaveText("Ходит Боря");
  const [id, tokens] = [
    gameIn(page.url()),
    await page.evaluate(() => localStorage["slovoteka:tokens"]),
  ];
  await page.goto("/");
  const headers = { Authorization: `Bearer ${JSON.parse(tokens)[id]}` };
  const state = async () =>
    (await page.request.fetch(`/api/games/${id}`, { method: "GET", headers })).json();
  await expect.poll(state).toMatchObject({ waiting: "away" });
});

test("links made before a rematch, and an invitation made after it, lead into it @server", async ({
  page,
  newDevice,
}) => {
  const party = await startParty(page, newDevice, TRIO);
  const { link, screen, players } = party;
  const waiting = await newDevice(SMALL_PHONE);
  await waiting.goto(link);
  await screen.choose("Места и приглашение");
  await screen.button("Новая ссылка: Боря").click();
  await screen.button("Выдать ссылку").click();
  const seatLink = await linkOn(page.locator("#new-link-dialog"));
  const { host } = await page.evaluate(
    (id) => JSON.parse(localStorage[`slovoteka:access:${id}`]),
    gameIn(page.url()),
  );
  const hostLink = `${page.url()}#host=${host}`;
  await page.reload();
  const id = await askForRematch(party);

  const [spare, laptop] = [await newDevice(SMALL_PHONE), await newDevice()];
  await spare.goto(seatLink);
  await expect(spare).toHaveTitle(/Ваш ход/);
  await laptop.goto(hostLink);
  for (const device of [spare, laptop, page]) await expect(device).toHaveURL(new RegExp(`${id}$`));
  await expect(waiting.locator("#watch")).toHaveAttribute("href", new RegExp(id));

  await screen.choose("Места и приглашение");
  await screen.button("Сменить приглашение").click();
  await page.locator("#confirm-yes").click();
  await expect(page.locator("#invitation .url")).not.toContainText(new URL(link).hash);
  await players[2].page.goto(await linkOn(page.locator("#invitation")));
  await expect(players[2].page).toHaveURL(new RegExp(`${id}$`));
  await expect(players[2].slots).toHaveCount(7);
});

test("a player skips a free seat, and the host hands it to a bot @server", async ({
  page,
  newDevice,
}) => {
  const { screen, players } = await startParty(page, newDevice, TRIO);
  const [anya, , vera] = players;
  await freeSeat(screen, "Боря");
  await expect(page.locator("#vacancies button")).toHaveText([
    "Пропускать ходы",
    "Отдать боту",
    "Убрать место",
  ]);
  await anya.pass();
  await expect(standstill(screen).getByRole("button")).toHaveCount(3);
  await expect(standstill(vera).getByRole("button")).toHaveText(["Пропускать ходы"]);
  await expectInView(vera.page, "#standstill");
  await audit(vera.page, "free seat");
  await vera.button("Пропускать ходы: Боря").click();
  await vera.pass();
  await expect(standstill(screen)).toBeHidden();

  await screen.choose("Места и приглашение");
  await expect(page.locator("#seats .free")).toContainText("ходы пропускаются");
  await screen.button("Отдать боту: Боря").click();
  await screen.button("Любитель").click();
  await expect(page.locator("#seats li").nth(1)).toContainText("Любитель");
  await anya.page.locator("#pass").click();
  await anya.page.locator("#just-pass").click();
  await expect(vera.turns.first()).toContainText("Любитель");
});

test("with the only opponent gone nothing is put to a vote, and removing the seat warns of the end @server", async ({
  page,
  newDevice,
}) => {
  const { screen, players } = await startParty(page, newDevice, PAIR);
  const [anya, borya] = players;
  await anya.pass();
  await borya.pass();
  await anya.layNonsense();
  await expect(anya.button("Спросить у всех")).toBeVisible();
  const questions = ["Отменить последний ход", "Предложить закончить"];
  const offered = async () => (await menuItems(anya)).filter((item) => questions.includes(item));
  expect(await offered()).toEqual(questions);
  await freeSeat(screen, "Боря");
  await expect(anya.page.locator("#vacancies")).toContainText("Боря больше не за столом");
  await expect(anya.page.locator("#dispute")).toBeHidden();
  expect(await offered()).toEqual([]);

  await screen.button("Убрать место: Боря").click();
  await expect(screen.dialog).toContainText("партия закончится");
  await page.locator("#confirm-yes").click();
  await expect(anya.page.locator("#results")).toBeVisible();
});

test("the last scoreless turns are counted down, and the pass that ends the game says so", async ({
  page,
}) => {
  const table = await startAtOneScreen(page, { house_rules: ENDS_SOON });
  await table.pass();
  await expect(table.verdict).not.toContainText("без очков");
  await table.pass();
  await expect(table.verdict).toContainText("Ещё 2 хода без очков — и партия закончится.");
  await page.locator("#pass").click();
  await expect(page.locator("#pass-ending")).toBeHidden();
  await table.takeTurn(() => page.locator("#just-pass").click());
  await expect(table.verdict).toContainText("Ещё 1 ход без очков");
  await page.locator("#pass").click();
  await expect(page.locator("#pass-ending")).toHaveText("Этот пас или обмен закончит партию.");
  await page.locator("#just-pass").click();
  await expect(page.locator("#results")).toBeVisible();
});

test("a strict play that may end the game asks first", async ({ page }) => {
  const table = await startAtOneScreen(page, { house_rules: { ...ENDS_SOON, strict: true } });
  for (let turn = 0; turn < 3; turn++) await table.pass();
  await table.layNonsense();
  await table.play.click();
  await expect(table.dialog).toContainText("Если слово не примут");
  await table.button("Отмена").click();
  expect((await table.api()).turns).toHaveLength(3);
  await table.play.click();
  await table.button("Всё равно сходить").click();
  await expect(page.locator("#results")).toBeVisible();
});

test("a full game says so, and offers only its end @server", async ({ page }) => {
  const table = await startAtOneScreen(page);
  await table.pass();
  // Filling a game takes thousands of turns, which the service's own tests do.
  const full = { ...(await table.api()), waiting: "full" };
  await page.route("**/events", (route) =>
    route.fulfill({ contentType: "text/event-stream", body: `data: ${JSON.stringify(full)}\n\n` }),
  );
  await page.reload();
  await expect(standstill(table)).toContainText("Партия заполнена");
  await expect(page.locator("#pass")).toBeDisabled();
  expect(await menuItems(table)).not.toContain("Отменить последний ход");
  await standstill(table).getByRole("button", { name: FINISH }).click();
  await page.locator("#confirm-yes").click();
  await page.unroute("**/events");
  await expect(page.locator("#results")).toBeVisible();
});
