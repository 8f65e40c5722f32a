// The switches of the chosen rule set, as controls.
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @typedef {import("#api").Rules["switches"]} Switches */

const panel = byId("house-rules", HTMLDetailsElement);
const controls = [...panel.querySelectorAll("input"), ...panel.querySelectorAll("select")];

/** @param {Switches} base the rule set's own values @param {Switches} changes */
export function showHouseRules(base, changes) {
  for (const control of controls) {
    const value = changes[control.name] ?? base[control.name];
    if (control.type === "checkbox") control.checked = Boolean(value);
    else control.value = String(value);
  }
  countChanges(base, changes);
}

/** @param {Switches} base @param {Switches} changes */
export function countChanges(base, changes) {
  const count = Object.entries(changes).filter(([name, value]) => value !== base[name]).length;
  showText("house-changes", count > 0 ? t("house-changes", { count }) : null);
}

/** @param {(name: string, value: Switches[string] | null) => void} onChange null for an emptied field */
export function listenToHouseRules(onChange) {
  for (const control of controls) {
    // As it is typed, so that a reload loses nothing.
    control.addEventListener("input", () => {
      if (control.type === "checkbox") onChange(control.name, control.checked);
      else if (control.type !== "number") onChange(control.name, control.value);
      else if (control.validity.valid)
        onChange(control.name, control.value ? Number(control.value) : null);
    });
    control.addEventListener("change", () => control.reportValidity());
    // A browser cannot point at a wrong value that is folded away.
    control.addEventListener("invalid", () => (panel.open = true));
  }
}
