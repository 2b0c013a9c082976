import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../harness/programs.ts";
import tests from "../playwright.config.ts";

// One at a time, since each measures the machine, and in the whole browser, as players have it.
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  workers: 1,
  timeout: 600_000,
  use: { viewport: { width: 1280, height: 900 }, launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS } },
});
