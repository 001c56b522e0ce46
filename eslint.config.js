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
const NOT_STATBLOCKS = ["(^|/)statblocks/", "Play never imports statblocks/."];
/** @type {[string, string]} */
const ENGINE_ONLY = [String.raw`^(?!\./|\.\./system\.ts$)`, "The engine imports only itself and core/system.ts."];
/** @type {[string, string]} */
const RULES_ONLY = [
  String.raw`^(?!\./|\.\./[\w-]+\.ts$|(\.\./)+core/(engine/|system\.ts$))|^\.\./(index|settings|terms)\.ts$`,
  "rules/ imports only itself and the engine.",
];
/** @type {[string, string]} */
const NO_FEATURES = [
  String.raw`^\.\./(?!rules/|\.\./core/|(settings|terms)\.ts$)`,
  "data/ imports rules/ and core, never a feature.",
];
/** @type {[string, string]} */
const TEXT_ONLY = [String.raw`^(?!\./|(\.\./)+(\w+/)?(rules|text)/)`, "text/ imports only from rules/ and text/."];
const NO_CHANCE = { "no-restricted-properties": ["error", { object: "Math", property: "random" }] };

const foundryGlobals = Object.fromEntries(
  "game foundry CONFIG CONST Hooks ui canvas Actor Item ChatMessage Combat Scene Macro User Roll Handlebars fromUuid fromUuidSync"
    .split(" ")
    .map((name) => [name, "readonly"]),
);

export default defineConfig(
  { ignores: ["dist", "build", "release", "reports", "test-results", ".stryker-tmp"] },
  js.configs.recommended,
  { rules: { "require-yield": "off", eqeqeq: "error", "no-eval": "error", "no-new-func": "error" } },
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
  // Imports run one way: features, data, rules, engine.
  { files: ["src/core/**"], rules: forbid(NOT_AGE, NOT_ALPHA, NOT_STATBLOCKS) },
  { files: ["src/age/**"], rules: forbid(NOT_ALPHA, NOT_STATBLOCKS) },
  { files: ["src/alpha/**"], rules: forbid(NOT_AGE, NOT_STATBLOCKS) },
  { files: ["src/{age,alpha}/data/**"], rules: forbid(NO_FEATURES) },
  { files: ["src/{age,alpha}/rules/**"], rules: { ...forbid(RULES_ONLY), ...NO_CHANCE } },
  { files: ["src/core/engine/**"], rules: { ...forbid(ENGINE_ONLY), ...NO_CHANCE } },
  {
    files: ["src/core/engine/*/**"],
    rules: forbid([
      String.raw`^(?!\./|(\.\./)+(powers/)?[\w-]+\.ts$)`,
      "The engine imports only itself and core/system.ts.",
    ]),
  },
  { files: ["src/statblocks/**/text/**"], rules: { ...forbid(TEXT_ONLY), ...NO_CHANCE } },
  {
    files: ["src/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "ExportAllDeclaration[exported=null]", message: "Export by name." },
        {
          selector: "MemberExpression[property.name=/^(locks|randomUUID|subtle|serviceWorker)$/]",
          message: "Foundry is often served over plain HTTP, where this does not exist.",
        },
        {
          selector: "MemberExpression[object.name='navigator'][property.name='clipboard']",
          message: "Foundry is often served over plain HTTP: use game.clipboard.",
        },
      ],
    },
  },
  {
    files: ["tests/browser/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "CallExpression:matches([callee.property.name='waitForTimeout'], [callee.name='setTimeout'][arguments.length>1])",
          message: "Wait for what should happen, or for table.settle(), and never for a length of time.",
        },
      ],
    },
  },
  { files: ["sandbox/**"], rules: forbid(["(^|/)src/", "The practice table knows only the built package."]) },
);
