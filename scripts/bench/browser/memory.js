// What the two workers hold after one page has asked for everything that takes memory.
import { on } from "node:events";
import { playHinted, withBrowser } from "./common.js";

const RULES = ["original", "erudit", "scrabble-ru", "scrabble-en"];
const TURNS = 12;
const WORKERS = 2;

/** Runs in the page: a level 5 move and a review under each rule set, and both languages' meanings. */
async function askEverything(games) {
  const api = await window.pageApi();
  for (const { id, rules } of games) {
    const against = await api.createGame({ body: { rules, players: [{ bot: 5 }, {}] } });
    while ((await api.game({ id: against.id })).turns.length === 0)
      await new Promise((resolve) => setTimeout(resolve, 50));
    await api.finish({ id, body: { version: (await api.game({ id })).version } });
    await api.review({ id });
  }
  for (const word of ["КОШКА", "CAT"]) await api.meaning({ query: { word } });
}

/** Runs in a worker. Its module is loaded already, and this memory never shrinks. */
async function moduleBytes() {
  const { default: init } = await import(new URL("core.js", location.href));
  return (await init()).memory.buffer.byteLength;
}

/** A worker's JavaScript heap and buffers. Playwright opens no session to a worker. */
async function scriptBytes(session, targetId) {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId });
  const answers = on(session, "Target.receivedMessageFromTarget");
  const message = JSON.stringify({ id: 1, method: "Runtime.getHeapUsage" });
  await session.send("Target.sendMessageToTarget", { sessionId, message });
  for await (const [answer] of answers) {
    const { id, result } = JSON.parse(answer.message);
    if (id === 1) return result.totalSize + result.embedderHeapUsedSize + result.backingStorageSize;
  }
}

/** @param {import("./common.js").Bench} bench @returns {AsyncGenerator<import("./common.js").Figure>} */
export async function* measure({ site, profile }) {
  const { modules, scripts } = await withBrowser(profile, async ({ page, session }) => {
    await page.goto(site.url);
    const games = [];
    for (const rules of RULES) games.push({ rules, id: (await playHinted(page, rules, TURNS)).id });
    await page.evaluate(askEverything, games);

    const { targetInfos } = await session.send("Target.getTargets");
    const targets = targetInfos.filter(({ type }) => type === "worker");
    if (targets.length !== WORKERS) throw new Error(`${targets.length} workers are running`);
    const bytes = { modules: 0, scripts: 0 };
    for (const worker of page.workers()) bytes.modules += await worker.evaluate(moduleBytes);
    for (const { targetId } of targets) bytes.scripts += await scriptBytes(session, targetId);
    return bytes;
  });
  yield { name: "App: the workers' WebAssembly memory", value: modules / 1e6, unit: "MB" };
  const value = (modules + scripts) / 1e6;
  yield {
    name: "App: the workers together, with their JavaScript",
    value,
    unit: "MB",
    target: 150,
  };
}
