// Building and finding elements. Text only ever becomes text nodes, never markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null)
      made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Refills `parent`, and keeps the keyboard's focus on the child with the same `data-key`.
 * @param {Element} parent @param {Child[]} children
 */
export function refill(parent, ...children) {
  const key =
    parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(parent, ...children);
  const same = key && parent.querySelector(`[data-key="${key}"]`);
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`no element #${id}`);
  return /** @type {Kind} */ (found);
}

/**
 * The nearest element at or above `target` that matches `selector`.
 * @param {EventTarget | null} target @param {string} selector
 */
export function closest(target, selector) {
  const found = target instanceof Element ? target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/**
 * Shows `text` in the element `id`, or hides the element if there is none.
 * @param {string} id @param {string | null | undefined} text
 */
export function showText(id, text) {
  const shown = byId(id);
  shown.hidden = !text;
  if (shown.textContent !== (text ?? "")) shown.textContent = text ?? "";
}

/**
 * Opens a dialog, and gives the value of the button that closed it.
 * @param {string} id
 * @returns {Promise<string>}
 */
export function ask(id) {
  const dialog = byId(id, HTMLDialogElement);
  if (dialog.open) return Promise.resolve("");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }),
  );
}
