// Makes answers late, as a busy device or a weak network does, to bring rare orders of events out.

/** The longest delay in milliseconds. Without it, nothing is delayed. */
const LAG = Number(process.env.SLOVOTEKA_LAG_MS ?? 0);

/** Runs in the page. Each call is late by its own time, and a stream keeps its order. */
function delayAnswers(longest) {
  // Taken now, as a test may stop the page's clock.
  const { fetch, setTimeout } = window;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const someTime = () => Math.random() * longest;

  window.fetch = async (...request) => {
    const response = await fetch(...request);
    if (!String(request[0]).includes("/api/")) return response;
    await pause(someTime());
    if (!String(request[0]).endsWith("/events")) return response;
    const transform = (chunk, stream) => pause(someTime()).then(() => stream.enqueue(chunk));
    return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
  };

  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(hear) {
      const earlier = new Map();
      set.call(this, (message) => {
        const id = message.data?.id;
        if (id === undefined) return hear(message);
        const turn = Promise.all([earlier.get(id), pause(someTime())]);
        earlier.set(
          id,
          turn.then(() => hear(message)),
        );
      });
    },
  });
}

/** @param {import("@playwright/test").BrowserContext} context */
export async function lag(context) {
  if (LAG > 0) await context.addInitScript(delayAnswers, LAG);
}
