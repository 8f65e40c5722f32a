// Slows a whole browser by stopping and continuing its processes every few milliseconds.
// Chromium's own throttling reaches only a page's main thread, and the app works in workers.
import { once } from "node:events";
import { isMainThread, Worker, workerData } from "node:worker_threads";

const RUN_MS = 1;

/**
 * Lets the process group run for one part in `factor` of the time that `work` takes.
 * @template T @param {number} group @param {number} factor @param {() => Promise<T>} work
 */
export async function braked(group, factor, work) {
  const isReleased = new Int32Array(new SharedArrayBuffer(4));
  const brake = new Worker(new URL(import.meta.url), { workerData: { group, factor, isReleased } });
  const ended = once(brake, "exit");
  await once(brake, "online");
  try {
    return await work();
  } finally {
    Atomics.store(isReleased, 0, 1);
    await ended;
  }
}

if (!isMainThread) {
  const { group, factor, isReleased } = workerData;
  const sleep = (milliseconds) => Atomics.wait(isReleased, 0, 0, milliseconds);
  while (!Atomics.load(isReleased, 0)) {
    const started = performance.now();
    sleep(RUN_MS);
    process.kill(group, "SIGSTOP");
    // A sleep overruns, so the stop follows the time that the run really took.
    sleep((performance.now() - started) * (factor - 1));
    process.kill(group, "SIGCONT");
  }
}
