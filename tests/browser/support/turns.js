// Overhears the turns that a page sends: over HTTP on a server, and to its worker in the app.

/**
 * @typedef {object} Turn
 * @property {object} sent the request's body
 * @property {number} status
 * @property {() => void} release lets the answer reach the page
 */

/**
 * Gives a list that grows as turns are answered. With `hold`, each answer waits to be released.
 * @param {import("@playwright/test").Page} page @param {"server" | "app"} home
 */
export async function overhearTurns(page, home, { hold = false } = {}) {
  /** @type {Turn[]} */
  const turns = [];
  const pass = (sent, status) =>
    new Promise((release) => {
      turns.push({ sent: JSON.parse(sent), status, release });
      if (!hold) release();
    });
  if (home === "app") {
    await page.exposeFunction("passTurn", pass);
    await page.evaluate(tapWorker);
  } else {
    await page.route(/\/turns$/, async (route) => {
      const response = await route.fetch();
      await pass(route.request().postData(), response.status());
      await route.fulfill({ response });
    });
  }
  return turns;
}

/** Runs in the page. */
function tapWorker() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.path?.endsWith("/turns")) {
      const [receive, sent] = [this.onmessage, new TextDecoder().decode(message.body)];
      let passed;
      this.onmessage = (event) => {
        if (event.data.id !== message.id) return receive(event);
        passed ??= window.passTurn(sent, event.data.status);
        passed.then(() => receive(event));
      };
    }
    postMessage.call(this, message);
  };
}
