// Fetches the word lists and meanings, which the site holds compressed.
import { unabridged } from "./abridged.js";
import { DATA } from "./data.js";
import { isKept, readKept, SITE } from "./site.js";

/** @import {DataFile, Progress} from "#workers" */

/** @type {Record<string, DataFile>} */
const FILES = DATA;

/** The files that would need the network. */
export async function missingData() {
  const files = Object.values(FILES);
  const kept = await Promise.all(files.map(({ path }) => isKept(new URL(path, SITE))));
  return files.filter((_, place) => !kept[place]);
}

/** @param {(progress: Progress) => void} onProgress @returns {import("./core.js").Loader} */
export function loader(onProgress) {
  /** @type {Map<string, Promise<Uint8Array>>} */
  const underWay = new Map();
  return {
    load(name) {
      const loading =
        underWay.get(name) ??
        download(FILES[name], onProgress).finally(() => underWay.delete(name));
      underWay.set(name, loading);
      return loading;
    },
  };
}

/** @param {DataFile} file @param {(progress: Progress) => void} onProgress */
export async function download(file, onProgress) {
  const progress = { file, loaded: 0, isOver: false };
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.loaded += chunk.length;
      onProgress(progress);
      stream.enqueue(chunk);
    },
  });
  onProgress(progress);
  try {
    return await readKept(new URL(file.path, SITE), async ({ body }) => {
      const bytes = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
      const unpacked = new Uint8Array(await new Response(bytes).arrayBuffer());
      return file.isAbridged ? unabridged(unpacked) : unpacked;
    });
  } finally {
    onProgress({ ...progress, isOver: true });
  }
}
