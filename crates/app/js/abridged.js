// Undoes what `crates/site/src/data.rs` does to a word list.

const SHARED = 0x80;
const END = 0xff;
const [TAB, NEW_LINE, ZERO] = [9, 10, 48];
/** A tab, three digits, a tab, a mark and a new line. */
const MAX_TAIL_BYTES = 7;

/** The list as lines of a word, its commonness and any mark. @param {Uint8Array} abridged */
export function unabridged(abridged) {
  const start = abridged.indexOf(NEW_LINE) + 1;
  const alphabet = [...new TextDecoder().decode(abridged.subarray(0, start - 1))];
  const letters = alphabet.map((letter) => new TextEncoder().encode(letter));
  const width = Math.max(...letters.map(({ length }) => length));
  const end = abridged.indexOf(END, start);
  let room = 0;
  for (let at = start; at < end; at++)
    room += abridged[at] < SHARED ? width : (abridged[at] - SHARED) * width + MAX_TAIL_BYTES;

  const list = new Uint8Array(room);
  /** The places of the present word's letters. @type {number[]} */
  const word = [];
  let size = 0;
  for (let at = start, entry = end + 1; at < end; entry++) {
    let length = abridged[at++] - SHARED;
    while (abridged[at] < SHARED) word[length++] = abridged[at++];
    for (let place = 0; place < length; place++) {
      const bytes = letters[word[place]];
      for (let byte = 0; byte < bytes.length; byte++) list[size++] = bytes[byte];
    }
    list[size++] = TAB;
    const mark = abridged[entry] >= SHARED ? abridged[entry++] - SHARED : 0;
    for (let unit = 100; unit >= 1; unit /= 10)
      if (abridged[entry] >= unit || unit === 1)
        list[size++] = ZERO + (Math.floor(abridged[entry] / unit) % 10);
    if (mark) {
      list[size++] = TAB;
      list[size++] = mark;
    }
    list[size++] = NEW_LINE;
  }
  return list.subarray(0, size);
}
