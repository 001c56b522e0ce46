import type { Rule } from "./rule.ts";
import type { Target, Vocabulary } from "./vocabulary.ts";

/** Whom a rule suggests as its targets. */
export interface Area extends Pick<Target, "side" | "from"> {
  metres: number;
}

export function areaOf(vocabulary: Vocabulary, { to }: Rule): Area | undefined {
  if (typeof to?.metres !== "number") return undefined;
  const { side, from } = vocabulary.of("to", to);
  return { metres: to.metres, side, from };
}
