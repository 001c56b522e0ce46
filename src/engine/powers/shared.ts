import type { Definition } from "./vocabulary.ts";

/** The words that every game has. */
export const SHARED_WORDS = Object.values(
  import.meta.glob<Definition | Definition[]>("./words/*.ts", { eager: true, import: "default" }),
);
