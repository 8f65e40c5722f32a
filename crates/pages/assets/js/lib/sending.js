// Shows at once that a request is on its way: a line over the page, and the button that sent it.

let pending = 0;

/** @template T @param {Promise<T>} request @param {Element} [button] */
export function showSending(request, button) {
  /** @param {1 | -1} step */
  const count = (step) => {
    pending += step;
    document.documentElement.toggleAttribute("data-sending", pending > 0);
    if (button) button.ariaBusy = step > 0 ? "true" : null;
  };
  count(1);
  return request.finally(() => count(-1));
}
