// Fetches the word lists and meanings, which the site holds compressed.
import { DATA } from "./data.js";

/** @typedef {{name: string, loaded: number, total: number, isOver: boolean}} Progress */

/** The workers lie two folders below the site's top. */
export const SITE = new URL("../../", import.meta.url);

/** @type {Record<string, {path: string, bytes: number}>} */
const FILES = DATA;

/** @param {(progress: Progress) => void} onProgress @returns {import("./core.js").Loader} */
export function loader(onProgress) {
  /** @type {Map<string, Promise<Uint8Array>>} */
  const underWay = new Map();
  return {
    load(name) {
      const loading =
        underWay.get(name) ?? download(name, onProgress).finally(() => underWay.delete(name));
      underWay.set(name, loading);
      return loading;
    },
  };
}

/** @param {string} name @param {(progress: Progress) => void} onProgress */
async function download(name, onProgress) {
  const progress = { name, loaded: 0, total: FILES[name].bytes, isOver: false };
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.loaded += chunk.length;
      onProgress(progress);
      stream.enqueue(chunk);
    },
  });
  onProgress(progress);
  try {
    const response = await fetch(new URL(FILES[name].path, SITE));
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const bytes = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(bytes).arrayBuffer());
  } finally {
    onProgress({ ...progress, isOver: true });
  }
}
