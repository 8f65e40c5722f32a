// The real program, on loopback, with a data folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const BINARY = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug", "slovoteka");
export const SEED = "5";

export class Server {
  folder = mkdtempSync(join(tmpdir(), "slovoteka-"));
  url = "";
  /** What the program wrote to standard error. */
  log = "";
  #child;

  /** @param {string[]} options further options of `serve` */
  constructor(options = []) {
    this.options = options;
  }

  /** Starts the program. A second start takes the same port, so that open pages find it. */
  async start() {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const options = ["--listen", listen, "--data-dir", this.folder, "--no-open", "--seed", SEED];
    this.#child = spawn(BINARY, ["serve", ...options, ...this.options]);
    /** Resolves to the exit code. */
    this.exited = once(this.#child, "exit").then(([code]) => code);
    this.#child.stderr.on("data", (text) => {
      this.log += text;
    });
    for await (const line of createInterface({ input: this.#child.stdout })) {
      const address = /http:\/\/[\d.]+:\d+/.exec(line);
      if (!address) continue;
      this.url = address[0];
      return;
    }
    throw new Error(`the server did not start: ${this.log}`);
  }

  /** As `kill -9` does. */
  async kill() {
    this.#child?.kill("SIGKILL");
    await this.exited;
  }

  /** The link that a launch opens. */
  ownerLink() {
    const command = ["owner-link", "--data-dir", this.folder];
    return execFileSync(BINARY, command, { encoding: "utf8" }).trim();
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
