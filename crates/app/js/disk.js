// The database's file in IndexedDB, as blocks by their offsets.
import { STORAGE_NAME } from "./site.js";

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
  const opening = indexedDB.open(STORAGE_NAME);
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
  // A disk too full to take the name must still give the games, or there could be no backup.
  let { file, writer } = await read(database, name).catch(() => read(database));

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
    const [ended, blocks] = [endOf(writing), writing.objectStore(BLOCKS)];
    const current = writing.objectStore(WRITER).get(WRITER);
    current.onsuccess = () => {
      if (current.result !== writer) return writing.abort();
      if (writer !== name) writing.objectStore(WRITER).put(name, WRITER);
      for (const [offset, bytes] of changed) blocks.put(bytes, offset);
      blocks.delete(IDBKeyRange.lowerBound(length));
    };
    await ended;
    writer = name;
  }

  return { file, keep };
}

/** Empties the file, which only the player may decide. */
export async function eraseDisk() {
  await (await openDisk()).keep([], 0);
}

/** @param {IDBDatabase} database @param {string} [newWriter] */
async function read(database, newWriter) {
  const mode = newWriter ? "readwrite" : "readonly";
  const reading = database.transaction([BLOCKS, WRITER], mode, { durability: "relaxed" });
  if (newWriter) reading.objectStore(WRITER).put(newWriter, WRITER);
  const writer = reading.objectStore(WRITER).get(WRITER);
  const blocks = reading.objectStore(BLOCKS).getAll();
  await endOf(reading);
  return { file: joined(blocks.result), writer: writer.result };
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
