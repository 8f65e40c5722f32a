// Word lists come with the start that each line shares with the one before left out.

/** A line's first byte, from here to 63 further on, says how many bytes that is. */
const SHARED = 0x80;
const NEWLINE = 10;

/** @param {Uint8Array} list */
export function unabridged(list) {
  const sharedAt = (/** @type {number} */ at) =>
    (at === 0 || list[at - 1] === NEWLINE) && list[at] >> 6 === 2 ? list[at] - SHARED : -1;
  let length = 0;
  for (let at = 0; at < list.length; at++) length += Math.abs(sharedAt(at));
  const whole = new Uint8Array(length);
  let [end, line, lastLine] = [0, 0, 0];
  for (let at = 0; at < list.length; at++) {
    const shared = sharedAt(at);
    if (shared < 0) whole[end++] = list[at];
    for (let copied = 0; copied < shared; copied++) whole[end++] = whole[lastLine + copied];
    if (list[at] === NEWLINE) [lastLine, line] = [line, end];
  }
  return whole;
}
