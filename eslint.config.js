import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** @type {(...patterns: [string, string][]) => import("eslint").Linter.RulesRecord} */
const forbid = (...patterns) => ({
  "no-restricted-imports": ["error", { patterns: patterns.map(([regex, message]) => ({ regex, message })) }],
});
/** @type {[string, string]} */
const NOT_AGE = ["(^|/)age/", "Only src/age and the entry points know AGE."];
/** @type {[string, string]} */
const NOT_ALPHA = ["(^|/)alpha/", "Only src/alpha and the entry points know 3D&T."];
/** @type {[string, string]} */
const PURE = ["^(?!\\./|(\\.\\./)+(core/)?(rules|text)/)", "rules/ and text/ import only from rules/ and text/."];

const foundryGlobals = Object.fromEntries(
  "game foundry CONFIG CONST Hooks ui canvas Actor Item ChatMessage Combat Scene Macro User Roll Handlebars fromUuid fromUuidSync"
    .split(" ")
    .map((name) => [name, "readonly"]),
);

export default defineConfig(
  { ignores: ["dist", "build", "release", "reports", "test-results", ".stryker-tmp"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-new-func": "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.browser, ...foundryGlobals } } },
  {
    files: ["**/*.ts"],
    extends: [ts.configs.recommended],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["src/core/**"], rules: forbid(NOT_AGE, NOT_ALPHA) },
  { files: ["src/age/**"], rules: forbid(NOT_ALPHA) },
  { files: ["src/alpha/**"], rules: forbid(NOT_AGE) },
  {
    files: ["src/*/rules/**", "src/*/text/**"],
    rules: { ...forbid(PURE), "no-restricted-properties": ["error", { object: "Math", property: "random" }] },
  },
  { files: ["sandbox/**"], rules: forbid(["(^|/)src/", "The practice table knows only the built package."]) },
);
