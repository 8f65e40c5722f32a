// What the measures of the app share.
import { launchOn } from "../../../tests/browser/support/profile.js";

/** @typedef {{site: import("../../../tests/browser/support/site.js").Site, profile: string, server?: string}} Bench */
/** @typedef {{name: string, value: number, unit: string, target?: number, at_least?: boolean}} Figure */
/** @typedef {import("@playwright/test").Page} Page */

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Runs in every page: gives it `pageApi()`, the calls that its own scripts make. */
function offerApi() {
  window.pageApi = async () => {
    const scripts = document.querySelector('script[src$="/js/page.js"]').src;
    const module = await import(new URL("lib/api.js", scripts));
    // In the app it is a part of the bundle.
    return (module.default ?? module).api;
  };
}

/**
 * Launches a browser with a phone's screen on `profile`, for as long as `work` takes.
 * @template T @param {string} profile
 * @param {(browser: Awaited<ReturnType<typeof launchOn>>) => Promise<T>} work
 */
export async function withBrowser(profile, work, options = {}) {
  const browser = await launchOn(profile, { ...PHONE, ...options });
  try {
    await browser.context.addInitScript(offerApi);
    return await work(browser);
  } finally {
    await browser.context.close();
  }
}

/** @param {number[]} values @param {number} share */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);

/**
 * Plays the hinted moves of two people through the API, for at most `turns`.
 * @param {Page} page @param {string} rules @param {number} turns
 * @returns {Promise<{id: string, states: object[]}>} the state before each turn
 */
export function playHinted(page, rules, turns) {
  return page.evaluate(
    async ([rules, turns]) => {
      const api = await window.pageApi();
      const { id } = await api.createGame({ body: { rules, hints: true, players: [{}, {}] } });
      const states = [];
      let state = await api.game({ id });
      while (states.length < turns && !state.finished) {
        states.push(state);
        do state = await api.hint({ id, body: { version: state.version } });
        while (state.hint.place && !state.hint.play);
        const turn = state.hint.play ? { play: state.hint.play.tiles } : { exchange: "" };
        state = await api.takeTurn({ id, body: { version: state.version, ...turn } });
      }
      return { id, states };
    },
    [rules, turns],
  );
}
