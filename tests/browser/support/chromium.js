// Finds the system's Chromium. Run as a script, it fails if there is none.
import { findProgram } from "./programs.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The headless shell has no profile's settings and no back-forward cache. */
export const WHOLE_BROWSER = findProgram("CHROMIUM", NAMES);

export const launchOptions = {
  // Where there is a headless shell, it starts a page in a fraction of the time.
  executablePath: findProgram("CHROMIUM", ["chromium-headless-shell", ...NAMES]),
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
