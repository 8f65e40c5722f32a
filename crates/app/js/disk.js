// The database's file in IndexedDB, as blocks by their offsets.
import { SITE } from "./loader.js";

const BLOCKS = "blocks";
const WRITER = "writer";

/** Another tab has opened the file since, so this one may no longer write. */
export class TakenOver extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new TakenOver());
  });
}

function connect() {
  // Sites in two folders of one host keep their games apart.
  const opening = indexedDB.open(`slovoteka ${SITE.pathname}`);
  opening.onupgradeneeded = () => {
    for (const name of [BLOCKS, WRITER]) opening.result.createObjectStore(name);
  };
  return resultOf(opening);
}

/**
 * Reads the file, and becomes its one writer in the same transaction. Every write checks that it
 * still is, so no tab can mix its blocks into another's, whatever becomes of the tabs' lock.
 */
export async function openDisk() {
  let database = await connect();
  const name = crypto.getRandomValues(new Uint32Array(4)).join();
  const reading = database.transaction([BLOCKS, WRITER], "readwrite", { durability: "relaxed" });
  reading.objectStore(WRITER).put(name, WRITER);
  const blocks = reading.objectStore(BLOCKS).getAll();
  await endOf(reading);

  const begin = () => database.transaction([BLOCKS, WRITER], "readwrite", { durability: "strict" });

  /** @type {import("./core.js").Platform["keep"]} */
  async function keep(changed, length) {
    let writing;
    try {
      writing = begin();
    } catch {
      // Safari closes the connections of a page that has been in the background.
      database = await connect();
      writing = begin();
    }
    const [ended, file] = [endOf(writing), writing.objectStore(BLOCKS)];
    const writer = writing.objectStore(WRITER).get(WRITER);
    writer.onsuccess = () => {
      if (writer.result !== name) return writing.abort();
      for (const [offset, bytes] of changed) file.put(bytes, offset);
      file.delete(IDBKeyRange.lowerBound(length));
    };
    await ended;
  }

  return { file: joined(blocks.result), keep };
}

/** @param {Uint8Array[]} blocks */
function joined(blocks) {
  const file = new Uint8Array(blocks.reduce((length, block) => length + block.length, 0));
  let offset = 0;
  for (const block of blocks) {
    file.set(block, offset);
    offset += block.length;
  }
  return file;
}
