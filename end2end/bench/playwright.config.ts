import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

// One at a time, since each measures the machine.
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  workers: 1,
  timeout: 600_000,
  use: { viewport: { width: 1280, height: 900 } },
});
