import type { Maker } from "#engine/character.ts";
import { rulesOf } from "../held.ts";
import { isSameMaker, makerOf } from "../maker.ts";
import type { Fact } from "../vocabulary.ts";

/** The holder is under an effect that one of this item's rules left. */
export default {
  part: "if",
  type: "active",
  text: "Rule.if.active",
  negated: "Rule.unless.active",

  holds(_word, { vocabulary, self, held: { holder } }) {
    const isOurs = (maker: Maker | undefined): boolean =>
      rulesOf(vocabulary, self).some((one) => one.holder.id === holder.id && isSameMaker(maker, makerOf(one)));
    return self.effects.some(
      ({ active, flags }) => active && flags.power?.startsWith(`${holder.name}:`) && isOurs(flags.maker),
    );
  },
} satisfies Fact;
