// Handing a file to the browser to save.
import { element } from "./dom.js";

/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

/** @param {Blob} file @param {string} name */
export function download(file, name) {
  // As text, some browsers would add .txt to its name.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
