// Run from the repository's root, by `npm run lint`, so that it covers the scripts that ship too.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target/", "**/node_modules/", "end2end/test-results/", "end2end/playwright-report/"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["js/**", "public/**"], languageOptions: { globals: globals.browser } },
  { files: ["end2end/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // Playwright reads a fixture's needs from its first parameter, even when there are none.
  { rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] } },
];
