import obsidian from "eslint-plugin-obsidianmd";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const outsideObsidian = Object.fromEntries(Object.keys(obsidian.rules).map((rule) => [`obsidianmd/${rule}`, "off"]));

export default defineConfig([
  globalIgnores(["main.js", "dist", "release", "demo-vault", "screenshots", "types"]),
  ...obsidian.configs.recommended,
  {
    files: ["**/*.ts"],
    languageOptions: { parser: typescript.parser, parserOptions: { project: "./tsconfig.json" } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "obsidianmd/ui/sentence-case": ["error", { brands: ["Literature Wiki", "Obsidian", "Web Clipper", "Markdown"] }],
    },
  },
  {
    // js-yaml reports where each property stands in the text, which lets us splice a header instead of rewriting it.
    // builtin-modules runs only in the build, where it keeps Node imports out of the plugin.
    files: ["package.json"],
    rules: { "depend/ban-dependencies": ["error", { allowed: ["js-yaml", "builtin-modules"] }] },
  },
  {
    // The directory's scanner reads the command line too, so it is excused only what a Node program cannot avoid.
    files: ["src/cli/**"],
    languageOptions: { globals: { ...globals.node } },
    rules: {
      "no-restricted-globals": "off",
      "obsidianmd/hardcoded-config-path": "off",
      "obsidianmd/no-global-this": "off",
      "obsidianmd/no-nodejs-modules": "off",
    },
  },
  {
    // None of this runs inside Obsidian, so the rules about its API and about phones do not apply.
    files: ["tests/**", "scripts/**", "benchmarks/**", "*.mjs", "*.cjs", ".*.cjs"],
    languageOptions: { globals: { ...globals.node } },
    rules: { ...outsideObsidian, "no-restricted-globals": "off", "import/no-nodejs-modules": "off" },
  },
  { files: ["benchmarks/app/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.jest, ...globals.browser } },
  },
  {
    files: ["**/*.cjs"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
]);
