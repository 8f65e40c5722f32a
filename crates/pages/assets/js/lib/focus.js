// Keeps the keyboard's focus from dropping to the page when its control goes away.

/** @param {Element | null} control @returns {control is HTMLElement} */
function isUsable(control) {
  return Boolean(control?.getClientRects().length) && !control?.matches(":disabled");
}

/** @param {string[]} heirs selectors: the first that matches a usable control gets the focus */
export function keepFocus(...heirs) {
  /** @type {Element | null} */
  let held = null;
  addEventListener("focusin", () => (held = document.activeElement));
  new MutationObserver(() => {
    const active = document.activeElement;
    if (active !== document.body) held = active;
    if (!held || isUsable(held)) return;
    const heir = heirs.map((selector) => document.querySelector(selector)).find(isUsable);
    heir?.focus({ preventScroll: true });
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled", "open"],
  });
}
