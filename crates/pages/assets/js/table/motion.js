// The movements that CSS alone cannot make.
import { element } from "../lib/dom.js";

const COUNT_MS = 700;
const SCRAPS = 48;
const COLOURS = 8;

/** Whether movement is unwanted, or would go unseen. */
export function isStill() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Runs the number in `shown` up or down to `goal`. @param {HTMLElement} shown @param {number} goal */
export function countTo(shown, goal) {
  if (shown.dataset.goal === String(goal)) return;
  shown.dataset.goal = String(goal);
  if (!shown.textContent || isStill()) return shown.replaceChildren(String(goal));
  const [from, began] = [Number(shown.textContent), performance.now()];
  const step = () => {
    if (shown.dataset.goal !== String(goal)) return;
    const left = Math.max(0, 1 - (performance.now() - began) / COUNT_MS);
    shown.textContent = String(Math.round(goal - (goal - from) * left ** 2));
    if (left > 0) requestAnimationFrame(step);
  };
  requestAnimationFrame(step);
}

export function throwConfetti() {
  if (isStill()) return;
  const scraps = Array.from({ length: SCRAPS }, (_, index) => {
    const scrap = element("i", { "data-colour": index % COLOURS });
    for (const name of ["--across", "--drift", "--lag"])
      scrap.style.setProperty(name, String(Math.random()));
    return scrap;
  });
  const confetti = element("div", { class: "confetti", "aria-hidden": "true" }, ...scraps);
  document.body.append(confetti);
  const falls = confetti.getAnimations({ subtree: true }).map(({ finished }) => finished);
  Promise.allSettled(falls).then(() => confetti.remove());
}
