// Runs one measure of the app for `measures/app.py`, and prints a line of JSON for each figure.
import { Site } from "../../../tests/browser/support/site.js";

const [name, profile, server] = process.argv.slice(2);
const { measure } = await import(`./${name}.js`);
const site = new Site();
await site.start();
try {
  for await (const figure of measure({ site, profile, server }))
    console.log(JSON.stringify({ target: null, ...figure }));
} finally {
  await site.stop();
}
