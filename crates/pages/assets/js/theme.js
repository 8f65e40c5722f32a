// A blocking script, so that the page is never painted in the wrong theme.
{
  const chosen = /slovoteka-theme=(light|dark)/.exec(document.cookie)?.[1];
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosen ?? preferred;
}
