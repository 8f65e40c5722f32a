// Games that a test sets up and plays through the API.
import { expect } from "@playwright/test";

const PLAYERS = [{ name: "Аня" }, { name: "<i>Боря" }];

/** Creates a game through the API, and gives a way to act in it as its host. */
export async function create(page, setup = {}) {
  const response = await page.request.post("/api/games", { data: { players: PLAYERS, ...setup } });
  await expect(response).toBeOK();
  const { id, token, seats } = await response.json();
  const headers = { Authorization: `Bearer ${token}` };
  const state = async () => (await page.request.get(`/api/games/${id}`, { headers })).json();
  const post = async (route, body) => {
    const data = route === "/resign" ? body : { version: (await state()).version, ...body };
    const answer = await page.request.post(`/api/games/${id}${route}`, { headers, data });
    await expect(answer).toBeOK();
    return answer.json();
  };
  return { id, token, seats, state, post };
}

/** Plays the word that a whole hint shows, or passes if there is none. Gives the turn. */
export async function playBestWord(game) {
  let { hint } = await game.state();
  while (!hint?.play && hint?.place !== null) ({ hint } = await game.post("/hints"));
  const turn = hint.play ? { play: hint.play.tiles } : { exchange: "" };
  return (await game.post("/turns", turn)).turns.at(-1);
}

/** A finished game in which the first of `names` scored a word, and nobody else did. */
export async function wonGame(page, names, others = []) {
  const players = [...names.map((name) => ({ name })), ...others];
  const game = await create(page, { players, hints: true, points_limit: 1 });
  const { words, points } = await playBestWord(game);
  return { ...game, word: words[0].word, points };
}
