// A blocking script, so that the page is never painted in the wrong theme.
{
  let chosen;
  try {
    chosen = JSON.parse(localStorage.getItem("slovoteka:theme") ?? "null");
  } catch {
    // Storage is refused. Only the app keeps its choice there.
  }
  chosen ??= /slovoteka-theme=(light|dark)/.exec(document.cookie)?.[1];
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosen ?? preferred;
}
