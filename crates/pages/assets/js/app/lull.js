// Finds a moment when the page needs nothing, so that fetching ahead never holds a player up.

const LULL_MS = 2000;

let isBusy = false;
let timer = 0;
let begin = () => {};

/** The page's first lull. @type {Promise<void>} */
export const lull = new Promise((resolve) => {
  begin = resolve;
});

export function noteActivity() {
  clearTimeout(timer);
  if (!isBusy) timer = setTimeout(begin, LULL_MS);
}

/** @param {boolean} isDownloading */
export function setBusy(isDownloading) {
  isBusy = isDownloading;
  noteActivity();
}

addEventListener("load", noteActivity);
