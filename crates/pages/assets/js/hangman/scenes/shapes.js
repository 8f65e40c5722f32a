// Drawing in SVG. A scene is 240 by 180, with its ground at about 160. Classes give the colours.

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Node[]} children */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/** @param {string} kind @param {string} d */
export const path = (kind, d) => shape("path", { class: kind, d });

/** @param {string} kind @param {number} cx @param {number} cy @param {number} rx */
export const oval = (kind, cx, cy, rx, ry = rx) =>
  shape("ellipse", { class: kind, cx, cy, rx, ry });

/** @param {string} kind @param {Node[]} children */
export const group = (kind, ...children) => shape("g", { class: kind }, ...children);

/** @param {string} transform @param {Node[]} children */
export const placed = (transform, ...children) => shape("g", { transform }, ...children);

/**
 * A part that the miss numbered `miss` sends away by `dx` and `dy`.
 * @param {string} kind @param {{miss: number, dx: number, dy: number}} way @param {Node[]} children
 */
export function leaving(kind, { miss, dx, dy }, ...children) {
  const part = shape("g", { class: `leaving ${kind}`, "data-miss": miss }, ...children);
  part.style.setProperty("--away", `${dx}px, ${dy}px`);
  return part;
}

/** The numbers from 0 up to `length`. @param {number} length */
export const upTo = (length) => [...Array(length).keys()];
