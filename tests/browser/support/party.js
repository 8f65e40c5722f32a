// A game on everyone's own device.
import { expect } from "@playwright/test";
import { Table } from "./table.js";
import { SMALL_PHONE } from "./test.js";

/** The link that `card` shows, under a name that leads to loopback whatever address it held. */
export async function linkOn(card) {
  await expect(card.locator(".url")).toContainText("#");
  const url = new URL(await card.locator(".url").textContent());
  url.hostname = "slovoteka.local";
  return url.href;
}

/** Opens an invitation on `page`, and takes a seat. */
export async function sitDown(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Как вас зовут?").fill(name);
  await page.getByRole("button", { name: "Занять место" }).click();
  await page.waitForURL(/\/games\/[^#]+$/);
  return page;
}

/** Opens the lobby of a new game on `host`, and gives its invitation. */
export async function openLobby(host, setup = {}) {
  const data = { players: [{}, {}, {}, {}], devices: true, ...setup };
  const response = await host.request.post("/api/games", { data });
  await expect(response).toBeOK();
  const { id, token } = await response.json();
  await host.goto(`/games/${id}#host=${token}`);
  return linkOn(host.locator("#invitation"));
}

/** Seats `names`, each on a phone of their own, and starts the game from `host`. */
export async function startParty(host, newDevice, names, setup = {}) {
  const link = await openLobby(host, setup);
  const phones = [];
  for (const name of names) phones.push(await sitDown(await newDevice(SMALL_PHONE), link, name));
  await host.getByRole("button", { name: "Начать игру" }).click();
  const [screen, ...players] = await Promise.all([host, ...phones].map(Table.shownOn));
  return { link, screen, players };
}

/** Fails unless all that `selector` matches is on the screen without scrolling. */
export async function expectInView(page, selector) {
  const outside = await page.locator(selector).evaluateAll((elements, { width, height }) => {
    const sticksOut = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const startsOutside = Math.min(left + scrollX, top + scrollY) < 0;
      return startsOutside || right + scrollX > width || bottom + scrollY > height;
    };
    return elements.length ? elements.filter(sticksOut).map(({ id }) => id) : ["nothing matches"];
  }, page.viewportSize());
  expect(outside).toEqual([]);
}
