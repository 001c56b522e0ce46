import { listedIn } from "../rule.ts";
import { folded } from "../amount.ts";
import { standingWords } from "../modifiers.ts";
import type { Fact } from "../vocabulary.ts";

/** "Mortos-vivos", "morto vivo" and "morto-vivo" are one kind. */
const singular = (kind: string): string =>
  folded(kind)
    .trim()
    .split(/[\s-]+/)
    .map((word) => word.replace(/e?s$|e$/, ""))
    .join(" ");

/** Kinds are typed by people, as a list with commas, slashes or "ou" between them. */
export const kindsIn = (text: string): string[] => listedIn(text).map(singular).filter(Boolean);

/** The other party is of one of some kinds, which are on its sheet or come from its own rules. */
export default {
  part: "if",
  type: "kind",
  text: "Rule.if.kind",
  negated: "Rule.unless.kind",
  aboutOther: true,
  moments: ["attacking", "defending", "hit", "damaged", "use"],
  parameters: { kinds: { kind: "text", list: true, initial: "", required: true } },
  holds({ kinds }, { vocabulary, other }) {
    if (!other) return false;
    const granted = standingWords(vocabulary, other, "kind").map((word) => String(word.kinds));
    const own = [other.system.kinds, ...granted].flatMap(kindsIn);
    return kindsIn(String(kinds)).some((kind) => own.includes(kind));
  },
} satisfies Fact;
