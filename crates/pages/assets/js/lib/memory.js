// What this browser remembers. Storage may be full or forbidden, and then it just forgets.

const PREFIX = "slovoteka:";
const MAX_GAMES = 100;

/** @param {"localStorage" | "sessionStorage"} storage even to name one may throw */
function memoryIn(storage) {
  /** @template T @param {string} key @param {T} fallback @returns {T} */
  function recall(key, fallback) {
    try {
      return JSON.parse(globalThis[storage].getItem(PREFIX + key) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** @param {string} key @param {unknown} value `null` forgets it. */
  function remember(key, value) {
    try {
      if (value === null) globalThis[storage].removeItem(PREFIX + key);
      else globalThis[storage].setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      // The game itself is on the server.
    }
  }

  return { recall, remember };
}

export const { recall, remember } = memoryIn("localStorage");

/** Sets `box` as it was last left, and remembers each change. @param {HTMLInputElement} box @param {string} key */
export function rememberSwitch(box, key) {
  box.checked = recall(key, false);
  box.addEventListener("change", () => remember(key, box.checked));
}

/** What lasts only as long as this tab. */
export const inTab = memoryIn("sessionStorage");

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
