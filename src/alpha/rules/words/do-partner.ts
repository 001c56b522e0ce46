import { addEffect } from "../../../core/engine/change.ts";
import type { Character } from "../../../core/engine/character.ts";
import { rulesOf } from "../../../core/engine/powers/held.ts";
import { ruleWith } from "../../../core/engine/powers/rule.ts";
import type { Vocabulary, Verb } from "../../../core/engine/powers/vocabulary.ts";
import { asAlpha } from "../character.ts";
import { CHARACTERISTICS } from "../characteristics.ts";
import { PARTNER } from "../down.ts";
import { standingVerb } from "../parameters.ts";

const canJoin = (vocabulary: Vocabulary, one: Character): boolean =>
  rulesOf(vocabulary, one).some(({ rule }) => rule.do.some(({ type }) => type === "join"));

export default [
  /** Parceiro: each of the two gets an effect that hangs on the other, with whom `applyDamage` shares blows. */
  {
    part: "do",
    type: "join",
    text: "Alpha.Rule.do.join",
    moments: ["use"],
    lands(_word, { vocabulary, snapshot, target, targets }) {
      const pair = targets.slice(0, 2).flatMap((who) => snapshot.characters.get(who) ?? []);
      const partner = pair.find((one) => one !== target);
      if (!partner || !pair.includes(target) || !pair.every((one) => canJoin(vocabulary, one))) return [];
      const verbs = CHARACTERISTICS.flatMap((value) => {
        const [own, theirs] = [asAlpha(target).numbers.stats[value], asAlpha(partner).numbers.stats[value]];
        return theirs > own ? { type: "replace", amount: String(theirs), value } : [];
      });
      if (target.effects.some(({ flags }) => flags.power === PARTNER && flags.source?.who === partner.id)) return [];
      const rules = verbs.length ? [ruleWith({ when: { type: "always" }, do: verbs })] : [];
      const source = { who: partner.id, able: true };
      return [
        addEffect({ label: "Alpha.Partner", flags: { named: true, power: PARTNER, until: "fight", source, rules } }),
      ];
    },
  },
  standingVerb("companion", { name: { kind: "text", initial: "" } }, { moments: ["always"] }),
] satisfies Verb[];
