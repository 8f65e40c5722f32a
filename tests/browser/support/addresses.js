// The tests name pages by their addresses on a server. In the app the same pages are files.

/** The first that fits decides. @type {[RegExp, string][]} */
const FILES = [
  [/^\/(?=$|[?#])/, "index.html"],
  [/^\/new\b/, "setup.html"],
  [/^\/words\b/, "finder.html"],
  [/^\/board\b/, "editor.html"],
  [/^\/rules\?game=/, "game-rules.html?id="],
  [/^\/games\/([^/#]+)\/replay/, "replay.html?id=$1"],
  [/^\/games\/([^/#]+)\/player/, "seated-player.html?id=$1"],
  [/^\/games\/([^/#]+)/, "table.html?id=$1"],
  [/^\/hangman\/(\w+)/, "hangman-$1.html"],
  [/^\/([\w-]+)/, "$1.html"],
];

/** What does not start with a slash stays as it is. @param {string} address */
export function inApp(address) {
  const rule = FILES.find(([pattern]) => pattern.test(address));
  return rule ? address.replace(...rule) : address;
}

/** The game that a table's address names, in either home. @param {string} url */
export function gameIn(url) {
  const { searchParams, pathname } = new URL(url);
  return searchParams.get("id") ?? pathname.split("/").at(-1);
}
