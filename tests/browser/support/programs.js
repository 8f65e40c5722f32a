// Finds the system's browsers.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in the environment's `variable`, or else the first of `names` on PATH. */
export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = process.env[variable]
    ? [process.env[variable]]
    : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} not found: install it, or set ${variable} to its path.`);
  return found;
}
