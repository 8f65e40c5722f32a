// Finds the system's Chromium. Run as a script, it fails if there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const folders = (process.env.PATH ?? "").split(delimiter);
const candidates = process.env.CHROMIUM
  ? [process.env.CHROMIUM]
  : NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));

const executablePath = candidates.find((path) => existsSync(path));
if (!executablePath)
  throw new Error("Chromium not found: install it, or set CHROMIUM to its path.");

export const launchOptions = {
  executablePath,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    // A name for loopback that is no secure context, like a computer's address on a home network.
    "--host-resolver-rules=MAP *.local 127.0.0.1",
    "--no-proxy-server",
  ],
};
