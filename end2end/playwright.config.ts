import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findQuickChromium } from "./harness/programs.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    // A test of offline play allows them; the others would only wait for the downloads.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findQuickChromium(), args: CHROMIUM_FLAGS },
  },
});
