import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";
import ts from "typescript-eslint";
import { GAMES, PURE, ZONES } from "./tools/layers.js";

const foundryGlobals = Object.fromEntries(
  "game foundry CONFIG CONST Hooks ui canvas Actor Item ChatMessage Combat Scene Macro User Roll Handlebars fromUuid fromUuidSync"
    .split(" ")
    .map((name) => [name, "readonly"]),
);

const NEVER_IN_SOURCE = [
  { selector: "TSImportType[source.value=/^#/]", message: "Use `import type`, which the layers' rule can see." },
  { selector: "ExportAllDeclaration[exported=null]", message: "Export by name." },
  {
    selector: "MemberExpression[property.name=/^(locks|randomUUID|subtle|serviceWorker)$/]",
    message: "Foundry is often served over plain HTTP, where this does not exist.",
  },
  {
    selector: "MemberExpression[object.name='navigator'][property.name='clipboard']",
    message: "Foundry is often served over plain HTTP: use game.clipboard.",
  },
];

const GAME_ID = `/^(${GAMES.join("|")})($|[-.])/i`;
const NAMES_A_GAME = {
  selector: `Literal[value=${GAME_ID}], TemplateElement[value.raw=${GAME_ID}]`,
  message: "Nothing below the games names one: ask the actor's ruleset.",
};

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
  {
    files: ["src/**"],
    plugins: { "import-x": importX },
    settings: { "import-x/resolver-next": [createNodeResolver()] },
    rules: {
      "import-x/no-restricted-paths": ["error", { zones: ZONES, basePath: import.meta.dirname }],
      "no-restricted-syntax": ["error", ...NEVER_IN_SOURCE],
    },
  },
  {
    files: ["src/{engine,host,ui,features}/**"],
    rules: { "no-restricted-syntax": ["error", ...NEVER_IN_SOURCE, NAMES_A_GAME] },
  },
  {
    // Any other global, Foundry's and the DOM's among them, is undefined here, as a value and as a type.
    files: PURE,
    languageOptions: {
      parserOptions: { lib: ["es2023"] },
      globals: { ...globals["shared-node-browser"], TextKey: "readonly" },
    },
    rules: {
      "no-undef": "error",
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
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
  {
    files: ["sandbox/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^#|(^|/)src/", message: "The practice table knows only the built package." }] },
      ],
    },
  },
);
