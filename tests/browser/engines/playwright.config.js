import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../../target/engine-tests",
  testMatch: "whole-game.js",
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  timeout: 300_000,
});
