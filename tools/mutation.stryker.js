/** Vite reads the arguments of `import.meta.glob` as text, and refuses a file in which Stryker has mutated them. */
export const strykerPlugins = [
  {
    kind: "Ignore",
    name: "globs",
    value: {
      /** @type {(path: { node: { callee?: { object?: { type: string } } } }) => string | undefined} */
      shouldIgnore: ({ node }) => (node.callee?.object?.type === "MetaProperty" ? "Vite needs literals." : undefined),
    },
  },
];
