// Overhears the calls that a page makes: over HTTP on a server, and to its worker in the app.

/**
 * @typedef {object} Call
 * @property {object} sent the request's body
 * @property {number} status
 * @property {() => void} release lets the answer reach the page
 */

/**
 * Gives a list that grows as calls are answered. With `hold`, each answer waits to be released.
 * @param {import("@playwright/test").Page} page @param {"server" | "app"} home
 * @param {string} ending of the calls' path
 */
export async function overhear(page, home, ending, { hold = false } = {}) {
  /** @type {Call[]} */
  const calls = [];
  const pass = (sent, status) =>
    new Promise((release) => {
      calls.push({ sent: JSON.parse(sent), status, release });
      if (!hold) release();
    });
  if (home === "app") {
    await page.exposeFunction("passAnswer", pass);
    await page.evaluate(tapWorker, ending);
  } else {
    await page.route(`**${ending}`, async (route) => {
      const response = await route.fetch();
      await pass(route.request().postData(), response.status());
      await route.fulfill({ response });
    });
  }
  return calls;
}

/** Runs in the page. */
function tapWorker(ending) {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.path?.endsWith(ending)) {
      const [receive, sent] = [this.onmessage, new TextDecoder().decode(message.body)];
      let passed;
      this.onmessage = (event) => {
        if (event.data.id !== message.id) return receive(event);
        passed ??= window.passAnswer(sent, event.data.status);
        passed.then(() => receive(event));
      };
    }
    postMessage.call(this, message);
  };
}
