// Choosing a file. Its size is checked before it is read, against the limit that the frame gives.
import { byId } from "./dom.js";
import { t } from "./messages.js";
import { explain, Refusal } from "./refusal.js";

const MEGABYTE = 1 << 20;

/** @param {string} message */
const unusable = (message) => new Refusal(0, "unusable_file", message);

/** @param {File} file @param {number} mostBytes */
export function checkSize({ name, size }, mostBytes) {
  if (size <= mostBytes) return;
  const [most, unit] =
    mostBytes < MEGABYTE ? [mostBytes >> 10, "kilobytes"] : [mostBytes / MEGABYTE, "megabytes"];
  throw unusable(t("picked-too-large", { name, most, unit }));
}

/** A copy in memory, which a later edit on the disk cannot spoil. @param {File} file */
async function copyOf(file) {
  const { name } = file;
  const bytes = await file.arrayBuffer().catch(() => {
    throw unusable(t("picked-unreadable", { name }));
  });
  return new File([bytes], name);
}

/**
 * @param {string} button the id of what opens the picker
 * @param {string} input the id of the picker
 * @param {(file: File) => Promise<unknown>} take may reject with a refusal
 * @param {(trouble: string | null) => void} complain is told null at each new choice
 */
export function listenToPicker(button, input, take, complain) {
  const picker = byId(input, HTMLInputElement);
  /** @param {File} file */
  async function read(file) {
    try {
      checkSize(file, Number(picker.dataset.mostBytes));
      return await copyOf(file);
    } finally {
      // Or choosing the same file again, once mended, would go unnoticed.
      picker.value = "";
    }
  }
  byId(button).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (!file) return;
    complain(null);
    read(file)
      .then(take)
      .catch((error) => complain(explain(error)));
  });
}

/** For a `catch`: puts a file's name before the refusal of what is in it. @param {File} file */
export function blame({ name }) {
  return (/** @type {unknown} */ error) => {
    throw unusable(`${name}: ${explain(error)}`);
  };
}
