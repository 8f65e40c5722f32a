// A teacher's list, and a lesson with it.
import { audit } from "./support/audit.js";
import { button, saved } from "./support/files.js";
import { expect, SMALL_PHONE, test } from "./support/test.js";

const WORDS = { snake: "УЖ", "my house": "МОЙ ДОМ", yak: "ЯК" };
const GLOSSARY = "Урок 5:\nуж — snake\nмой дом — my house\nд0м — typo\nяк — yak";
/** No word has any of them. */
const WRONG = "БВГ";

const choose = (page, name) => page.getByRole("link", { name }).click();
const pupilsLink = (page) => page.locator("#pupils-link .url");

async function makeList(page, text, title) {
  await page.locator("#pasted").fill(text);
  await page.getByLabel("Название").fill(title);
  await page.getByLabel("Ошибок до проигрыша").selectOption("3");
  await button(page, "Получить ссылку").click();
  await expect(pupilsLink(page)).toContainText("#");
  return pupilsLink(page).textContent();
}

async function giveName(page, name) {
  await page.getByLabel("Как вас зовут?").fill(name);
  await button(page, "Начать").click();
}

/** Plays one word by its clue. @param {(word: string) => string} [lettersFor] */
async function playWord(page, lettersFor = (word) => word) {
  await expect(page.locator("#letters")).toBeVisible();
  const word = WORDS[(await page.locator("#clue").textContent()).trim()];
  for (const key of lettersFor(word)) await page.dispatchEvent("body", "keydown", { key });
  await expect(page.locator("#next")).toBeVisible();
  await page.locator("#next").press("Enter");
  await expect(page.locator("#next")).toBeHidden();
  return word;
}

/** Plays `count` words, each the first time with its letters in `tries`, if it has any. */
async function playList(page, count, tries = {}) {
  const order = [];
  while (order.length < count)
    order.push(await playWord(page, (word) => (!order.includes(word) && tries[word]) || word));
  await expect(page.locator("#summary")).toBeVisible();
  return order;
}

/** The results, a row a line. */
function register(page) {
  return page
    .locator("#grid tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.cells]
          .map((cell) => cell.querySelector("[role=img]")?.ariaLabel ?? cell.textContent)
          .join(" | "),
      ),
    );
}

test("a lesson: three pupils, one of whom replays @server", async ({ page, newDevice }) => {
  await page.goto("/hangman/classes");
  await page.locator("#pasted").fill(GLOSSARY);
  await expect(page.locator("#preview dt")).toHaveText(Object.values(WORDS));
  await expect(page.locator("#preview dd")).toHaveText(Object.keys(WORDS));
  await expect(page.locator("#skipped")).toContainText(/Урок 5[\s\S]*д0м/);
  await audit(page, "a new list");
  const link = await makeList(page, GLOSSARY, "<b>5А");

  const [anya, borya, vera] = await Promise.all([0, 1, 2].map(() => newDevice(SMALL_PHONE)));
  await Promise.all([anya, borya].map((pupil) => pupil.goto(link)));
  await vera.goto(page.url());
  await expect(vera.locator("#stranger")).toContainText("Это страница учителя");
  await choose(vera, "Играть");
  await giveName(anya, "Аня");
  await giveName(borya, "Боря");
  await expect(page.locator("#joined li")).toHaveText(["Аня", "Боря"]);
  await giveName(vera, "аня");
  await button(vera, "Нет, это не я").click();
  await giveName(vera, "=1+1");
  await choose(page, "Результаты");

  await playList(anya, 3, { УЖ: "БУЖ" });
  expect((await playList(borya, 4, { ЯК: WRONG })).at(-1)).toBe("ЯК");
  await expect(borya.locator("#score")).toHaveText("С первого раза: 2 из 3");
  await audit(borya, "a pupil's summary");
  await button(borya, "Пройти ещё раз").click();
  await playList(borya, 3);
  await expect(borya.locator("#score")).toHaveText("С первого раза: 3 из 3");
  await expect(vera.locator("#about")).toHaveText("Слово 1 из 3");
  await vera.goto("/");
  await choose(vera, "<b>5А");
  await playList(vera, 5, { ЯК: WRONG, "МОЙ ДОМ": WRONG });

  const [clean, lost] = ["угадано, ошибок: 0", "не угадано"];
  await expect
    .poll(() => register(page))
    .toEqual([
      "Ученик | Угадано | УЖ | МОЙ ДОМ | ЯК",
      `=1+1 | 1 из 3 | ${clean} | ${lost} | ${lost}`,
      `Аня | 3 из 3 | угадано, ошибок: 1 | ${clean} | ${clean}`,
      `Боря | 2 из 3 | ${clean} | ${clean} | ${lost}`,
      "Весь класс | 6 из 9 | 3/3 | 2/3 | 1/3",
    ]);
  await expect(page.locator("#hardest li").first()).toHaveText("ЯК не угадали 2 из 3");
  await audit(page, "the results");
  const { name, buffer } = await saved(page, () => page.locator("#export").click());
  expect(name).toMatch(/5А [\d-]{10}\.csv$/);
  expect(buffer.toString().split("\r\n")).toEqual([
    '\ufeff"Ученик";"Угадано";"Сыграно";"Ошибок";"УЖ";"МОЙ ДОМ";"ЯК";"Ошибок: УЖ";"Ошибок: МОЙ ДОМ";"Ошибок: ЯК"',
    `"'=1+1";1;3;6;1;0;0;0;3;3`,
    '"Аня";3;3;1;1;1;1;1;0;0',
    '"Боря";2;3;3;1;1;0;0;0;3',
    '"Весь класс";6;9;10;3;2;1;1;3;6',
    "",
  ]);

  await choose(page, "Ссылка");
  await button(page, "Показать личную ссылку").click();
  await expect(page.locator("#private-dialog .url")).toContainText("#");
  const laptop = await newDevice();
  await laptop.goto(await page.locator("#private-dialog .url").textContent());
  await expect(laptop.locator("#joined li")).toHaveCount(3);
  expect(laptop.url()).toBe(page.url());
  await laptop.goto("/hangman/classes");
  await choose(laptop, "<b>5А 3 слова");
  await button(laptop, "Удалить список").click();
  await button(laptop, "Удалить").click();
  await expect(laptop.locator("#editor")).toBeVisible();
  await anya.reload();
  await expect(anya.locator("#trouble")).toContainText("их удалили");
});

test("a list of one word is a class's, and is edited and copied", async ({ page, newDevice }) => {
  await page.goto("/hangman/classes");
  const first = await makeList(page, "як — yak", "5А");
  const pupil = await newDevice(SMALL_PHONE);
  // As links were before pupils had a page of their own.
  await pupil.goto(first.replace("/hangman/pupil", "/hangman"));
  await giveName(pupil, "Аня");
  await expect(pupil.locator("#about")).toHaveText("Слово 1 из 1");
  await playList(pupil, 1);

  await choose(page, "Слова");
  const cells = page.locator("#rows input");
  await cells.nth(2).fill("у3");
  await cells.nth(3).fill("snake");
  await page.reload();
  await button(page, "Сохранить").click();
  await expect(page.locator("#trouble")).toContainText("Строка 2: в слове есть цифра");
  await audit(page, "the table");
  await cells.nth(2).fill("уж");
  await button(page, "Сохранить").click();
  await expect(page.locator("#class-length")).toHaveText("2 слова");
  await expect(pupilsLink(page)).toBeVisible();
  await pupil.goto("/");
  await pupil.goto(await pupilsLink(page).textContent());
  expect(await playList(pupil, 1)).toEqual(["УЖ"]);

  await choose(page, "Копия для другого класса");
  await expect(cells.nth(3)).toHaveValue("snake");
  await expect(page.getByLabel("Ошибок до проигрыша")).toHaveValue("3");
  await button(page, "Получить ссылку").click();
  await choose(page, "Мои списки");
  await expect(page.locator("#lists a")).toHaveText(["5А (копия) 2 слова", "5А 2 слова"]);
});

test("the preview reads a file, and keeps a chosen column through an edit", async ({ page }) => {
  await page.goto("/hangman/classes");
  const pick = (name, buffer) =>
    page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer });
  await expect(page.locator("#pasted")).toBeVisible();
  await pick("a.xlsx", Buffer.from("PK\x03\x04"));
  await expect(page.locator("#skipped")).toContainText("CSV");
  await expect(button(page, "Получить ссылку")).toBeDisabled();
  await pick("a.txt", Buffer.from("\ufeffкот\r\nдом", "utf16le"));
  const words = page.locator("#preview dt");
  await expect(words).toHaveText(["КОТ", "ДОМ"]);
  await page.locator("#pasted").fill("уж;snake\nжук;beetle");
  await page.getByLabel("Столбец").selectOption("1");
  await expect(words).toHaveText(["SNAKE", "BEETLE"]);
  await page.locator("#pasted").fill("уж;snake\nжук;beetle\nяк;yak");
  await expect(words).toHaveText(["SNAKE", "BEETLE", "YAK"]);
  await expect(page.locator("#preview dd")).toHaveText(["уж", "жук", "як"]);
});
