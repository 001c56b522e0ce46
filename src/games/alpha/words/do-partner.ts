import { addEffect } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { ruleWith } from "#engine/powers/rule.ts";
import type { Landing, Vocabulary, Verb } from "#engine/powers/vocabulary.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { PARTNER } from "#alpha/character/rules/fallen.ts";
import { standingVerb } from "#alpha/rules/parameters.ts";

const canJoin = (vocabulary: Vocabulary, one: Character): boolean =>
  rulesOf(vocabulary, one).some(({ rule }) => rule.do.some(({ type }) => type === "join"));

/** The other of the first two targets, if both can join. */
function partnerFor({ vocabulary, snapshot, target, targets }: Landing): Character | undefined {
  const pair = targets.slice(0, 2).flatMap((who) => snapshot.characters.get(who) ?? []);
  const fits = pair.includes(target) && pair.every((one) => canJoin(vocabulary, one));
  return fits ? pair.find((one) => one !== target) : undefined;
}

export default [
  /** Parceiro: each of the two gets an effect that hangs on the other, with whom `applyDamage` shares blows. */
  {
    part: "do",
    type: "join",
    text: "Alpha.Rule.do.join",
    moments: ["use"],
    needsOthers: true,
    fails: (_word, landing) => (partnerFor(landing) ? undefined : "Alpha.Rule.NoPartner"),
    lands(_word, landing) {
      const [{ target }, partner] = [landing, partnerFor(landing)];
      if (!partner) return [];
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
  standingVerb("companion", { name: { kind: "text", initial: "" } }, { moments: ["always"], unconditional: true }),
] satisfies Verb[];
