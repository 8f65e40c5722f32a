// What the charts of a game share: their margins, and a step's place from left to right.

/** @import {Position} from "../replay/position.js" */

export const MARGIN = { left: 34, right: 92, top: 10, bottom: 10 };
export const LABEL_GAP = 13;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Cuts a drawn name down to the room beside the lines. @param {SVGTextElement} label */
export function shorten(label) {
  const letters = [...(label.textContent ?? "")];
  while (label.getComputedTextLength() > MARGIN.right - LABEL_GAP - 2 && letters.pop())
    label.textContent = `${letters.join("")}…`;
}

export class Timeline {
  /** @param {HTMLElement} root @param {number} end the last step @param {Position} [position] to mark and move */
  constructor(root, end, position) {
    this.root = root;
    this.end = end;
    this.position = position;
    this.marker = shape("line", position ? { class: "chart-marker", y1: 0, y2: "100%" } : {});
    position?.addEventListener("move", () => this.mark());
    root.addEventListener("click", ({ clientX }) => {
      const left = root.getBoundingClientRect().left + MARGIN.left;
      position?.go(Math.round((clientX - left) / this.stride));
    });
  }

  get stride() {
    return (this.root.clientWidth - MARGIN.left - MARGIN.right) / this.end;
  }

  /** @param {number} step */
  x(step) {
    return MARGIN.left + step * this.stride;
  }

  mark() {
    this.marker.setAttribute("transform", `translate(${this.x(this.position?.index ?? 0)})`);
  }
}
