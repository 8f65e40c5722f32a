// The lobby, and links that are lost, replaced or out of date.
import { audit } from "./support/audit.js";
import { linkOn, openLobby, sitDown, startParty } from "./support/party.js";
import { Table } from "./support/table.js";
import { expect, SMALL_PHONE, test } from "./support/test.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the host plays too, and frees a seat before the start @server", async ({
  page,
  newDevice,
}) => {
  const link = await openLobby(page);
  await expect(page).toHaveURL(/^[^#]+$/);
  await expect(page.locator("#invitation")).toContainText("--lan");
  const stranger = await sitDown(await newDevice(SMALL_PHONE), link, "<i>Чужой</i>");
  const phone = await sitDown(await newDevice(SMALL_PHONE), link, "Боря");
  await page.getByLabel("Играете с этого устройства?").fill("Аня");
  await button(page, "Занять место").click();
  await expect(page.locator("#seats b")).toHaveText(["<i>Чужой</i>", "Боря", "Аня (вы)"]);
  await audit(page, "lobby");
  await button(page, "Освободить: <i>Чужой</i>").click();
  await expect(stranger.locator("#gone")).toContainText("Ваше место освободили");
  await stranger.getByRole("link", { name: "Открыть приглашение" }).click();
  await expect(stranger.getByLabel("Как вас зовут?")).toBeVisible();
  await audit(stranger, "join");

  await phone.goto(link);
  await expect(phone.locator("#seats b")).toHaveText(["Боря (вы)", "Аня"]);
  await expect(button(phone, "Начать игру")).toBeHidden();
  await button(page, "Начать игру").click();
  await expect(stranger.locator("#no-seat")).toBeVisible();
  const [borya, anya] = await Promise.all([phone, page].map(Table.shownOn));
  await borya.pass();
  await anya.playWord();
  await anya.choose("Закончить игру досрочно");
  await anya.button("Закончить").click();
  await expect(phone.locator("#results-title")).toHaveText("Побеждает Аня!");
});

test("asking again after a lost answer gets the same seat @server", async ({ page, newDevice }) => {
  const link = new URL(await openLobby(page));
  const phone = await newDevice(SMALL_PHONE);
  await phone.route("**/seats", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await phone.goto(link.pathname + link.hash);
  await phone.getByLabel("Как вас зовут?").fill("Боря");
  await button(phone, "Занять место").click();
  await expect(phone.locator("#sit-status")).toContainText("Нет связи");
  await button(phone, "Занять место").click();
  await expect(phone.locator("#seats b")).toHaveText(["Боря (вы)"]);
  await button(phone, "Уступить место: Боря").click();
  await expect(page.locator("#seats .free")).toHaveCount(4);
  await expect(button(phone, "Занять место")).toBeVisible();
});

test("a lost phone's seat moves to a new link, or to whoever takes it @server", async ({
  page,
  newDevice,
}) => {
  const { link, screen, players } = await startParty(page, newDevice, ["Аня", "Боря"]);
  const [lost, borya] = players;
  const rack = await lost.rack();
  await screen.choose("Места и приглашение");
  await screen.button("Новая ссылка: Аня").click();
  await screen.button("Выдать ссылку").click();
  const seatLink = await linkOn(page.locator("#new-link-dialog"));
  await expect(lost.page.locator("#gone")).toContainText("перенесли на другое устройство");
  await expect(lost.slots.first()).toBeHidden();

  const spare = await newDevice(SMALL_PHONE);
  await spare.goto(seatLink);
  const anya = await Table.shownOn(spare);
  await expect(spare).toHaveURL(/^[^#]+$/);
  await anya.expectRack(rack);
  await spare.goto(`${spare.url()}#token=outdated`);
  await expect(spare).toHaveURL(/^[^#]+$/);
  await anya.pass();

  const left = await borya.rack();
  await page.keyboard.press("Escape");
  await screen.button("Освободить: Боря").click();
  await screen.button("Освободить").click();
  await expect(anya.verdict).toContainText("Ход за свободным местом");
  const vera = await Table.shownOn(await sitDown(await newDevice(SMALL_PHONE), link, "Вера"));
  await vera.expectRack(left);
  await screen.button("Вернуться к игре").click();
  await expect(screen.whoseTurn).toHaveText("Ходит Вера");
});

test("the owner gives a lost host a new link @server", async ({ page, server, newDevice }) => {
  const lost = await newDevice();
  await openLobby(lost);
  await expect(button(lost, "Новая ссылка ведущего")).toBeHidden();
  await page.goto(server.ownerLink());
  await page.goto(lost.url());
  await button(page, "Новая ссылка ведущего").click();
  await button(page, "Выдать ссылку").click();
  const spare = await newDevice(SMALL_PHONE);
  await spare.goto(await linkOn(page.locator("#new-link-dialog")));
  await expect(button(spare, "Начать игру")).toBeVisible();
  await expect(lost.locator("#gone")).toContainText("ведут с другого устройства");
  await page.getByRole("dialog").getByRole("button", { name: "Копировать" }).click();
  await expect(button(page, "Скопировано")).toBeVisible();
});

test("a replaced invitation and a deleted game say so @server", async ({
  page,
  server,
  newDevice,
}) => {
  await page.goto(server.ownerLink());
  const link = await openLobby(page);
  const phone = await sitDown(await newDevice(SMALL_PHONE), link, "Боря");
  await button(page, "Сменить приглашение").click();
  await page.locator("#confirm-yes").click();
  await expect(page.locator("#invitation .url")).not.toContainText(new URL(link).hash);
  const late = await newDevice(SMALL_PHONE);
  await late.goto(link);
  await expect(late.locator("#connection")).toContainText(/приглашени/i);
  await expect(late.getByRole("link", { name: "Главное меню" })).toBeVisible();
  await late.goto(phone.url());
  await expect(late.locator("#gone")).toContainText("нет доступа");

  await page.request.delete(page.url().replace("/games/", "/api/games/"));
  await expect(phone.locator("#gone")).toContainText("партию удалили");
  await expect(phone.getByRole("link", { name: "Главное меню" })).toBeVisible();
});

test("the owner allows the local network in one click, and gets a QR code @server", async ({
  page,
  server,
}) => {
  await page.goto(server.ownerLink());
  await openLobby(page);
  const code = page.getByRole("img", { name: "QR-код ссылки" });
  await expect(code).toBeHidden();
  await button(page, "Разрешить локальную сеть").click();
  await expect(code).toBeVisible();
  await page.locator("#invitation").getByText("Телефон не подключается?").click();
  await expect(page.locator("#invitation").getByText("брандмауэр")).toBeVisible();
});

test("another of the machine's addresses changes the link and its code @server", async ({
  page,
}) => {
  const links = ["first", "second"].map((name, index) => ({
    url: `http://${name}.local/join#CODE`,
    qr: { size: 29, path: `M${index} 0h1v1h-1z` },
  }));
  await page.route("**/invite", (route) =>
    route.fulfill({ json: { code: "CODE", reachable: true, links } }),
  );
  await openLobby(page);
  const card = page.locator("#invitation");
  await card.getByText("Телефон не подключается?").click();
  await card.getByLabel("Попробуйте другой адрес").selectOption("second.local");
  await expect(card.locator(".url")).toHaveText(links[1].url);
  await expect(card.locator(".qr path")).toHaveAttribute("d", links[1].qr.path);
});
