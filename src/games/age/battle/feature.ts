import { total } from "#engine/terms.ts";
import type { RowView, BattlePart, Feature } from "#host/feature.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { reactionView } from "#features/powers/picks.ts";
import { termRows } from "#host/terms.ts";
import { t } from "#host/text.ts";
import { seesNumbers, controls } from "#host/viewer.ts";
import { attack } from "#age/attack/attack.ts";
import { showDefense } from "#age/attack/targets.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { rest } from "#age/rest/rest.ts";
import { ATTRIBUTES } from "#age/rules/attributes.ts";
import { reactionsTo } from "#age/attack/rules/strike-powers.ts";
import { amountFor, rolledAmount, type Strike } from "#age/attack/rules/strike.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { stuntsFor } from "#age/stunts/offers.ts";
import { favourites } from "./favourites.ts";
function row(strike: Strike, _attacker: string, who: string): RowView {
  const [target] = strike.targets;
  const actor = actorAt(who);
  if (!target) return { sum: "", verdict: "", tone: "", tags: [], choices: [] };
  const { hit, defense, reaction, terms } = target;
  const secret = !showDefense.get() && !seesNumbers(who);
  const lost =
    hit && actor && seesNumbers(who) && reaction !== "open"
      ? amountFor(strike, target, ageCharacter(actor)).amount
      : null;
  const offers =
    reaction === "open" && actor && controls(who) ? reactionsTo(ageSnapshot(who, strike.by), strike, who) : null;
  const outnumbered = strike.record.terms.filter(({ key }) => key === "Age.Term.outnumbered");
  return {
    sum: `${strike.record.dice.join(" ")} → ${t("Age.Strike.Against", { total: strike.record.outcome.total + total(terms), defense: secret ? "?" : (defense ?? "?") })}`,
    verdict: !hit
      ? t("Age.Strike.Miss")
      : reaction === "open"
        ? t("Age.Strike.MayReact")
        : lost === null
          ? `${t("Age.SpellEffect.damage")} ${rolledAmount(strike)}`
          : t("Age.Strike.Loses", { amount: lost }),
    tone: hit ? "success" : "failure",
    tags: [
      ...termRows(outnumbered).map(({ label, value }) => `${label} ${value}`),
      ...(strike.bought ?? []).map(({ name }) => name),
      ...(reaction && reaction !== "open" ? [reaction.name] : []),
    ],
    choices: offers
      ? [
          ...offers.map((offer) => ({ ...reactionView(VOCABULARY, offer), choice: offer.key })),
          { choice: "none", text: t("Age.Strike.NoReaction") },
        ]
      : [],
  };
}

const battle: BattlePart<Strike> = {
  supplies: stuntsFor,
  row,
  attack: (actor, weapon, target) => attack(actor, weapon, target ? { targets: [target] } : { configure: true }),
  tests: ATTRIBUTES.map((id) => ({ id, label: `Age.Attribute.${id}` })),
};

export default {
  battle,
  sections: [favourites],
  aftermath: [
    {
      label: "Age.Rest.short",
      icon: "mug-hot",
      order: 10,
      run: ({ heroes }) => rest(heroes, "short", { configure: true }),
    },
    { label: "Age.Rest.long", icon: "moon", order: 11, run: ({ heroes }) => rest(heroes, "long", { configure: true }) },
  ],
} satisfies Feature;
