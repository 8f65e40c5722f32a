// A page that a tap has just led to takes no second tap. Its links work before `lib/taps.js` has
// loaded, so this is a classic script, which runs before anything shows.
try {
  const left = Number(localStorage.getItem("slovoteka:tapped-until")) - Date.now();
  // More would mean that the clock was set back.
  if (left > 0 && left <= 1000) {
    document.documentElement.setAttribute("data-settling", "");
    setTimeout(() => document.documentElement.removeAttribute("data-settling"), left);
  }
} catch {
  // Storage is forbidden.
}
