// Shows a sentence where the pages would not work. It is written so that any browser can run it.
{
  const isModern =
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("container-type", "size") &&
    CSS.supports("height", "1dvh") &&
    matchMedia("(width >= 0px)").matches &&
    "HTMLDialogElement" in window &&
    "timeout" in AbortSignal &&
    "findLast" in Array.prototype;
  const isApp = document.querySelector("link[rel=manifest]");
  const runsApp = "WebAssembly" in window && "DecompressionStream" in window;
  if (!isModern || (isApp && !runsApp)) document.documentElement.setAttribute("data-too-old", "");
}
