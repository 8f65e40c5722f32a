import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  reporter: "list",
  // Generous, for busy machines: no test waits for time to pass.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  // One source for both homes. `@server` marks a test of several devices or of the program itself.
  projects: [
    { name: "server", use: { home: "server" }, testIgnore: /[\\/]app-[^\\/]*$/ },
    { name: "app", use: { home: "app" }, grepInvert: /@server/ },
  ],
  use: {
    launchOptions,
    actionTimeout: 30_000,
    locale: "ru-RU",
    viewport: { width: 1366, height: 768 },
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
  },
});
