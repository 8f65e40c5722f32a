// Input that goes through the browser as a device's would.

/** @import {Locator, Page} from "@playwright/test" */

const RUSSIAN_KEYS = "ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ";
const LATIN_KEYS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const DRAG_STEPS = 4;

/** @param {Locator} target */
export async function centre(target) {
  await target.waitFor();
  const box = await target.boundingBox();
  // A new state has redrawn it just as it was measured.
  if (!box) return centre(target);
  const { x, y, width, height } = box;
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Locator} from @param {Locator} to */
export async function dragByMouse(from, to) {
  await from.hover();
  const [start, end, { mouse }] = [await centre(from), await centre(to), from.page()];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: DRAG_STEPS });
  await mouse.up();
}

/** @param {Locator} from @param {Locator} to */
export async function dragByFinger(from, to) {
  const [start, end] = [await centre(from), await centre(to)];
  const device = await from.page().context().newCDPSession(from.page());
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const along = (axis) => start[axis] + ((end[axis] - start[axis]) * step) / DRAG_STEPS;
    await touch("touchMove", { x: along("x"), y: along("y") });
  }
  await touch("touchEnd");
  await device.detach();
}

/** Types with the Russian layout on. @param {Page} page @param {string} word */
export async function typeRussian(page, word) {
  const device = await page.context().newCDPSession(page);
  for (const key of word.toLowerCase()) {
    await device.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key });
    await device.send("Input.dispatchKeyEvent", { type: "keyUp", key });
  }
  await device.detach();
}

/** Presses the keys of a Russian word with the Latin layout on. @param {Page} page @param {string} word */
export async function typeOnLatinLayout(page, word) {
  for (const letter of word) await page.keyboard.press(LATIN_KEYS[RUSSIAN_KEYS.indexOf(letter)]);
}

/** Presses Tab until `target` has the focus. @param {Locator} target */
export async function tabTo(target) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}
