// Which letter a key means, whatever layout the keyboard is switched to.

const KEYS = [
  "Backquote",
  ..."QWERTYUIOP",
  "BracketLeft",
  "BracketRight",
  ..."ASDFGHJKL",
  "Semicolon",
  "Quote",
  ..."ZXCVBNM",
  "Comma",
  "Period",
];
const RUSSIAN = "ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ";

/**
 * The typed letter if it is one of `letters`, else the one on the same key in the Russian or the
 * Latin layout.
 * @param {KeyboardEvent} event @param {string[]} letters capitals
 */
export function typedLetter(event, letters) {
  if (event.ctrlKey || event.metaKey || event.altKey || [...event.key].length !== 1)
    return undefined;
  const key = event.code.replace(/^Key/, "");
  return [event.key.toUpperCase(), RUSSIAN[KEYS.indexOf(key)], key].find((letter) =>
    letters.includes(letter),
  );
}
