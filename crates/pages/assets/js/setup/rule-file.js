// Reading a rule file from the player's disk.
import { api } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain, Refusal } from "../lib/refusal.js";

/** @typedef {{name: string, text: string}} RuleFile */

const picker = byId("rules-file", HTMLInputElement);
const mostBytes = Number(picker.dataset.mostBytes);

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

/** @param {File} file @returns {Promise<RuleFile>} one that the server accepts */
async function read(file) {
  if (file.size > mostBytes)
    throw new Refusal(
      0,
      "unusable_file",
      t("rule-file-too-large", { kilobytes: mostBytes / 1024 }),
    );
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(0, "unusable_file", t("setup-file-unreadable"));
  });
  const text = decode(new Uint8Array(bytes));
  await api.setup({ body: { rules_file: text } });
  return { name: file.name, text };
}

/** @param {(file: RuleFile) => void} onLoad */
export function listenToRuleFile(onLoad) {
  byId("load-rules").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    await read(file).then(onLoad, (error) =>
      showText("rules-trouble", `${file.name}: ${explain(error)}`),
    );
    // Or choosing the same file again, once mended, would go unnoticed.
    picker.value = "";
  });
}
