// The table page, as a player sees and handles it.
import { expect } from "@playwright/test";
import { gameIn } from "./addresses.js";
import { typeRussian } from "./input.js";
import { candidateMoves } from "./moves.js";

export const CENTRE = { row: 7, col: 7 };

export class Table {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.slots = page.locator("#rack .slot");
    this.laid = page.locator("#board .tile.laid");
    this.verdict = page.locator("#verdict");
    this.whoseTurn = page.locator("#whose-turn");
    this.turns = page.locator("#turns li");
    this.players = page.locator("#players .player");
    this.scores = page.locator("#players .player-score");
    this.dialog = page.getByRole("dialog");
    this.play = page.locator("#play");
  }

  /** Starts a game through the setup page. */
  static async start(page, names = ["Аня", "Боря"]) {
    await page.goto("/new");
    for (const [seat, name] of names.entries()) {
      if (seat >= 2) await page.locator("#add-player").click();
      await page.locator("#players input.name").nth(seat).fill(name);
    }
    await page.locator("#start").click();
    return Table.shownOn(page);
  }

  static async shownOn(page) {
    await expect(page.locator("#board")).toBeVisible();
    return new Table(page);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  square({ row, col }) {
    return this.page.locator(`#board [data-row="${row}"][data-col="${col}"]`);
  }

  /** The first tile with this letter that is still on the rack. */
  tile(letter) {
    return this.slots.filter({ has: this.page.getByText(letter, { exact: true }) }).first();
  }

  /** The letters on the rack in front, in order. */
  rack() {
    return this.slots.locator(".tile-letter").allTextContents();
  }

  async expectRack(letters) {
    await expect(this.slots.locator(".tile-letter")).toHaveText(letters);
  }

  /** Asks the API about this game, with the page's token. */
  async api(route = "", data = undefined) {
    const id = gameIn(this.page.url());
    const tokens = await this.page.evaluate(() => localStorage.getItem("slovoteka:tokens"));
    const headers = { Authorization: `Bearer ${JSON.parse(tokens)[id]}` };
    const method = data ? "POST" : "GET";
    const response = await this.page.request.fetch(`/api/games/${id}${route}`, {
      method,
      headers,
      data,
    });
    await expect(response).toBeOK();
    return response.json();
  }

  /** A legal move for whoever is to move, with its points. */
  async findMove() {
    const { board, players, to_move: seat } = await this.api();
    for (const move of candidateMoves(board, players[seat].rack)) {
      const { play, refusal } = await this.api("/preview", { play: move.tiles, seat });
      if (!refusal) return { ...move, points: play.points };
    }
    throw new Error(`no move for ${players[seat].rack}: choose another seed`);
  }

  /** Lays tiles by tap and tap. */
  async lay(tiles) {
    for (const tile of tiles) {
      await this.tile(tile.letter).click();
      await this.square(tile).click();
    }
  }

  /** Picks the word's first square, and types all of it. */
  async type({ word, start }, type = typeRussian) {
    const square = this.square(start);
    await square.click();
    if ((await square.getAttribute("data-cursor")) !== start.direction) await square.click();
    await type(this.page, word);
  }

  /** Checks the preview of a move that is laid, plays it, and checks that it was recorded. */
  async confirm({ word, points }, press = () => this.play.click()) {
    await expect(this.verdict).toContainText(`${word} — ${points} `);
    await this.takeTurn(press);
    await expect(this.turns.first().locator(".turn-word")).toHaveText(word);
    await expect(this.turns.first().locator(".turn-points")).toHaveText(`+${points}`);
  }

  async playWord() {
    const move = await this.findMove();
    await this.type(move);
    await this.confirm(move);
    return move;
  }

  async pass() {
    await this.page.locator("#pass").click();
    await this.takeTurn(() => this.page.locator("#just-pass").click());
  }

  /** Picks an item of the game's menu. */
  async choose(item) {
    await this.button("Партия").click();
    await this.dialog.getByRole("button", { name: item, exact: true }).click();
  }

  /** Lays the first four letters of the rack from the centre on, which make no word. */
  async layNonsense() {
    const letters = (await this.rack()).filter((letter) => letter !== "★").slice(0, 4);
    await this.lay(
      letters.map((letter, index) => ({ ...CENTRE, col: CENTRE.col + index, letter })),
    );
    return letters.join("");
  }

  /** Does `act`, and waits for the turn that it makes. */
  async takeTurn(act) {
    const before = await this.turns.count();
    await act();
    await expect(this.turns).toHaveCount(before + 1);
  }
}
