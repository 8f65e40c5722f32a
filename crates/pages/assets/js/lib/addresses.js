// Pages' addresses as templates, in whose path or query `{id}` stands for a game's id.

/** Stands for `{id}`, whose braces a URL would escape. */
const MARK = "~id~";

/** @param {string} template @param {{id?: string, watch?: boolean, fragment?: string}} parts */
export function fillAddress(template, { id = "", watch = false, fragment = "" }) {
  const page = template.replace("{id}", encodeURIComponent(id));
  const flag = watch ? `${page.includes("?") ? "&" : "?"}watch` : "";
  return page + flag + (fragment && `#${fragment}`);
}

/** The id in the URL `here`, if `template` leads there. @param {string} template @param {string} here */
export function idIn(template, here) {
  const [wanted, url] = [new URL(template.replace("{id}", MARK), here), new URL(here)];
  const [parts, found] = [wanted.pathname.split("/"), url.pathname.split("/")];
  const fits = parts.every((part, at) => part === MARK || part === found[at]);
  if (!fits || parts.length !== found.length) return undefined;
  const [name] = [...wanted.searchParams].find(([, value]) => value === MARK) ?? [];
  return (name ? url.searchParams.get(name) : found[parts.indexOf(MARK)]) || undefined;
}
