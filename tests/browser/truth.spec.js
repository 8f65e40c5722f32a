// A screen tells the truth, and shows only its own.
import { gameIn } from "./support/addresses.js";
import { linkOn, openLobby, sitDown, startParty } from "./support/party.js";
import {
  chooseAndConfirm,
  freeSeat,
  gate,
  menuItems,
  PAIR,
  startAtOneScreen,
  TRIO,
} from "./support/steps.js";
import { CENTRE, Table } from "./support/table.js";
import { expect, SMALL_PHONE, test } from "./support/test.js";

const FINISH = "Закончить игру досрочно";
const PRIVATE_RACKS = { house_rules: { open_racks: false } };
const STATE = /\/api\/games\/[^/]+$/;

/** A game that `host` both hosts and plays in, as Аня, against Боря. */
async function startAsPlayingHost(host, newDevice, setup) {
  const link = await openLobby(host, setup);
  await host.getByLabel("Играете с этого устройства?").fill("Аня");
  await host.getByRole("button", { name: "Занять место" }).click();
  await expect(host.locator("#seats b")).toHaveText(["Аня (вы)"]);
  const phone = await sitDown(await newDevice(SMALL_PHONE), link, "Боря");
  await host.getByRole("button", { name: "Начать игру" }).click();
  const [anya, borya] = await Promise.all([host, phone].map(Table.shownOn));
  return { link: new URL(link), anya, borya };
}

/** @param {import("@playwright/test").Page} owner */
async function editHouseWords(owner, data) {
  await expect(await owner.request.post("/api/house-words", { data })).toBeOK();
}

for (const isOwner of [true, false]) {
  test(`a TV tab in the browser of a playing ${isOwner ? "owner" : "host"} never shows their rack @server`, async ({
    page,
    context,
    server,
    newDevice,
  }) => {
    if (isOwner) await page.goto(server.ownerLink());
    const { link, anya } = await startAsPlayingHost(page, newDevice, PRIVATE_RACKS);
    const tv = await context.newPage();
    await tv.goto(`/join?watch${link.hash}`);
    const view = await Table.shownOn(tv);
    const first = tv.url();
    await chooseAndConfirm(anya, FINISH);
    await tv.getByRole("link", { name: "Разбор партии" }).click();
    await tv.locator("#to-table").click();
    await expect(tv).toHaveURL(first);
    await expect(tv.locator("#results")).toBeVisible();
    await anya.button("Реванш").click();
    await expect(view.whoseTurn).toHaveText("Ходит Боря");
    await view.button("Партия").click();
    await tv.getByRole("link", { name: "Правила" }).click();
    await expect(tv.locator("#rules-text")).not.toBeEmpty();
    await tv.locator(".back").click();
    await Table.shownOn(tv);
    await expect(tv.locator(".tile")).toHaveCount(0);
    expect(await menuItems(view)).not.toContain(FINISH);

    await anya.choose("Места и приглашение");
    await anya.button("Сменить приглашение").click();
    await page.locator("#confirm-yes").click();
    await expect(tv.locator("#gone")).toContainText("приглашение больше не действует");
    await tv.reload();
    await expect(tv.locator("#gone")).toContainText("приглашение больше не действует");
    await expect(tv.locator(".tile")).toHaveCount(0);
    await tv.goto(`/games/${gameIn(tv.url())}/replay?watch`);
    await expect(tv.locator("#status")).toContainText("ссылк");
    await expect(tv.locator("#replay")).toBeHidden();
  });
}

test("a word whose time ran out goes back to the rack, and a trial is never green @server", async ({
  page,
  newDevice,
}) => {
  const { players } = await startParty(page, newDevice, PAIR, { turn_seconds: 8 });
  const [anya] = players;
  const move = await anya.findMove();
  await anya.lay(move.tiles);
  await expect(anya.verdict).toHaveAttribute("data-tone", "good");
  await expect(anya.verdict).toContainText("Аня: Время вышло", { timeout: 15_000 });
  await expect(anya.laid).toHaveCount(0);
  await anya.lay(move.tiles);
  await expect(anya.verdict).toContainText(new RegExp(`${move.word}.*примерка`));
  await expect(anya.verdict).toHaveAttribute("data-tone", "plain");
});

test("a turn whose answer is lost is found in the state, and one that was lost can be repeated @server", async ({
  page,
}) => {
  await page.route("**/events", (route) => route.abort());
  const table = await startAtOneScreen(page);
  const move = await table.findMove();
  await table.lay(move.tiles);
  await page.route("**/turns", (route) => route.abort(), { times: 1 });
  await table.play.click();
  await expect(table.verdict).toHaveText("Не дошло. Попробуйте ещё раз.");

  await page.route("**/turns", (route) => route.fetch().then(() => route.abort()));
  const looked = page.waitForRequest(STATE);
  await page.route(STATE, (route) => route.abort(), { times: 1 });
  await table.play.click();
  await looked;
  await expect(table.verdict).toHaveText("Нет связи. Проверяем, дошло ли…");
  await expect(table.turns).toContainText([move.word]);
  await expect(table.verdict).toHaveAttribute("data-tone", "plain");
});

test("a lost answer to a turn that the stream has shown is no complaint @server", async ({
  page,
}) => {
  const table = await startAtOneScreen(page);
  const shown = gate();
  await page.route("**/turns", async (route) => {
    await route.fetch();
    await shown.promise;
    await route.abort();
  });
  await table.playWord();
  shown.resolve();
  await expect(page.locator("html")).not.toHaveAttribute("data-sending");
  await expect(table.verdict).toHaveAttribute("data-tone", "plain");
});

test("while the server hangs, each request shows that it is being sent @server", async ({
  page,
}) => {
  const table = await startAtOneScreen(page, { hints: true });
  const move = await table.findMove();
  /** Holds the next request to `path` while `check` runs. */
  async function hang(path, act, check) {
    const checked = gate();
    await page.route(path, (route) => checked.promise.then(() => route.continue()), { times: 1 });
    await act();
    await check();
    checked.resolve();
  }
  const isBusy = (id) => expect(page.locator(id)).toHaveAttribute("aria-busy", "true");
  await hang(
    "**/hints",
    () => page.locator("#hint").click(),
    () => isBusy("#hint"),
  );
  await expect(table.verdict).toContainText("от клетки");
  await hang(
    "**/preview",
    () => table.lay(move.tiles.slice(0, 1)),
    () => expect(table.verdict).toHaveText("Проверяем…"),
  );
  await table.lay(move.tiles.slice(1));
  await hang(
    "**/turns",
    () => table.play.click(),
    async () => {
      await isBusy("#play");
      await expect(table.verdict).toHaveText("Отправляем ход…");
    },
  );
  await expect(table.turns).toHaveCount(1);
  await hang(
    "**/finish",
    () => chooseAndConfirm(table, FINISH),
    () => expect(page.locator("html")).toHaveAttribute("data-sending"),
  );
  await hang(
    "**/rematch?*",
    () => table.button("Реванш").click(),
    () => isBusy("#rematch"),
  );
  await expect(table.whoseTurn).toHaveText("Ходит Боря");
});

test("a declined poll hides no later notice @server", async ({ page, newDevice }) => {
  const { screen, players } = await startParty(page, newDevice, TRIO);
  const [, borya, vera] = players;
  await borya.choose("Предложить закончить");
  await vera.button("Нет").click();
  for (const table of [screen, borya]) await expect(table.verdict).toContainText("Вера против");
  await freeSeat(screen, "Аня");
  for (const table of [screen, borya]) {
    await expect(table.verdict).toContainText("Ход за свободным местом");
    await expect(table.verdict).not.toContainText("против");
  }
});

test("a kept word is accepted at once on a phone that was refused it @server", async ({
  page,
  server,
  newDevice,
}) => {
  await page.goto(server.ownerLink());
  const { players } = await startParty(page, newDevice, PAIR);
  const [anya, borya] = players;
  const word = await anya.layNonsense();
  await anya.button("Спросить у всех").click();
  await borya.button("Нет").click();
  await expect(anya.verdict).toContainText("Боря против");
  await Promise.all([anya.page.waitForResponse("**/turns"), anya.play.click()]);
  await expect(anya.verdict).toContainText("нет в словаре");
  await editHouseWords(page, { keep: [word] });
  await expect(anya.verdict).toContainText(`${word} — `);
  await expect(anya.verdict).toHaveAttribute("data-tone", "good");
});

test("a host who is replaced keeps the seat and loses the controls @server", async ({
  page,
  server,
  newDevice,
}) => {
  const { anya } = await startAsPlayingHost(await newDevice(), newDevice);
  expect(await menuItems(anya)).toContain(FINISH);
  await page.goto(server.ownerLink());
  await page.goto(anya.page.url());
  const owner = await Table.shownOn(page);
  await owner.choose("Места и приглашение");
  await owner.button("Новая ссылка ведущего").click();
  await owner.button("Выдать ссылку").click();
  await linkOn(page.locator("#new-link-dialog"));
  await expect(anya.verdict).toContainText("ведут с другого устройства");
  expect(await menuItems(anya)).not.toContain(FINISH);
  await anya.pass();
  await anya.choose("Места и приглашение");
  await expect(anya.page.locator("#lobby").getByRole("button")).toHaveText([
    "Уступить место",
    "Вернуться к игре",
  ]);
});

/** Lays a word of the rack in front from the centre on. It is rare, or else banned by `owner`. */
async function layRefusedWord(table, owner, cause) {
  const rack = (await table.rack()).join("");
  const query = `/api/words?${new URLSearchParams({ rack, min_length: 3 })}`;
  const { found } = await (await owner.request.get(query)).json();
  const { word } = found.find((it) => it.common === (cause === "banned") && !it.word.includes("Ё"));
  if (cause === "banned") await editHouseWords(owner, { ban: [word] });
  await table.lay([...word].map((letter, at) => ({ ...CENTRE, col: CENTRE.col + at, letter })));
}

for (const [cause, reason] of Object.entries({ banned: /запрещено/, rare: /редк/ })) {
  const house_rules = { common_words_only: true };

  test(`a ${cause} word is refused as such in the preview, the dispute and a lost turn`, async ({
    page,
    server,
  }) => {
    await page.goto(server.ownerLink());
    const table = await startAtOneScreen(page, { house_rules });
    await layRefusedWord(table, page, cause);
    await expect(table.verdict).toContainText(reason);
    await table.button("Спросить у всех").click();
    await expect(table.dialog).toContainText(reason);

    await startAtOneScreen(page, { house_rules: { ...house_rules, strict: true } });
    await layRefusedWord(table, page, cause);
    await table.takeTurn(() => table.play.click());
    for (const told of [table.verdict, table.turns]) await expect(told).toContainText(reason);
    await table.button("Оспорить").click();
    await expect(table.dialog).toContainText(reason);
  });

  test(`those who vote on a ${cause} word are told what it is @server`, async ({
    page,
    server,
    newDevice,
  }) => {
    await page.goto(server.ownerLink());
    const { players } = await startParty(page, newDevice, PAIR, { house_rules });
    await layRefusedWord(players[0], page, cause);
    await players[0].button("Спросить у всех").click();
    await expect(players[1].page.locator("#poll")).toContainText(reason);
  });
}

test("a strict misplay can be appealed against a bot", async ({ page }) => {
  const players = [{ name: "Аня" }, { bot: 1 }];
  const table = await startAtOneScreen(page, { players, house_rules: { strict: true } });
  const word = await table.layNonsense();
  await table.play.click();
  await expect(table.turns).toHaveCount(2);
  await expect(table.verdict).toContainText(`Аня теряет ход. Слова ${word} нет в словаре.`);
  await table.button("Оспорить").click();
  await expect(table.dialog).toContainText("Ответ бота тоже отменится");
  await table.button("Засчитать").click();
  await expect(page.locator("#turns")).toContainText(`Принято с общего согласия: ${word}`);
  expect((await table.api()).board[CENTRE.row]).toContain(word);
});

test("namesakes are told apart, and a name that cannot be seen is refused @server", async ({
  page,
  newDevice,
}) => {
  const link = await openLobby(page);
  await sitDown(await newDevice(SMALL_PHONE), link, "Саша");
  const phone = await newDevice(SMALL_PHONE);
  await phone.goto(link);
  await phone.getByLabel("Как вас зовут?").fill("\u200B\u2060");
  await phone.getByRole("button", { name: "Занять место" }).click();
  await expect(phone.locator("#sit-status")).toContainText("не видно");
  await sitDown(phone, link.replace("#", "?again#"), "Саша");
  await expect(page.locator("#seats b")).toHaveText(["Саша", /^Саша.*2/]);
  await page.getByRole("button", { name: "Начать игру" }).click();
  await (await Table.shownOn(phone)).choose("Предложить закончить");
  await expect(page.locator("#poll-question")).toHaveText(/^Саша.*2.* предлагает/);
});
