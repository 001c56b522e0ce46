import { poolOf } from "../../character.ts";
import type { Fact } from "../vocabulary.ts";

export default {
  part: "if",
  type: "health",
  text: "Rule.if.health",
  negated: "Rule.unless.health",
  parameters: { percent: { kind: "number", initial: 50, min: 0, max: 100 } },
  holds({ percent }, { self }) {
    const { value, max } = poolOf(self, "health");
    return 100 * value <= Number(percent) * max;
  },
} satisfies Fact;
