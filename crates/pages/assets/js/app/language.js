// A blocking script. The app's host knows no languages, so a page in the wrong one goes to its twin.
{
  const twin = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=alternate]"));
  const [own, other] = [document.documentElement.lang, twin.hreflang];
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  try {
    wanted.unshift(JSON.parse(localStorage.getItem("slovoteka:language") ?? "null"));
  } catch {
    // No choice can be remembered, so an address that names a file is taken as one.
    if (!location.pathname.endsWith("/")) wanted.unshift(own);
  }
  if (wanted.find((code) => code === own || code === other) === other) {
    // Or this page's scripts might act on the address first, and a link's secret be spent.
    window.stop();
    location.replace(twin.href + location.search + location.hash);
  }
}
