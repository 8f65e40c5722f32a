// Judges how a page is laid out, knowing nothing of what is on it.

export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];

/**
 * What is wrong with the page, or with its open dialog, at its present size.
 * @param {import("@playwright/test").Page} page
 * @param {string[]} names the texts that may end in an ellipsis
 * @returns {Promise<string[]>}
 */
export const layoutFaults = (page, names = []) => page.evaluate(judge, names);

/** Runs in the page. @param {string[]} names */
async function judge(names) {
  const SLACK = 1.5;
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  // Whatever follows a change of size has then run.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  // The guard against double taps would hide a control from the search under a point.
  for (const it of document.querySelectorAll("[data-settling]")) delete it.dataset.settling;

  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const faults = new Set();
  const style = getComputedStyle;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const nameOf = (element) => {
    const own = [element.localName, ...element.classList].join(".");
    const anchor = element.closest("[id]");
    return anchor === element ? `#${element.id}` : `${anchor ? `#${anchor.id} ` : ""}${own}`;
  };
  const report = (fault, element, detail = "") =>
    faults.add(`${fault}: ${nameOf(element)} ${detail}`.trim());
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    lineage(element).every((each) => style(each).clipPath !== "inset(50%)");
  const scrolls = (overflow) => ["auto", "scroll"].includes(overflow);
  const holdsName = (text) => names.some((name) => text.includes(name));

  function judgeScrolling() {
    if (root.scrollWidth > root.clientWidth) report("sideways scroll", root);
    for (const element of [scope, ...scope.querySelectorAll(":not(input, textarea)")])
      if (scrolls(style(element).overflowX) && element.scrollWidth > element.clientWidth + SLACK)
        report("sideways scroll", element);
  }

  /** A press anywhere on a control, once it is scrolled to, must reach it. */
  function judgeControl(control) {
    if (style(control).pointerEvents === "none") return;
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { left, top, width, height } = control.getClientRects()[0];
    const spots = [0.08, 0.5, 0.92].map((share) => [left + width * share, top + height / 2]);
    if (height < innerHeight / 4)
      for (const share of [0.15, 0.85]) spots.push([left + width / 2, top + height * share]);
    for (const [x, y] of spots) {
      const hit = document.elementFromPoint(x, y);
      if (!hit) report("control off the screen", control);
      else if (!control.contains(hit) && hit.closest("label")?.control !== control)
        report("overlapped control", control, `under ${nameOf(hit)}`);
    }
  }

  /** A list's choice and a placeholder have no text node to measure. */
  function judgeField(field) {
    const label = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
    if (!label || holdsName(label) || field.localName === "textarea") return;
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = style(field);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (pen.measureText(label).width > room + SLACK) report("clipped label", field, label);
  }

  function linesOf(text, from = 0, to = text.length) {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** Text must keep within every box around it, up to one that scrolls. */
  function judgeFit(text, lines) {
    for (const element of lineage(text.parentElement)) {
      const { display, overflowX, overflowY, textOverflow, webkitLineClamp, position, fontSize } =
        style(element);
      if (["inline", "contents"].includes(display) || element instanceof SVGElement) continue;
      if (scrolls(overflowX) || webkitLineClamp !== "none") return;
      const box = element.getBoundingClientRect();
      const isWider = lines.some(
        (it) => it.left < box.left - SLACK || it.right > box.right + SLACK,
      );
      // A line's box is taller than its letters.
      const air = parseFloat(fontSize) / 3;
      const isTaller = lines.some((it) => it.top < box.top - air || it.bottom > box.bottom + air);
      const isBounded = overflowY !== "visible" || element.matches(CONTROLS);
      const isCutName =
        overflowX !== "visible" && textOverflow === "ellipsis" && holdsName(element.textContent);
      if (isWider && isCutName) return;
      if (isWider || (isTaller && isBounded))
        return report("clipped label", element, text.data.slice(0, 30));
      if (["absolute", "fixed"].includes(position)) return;
    }
  }

  function judgeBreaks(text) {
    // An address or a line of code has no words to keep whole.
    const isCode = style(text.parentElement).fontFamily.includes("monospace");
    if (isCode || /^\S+\/\S+$/.test(text.data)) return;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu))
      if (new Set(linesOf(text, index, index + word.length).map(({ top }) => top)).size > 1)
        report("broken word", text.parentElement, word);
  }

  judgeScrolling();
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const lines = text.data.trim() ? linesOf(text) : [];
    if (lines.length === 0 || !isSeen(text.parentElement)) continue;
    judgeFit(text, lines);
    if (lines.length > 1) judgeBreaks(text);
  }
  for (const control of [...scope.querySelectorAll(CONTROLS)].filter(isSeen)) {
    judgeField(control);
    judgeControl(control);
  }
  scrollTo(0, 0);
  return [...faults];
}
