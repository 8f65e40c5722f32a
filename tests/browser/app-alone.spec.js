// What the app does, and says, in place of the things that need a server.
import { button } from "./support/files.js";
import { expect, PHONE, test } from "./support/test.js";

test.use(PHONE);

test("nothing offers a second device, and the setup says what that takes", async ({
  page,
  table,
}) => {
  await table.button("Партия").click();
  await expect(table.button("Сдаться")).toBeVisible();
  await expect(table.button("Места и приглашение")).toBeHidden();
  await page.goto("/");
  await expect(button(page, "Выйти из игры")).toHaveCount(0);
  await page.goto("/new");
  await expect(page.getByText("Каждый на своём устройстве")).toHaveCount(0);
  await expect(page.locator("#needs-program")).toContainText("нужна программа");
  const way = await page.getByRole("link", { name: "Где её взять" }).getAttribute("href");
  // A site that knows its repository links there.
  expect(way).toMatch(/^manual\.html#program$|^https:.*\/releases$/);
});

test("a friend's word travels in its link, whole or not at all", async ({ page, newDevice }) => {
  await page.goto("/hangman#friend");
  await page.locator("#friend-word").fill("zyx");
  await button(page, "Ссылка для друга").click();
  await expect(page.locator("#link-dialog")).toContainText("Результат сюда не вернётся");
  await expect(page.locator(".qr")).toBeVisible();
  await expect(page.getByText("Телефон не подключается?")).toBeHidden();
  const link = await page.locator(".url").textContent();
  const packed = link.split("#words=")[1];
  expect(packed + Buffer.from(packed.slice(1), "base64url")).not.toContain("ZYX");

  const friend = await newDevice(PHONE);
  await friend.goto(link.slice(0, -3));
  await expect(friend.locator("#trouble")).toContainText("скопирована не целиком");
  await expect(friend.locator("#round")).toBeHidden();
  await friend.goto(link);
  await expect(friend.locator("#stays")).toBeVisible();
  for (const letter of "ZY") await button(friend, letter).click();
  await expect(friend.locator("#news")).toContainText("Y");
  await friend.reload();
  await button(friend, "X").click();
  await expect(friend.locator("#news")).toContainText("Вы победили! Это ZYX.");
});

test("a class's longest list travels too, with no QR code and no private link", async ({
  page,
  newDevice,
}) => {
  // Letters with no pattern, which compress as badly as any words.
  let state = 1;
  const letter = () => {
    state = (state * 48271) % 2147483647;
    return "абвгдежзиклмнопрстуфхцчшщыэюя"[state % 29];
  };
  const words = Array.from({ length: 500 }, () => Array.from({ length: 9 }, letter).join(""));
  await page.goto("/hangman/classes");
  await page.locator("#pasted").fill(words.join("\n"));
  await button(page, "Получить ссылку").click();
  await expect(page.locator("#pupils-link .too-long")).toBeVisible();
  await expect(page.locator("#pupils-link")).toContainText("Результаты сюда не вернутся");
  await expect(page.locator("#pupils-link .qr")).toBeHidden();
  await expect(button(page, "Показать личную ссылку")).toBeHidden();
  await expect(button(page, "Копировать")).toBeInViewport();

  const pupil = await newDevice(PHONE);
  await pupil.goto(await page.locator("#pupils-link .url").textContent());
  await pupil.getByLabel("Как вас зовут?").fill("Аня");
  await button(pupil, "Начать").click();
  await expect(pupil.locator("#about")).toHaveText("Слово 1 из 500");
});
