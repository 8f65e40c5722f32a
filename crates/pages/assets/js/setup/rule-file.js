// Reading a rule file from the player's disk.
import { api } from "../lib/api.js";
import { blame, listenToPicker } from "../lib/picker.js";
import { Refusal } from "../lib/refusal.js";
import { showRefusal } from "./meanwhile.js";

/** @typedef {{name: string, text: string}} RuleFile */

/** Reads whatever Notepad saves: UTF-8, UTF-16 with a mark, or Windows-1251. @param {Uint8Array} bytes */
function decode(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1251").decode(bytes);
  }
}

/** @param {(file: RuleFile) => void} onLoad told of a file that can be played by */
export function listenToRuleFile(onLoad) {
  /** @param {File} file */
  async function take(file) {
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    await api.setup({ body: { rules_file: text } }).catch((error) => {
      // Rules in an alphabet of their own come first, and then their words.
      if (!(error instanceof Refusal && error.code === "no_word_list")) blame(file)(error);
    });
    onLoad({ name: file.name, text });
  }
  listenToPicker("load-rules", "rules-file", take, (trouble) =>
    showRefusal("rules-trouble", trouble),
  );
}
