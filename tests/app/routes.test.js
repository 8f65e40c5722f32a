// The router, the service and SQLite as WebAssembly, and beside the native program.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "../browser/support/server.js";
import { NodeApp } from "./node.js";

/** The seed that `Server` is started with. */
const SEED = 5;

async function call(home, path, body, token) {
  const method = body ? "POST" : "GET";
  const response = await home.fetch(path, { method, token, body: body && JSON.stringify(body) });
  assert.ok(response.ok, `${path}: ${await response.clone().text()}`);
  return response.json();
}

/** The program, called as its owner. */
async function native(context) {
  const server = new Server();
  context.after(() => server.dispose());
  await server.start();
  const owner = new URL(server.ownerLink()).searchParams.get("key");
  return {
    fetch: (path, { token = owner, ...request } = {}) =>
      fetch(server.url + path, { ...request, headers: { authorization: `Bearer ${token}` } }),
  };
}

/** Follows the hints against a bot, and gives the state before each of one's turns and at the end. */
async function play(home, setup) {
  const { id } = await call(home, "/api/games", { hints: true, ...setup });
  const [game, states] = [`/api/games/${id}`, []];
  for (;;) {
    let state = await call(home, game);
    if (!state.finished && state.to_move !== 0) {
      await sleep(2);
      continue;
    }
    states.push({ ...state, id: "" });
    if (state.finished) return [...states, await call(home, `${game}/review`)];
    if (state.stalled) {
      await call(home, `${game}/finish`, { version: state.version });
      continue;
    }
    do state = await call(home, `${game}/hints`, { version: state.version });
    while (state.hint.place && !state.hint.play);
    const turn = state.hint.play ? { play: state.hint.play.tiles } : { exchange: "" };
    await call(home, `${game}/turns`, { version: state.version, ...turn });
  }
}

test("a game is created, played and found again in the kept file", async () => {
  const app = new NodeApp();
  const { id, token } = await call(app, "/api/games", { players: [{}, {}], turn_seconds: 60 });
  const played = await call(app, `/api/games/${id}/turns`, { version: 1, exchange: "" }, token);
  assert.deepEqual([played.version, played.to_move, played.clock.running], [2, 1, true]);
  const [listed] = await call(new NodeApp({ file: app.file }), "/api/games");
  assert.deepEqual([listed.id, listed.turns], [id, 1]);
  assert.ok(Math.abs(listed.updated_ms - Date.now()) < 600_000);
});

test("a turn that storage refuses is not shown, and can be made again", async () => {
  const app = new NodeApp();
  const { id } = await call(app, "/api/games", { players: [{}, {}] });
  const pass = { method: "POST", body: JSON.stringify({ version: 1, exchange: "" }) };
  app.failure = new DOMException("", "QuotaExceededError");
  assert.equal((await app.fetch(`/api/games/${id}/turns`, pass)).status, 507);
  assert.equal((await call(app, "/api/games"))[0].turns, 0);
  app.failure = undefined;
  assert.equal((await app.fetch(`/api/games/${id}/turns`, pass)).status, 200);
  assert.equal((await call(new NodeApp({ file: app.file }), `/api/games/${id}`)).version, 2);
});

test("one seed gives the same states and reviews in both homes", async (context) => {
  const homes = [new NodeApp({ seed: SEED }), await native(context)];
  const rules = ["original", "erudit", "scrabble-ru", "scrabble-en"];
  for (const [index, name] of rules.entries()) {
    const setup = { rules: name, players: [{}, { bot: 4 - index }], points_limit: 250 };
    const [app, program] = [await play(homes[0], setup), await play(homes[1], setup)];
    assert.ok(app.length > 3);
    assert.deepEqual(app, program);
  }
  const deal = (home) => call(home, "/api/hangman/rounds", { mode: "random" }, "k".repeat(16));
  const [app, program] = await Promise.all(homes.map(deal));
  assert.deepEqual({ ...app, id: "" }, { ...program, id: "" });
});

test("a backup goes from app to server to app unchanged", async (context) => {
  const [first, program, second] = [new NodeApp(), await native(context), new NodeApp()];
  await play(first, { players: [{}, { bot: 2 }], points_limit: 60 });
  await call(first, "/api/house-words", { keep: ["котэ"] });
  const upload = await first.fetch("/api/word-lists?name=a.txt", {
    method: "POST",
    body: "cat\ndog",
  });
  const setup = { rules: "scrabble-en", words: (await upload.json()).id, players: [{}, {}] };
  const { id } = await call(first, "/api/games", setup);

  const save = async (home) => Buffer.from(await (await home.fetch("/api/backup")).arrayBuffer());
  const restore = (home, body) => home.fetch("/api/backup", { method: "POST", body });
  const sent = await save(first);
  assert.equal((await restore(program, sent)).status, 204);
  assert.equal((await restore(second, await save(program))).status, 204);
  assert.ok(sent.equals(await save(second)));
  for (const home of [program, second])
    assert.deepEqual(await call(home, `/api/games/${id}`), await call(first, `/api/games/${id}`));
});
