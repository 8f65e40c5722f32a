// What this browser remembers. Storage may be full or forbidden, and then it just forgets.

const PREFIX = "slovoteka:";
const MAX_GAMES = 100;

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value `null` forgets it. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The game itself is on the server.
  }
}

/** The token for each game that this browser takes part in. */
export function knownTokens() {
  return recall("tokens", /** @type {Record<string, string>} */ ({}));
}

/** @param {string} game @param {string} token */
export function rememberToken(game, token) {
  const entries = Object.entries({ ...knownTokens(), [game]: token });
  for (const [old] of entries.slice(0, -MAX_GAMES)) remember(`access:${old}`, null);
  remember("tokens", Object.fromEntries(entries.slice(-MAX_GAMES)));
}
