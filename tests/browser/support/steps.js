// Games set up through the API, and the steps that several specs take in them.
import { expect } from "@playwright/test";
import { Table } from "./table.js";

export const PAIR = ["Аня", "Боря"];
export const TRIO = [...PAIR, "Вера"];

/** Opens a new game at one screen, by default of Аня and Боря. */
export async function startAtOneScreen(page, setup = {}) {
  const data = { players: PAIR.map((name) => ({ name })), pause_when_away: true, ...setup };
  const response = await page.request.post("/api/games", { data });
  await expect(response).toBeOK();
  const { id, token } = await response.json();
  await page.goto(`/games/${id}#host=${token}`);
  return Table.shownOn(page);
}

/** Picks an item of the game's menu, and says yes to its question. @param {Table} table */
export async function chooseAndConfirm(table, item) {
  await table.choose(item);
  await table.page.locator("#confirm-yes").click();
}

/** The host frees a player's seat, and returns to the board. @param {Table} host */
export async function freeSeat(host, name) {
  await host.choose("Места и приглашение");
  await host.button(`Освободить: ${name}`).click();
  await host.page.locator("#confirm-yes").click();
  await expect(host.page.locator("#seats .free")).not.toHaveCount(0);
  await host.button("Вернуться к игре").click();
}

/** The items of the game's menu that are on offer. @param {Table} table */
export async function menuItems(table) {
  await table.button("Партия").click();
  const items = await table.dialog.locator(".choices > :visible").allTextContents();
  await table.page.keyboard.press("Escape");
  return items;
}

/** A promise, and the function that resolves it. */
export function gate() {
  let resolve;
  const promise = new Promise((opener) => (resolve = opener));
  return { promise, resolve };
}
