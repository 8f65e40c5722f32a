// Finds the system's Chromium. Run as a script, it fails if there is none.
import { findProgram } from "./programs.js";

// The headless shell starts a page in a fraction of the time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
];

export const launchOptions = {
  executablePath: findProgram("CHROMIUM", NAMES),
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
