/** A character's points and numbers, as the builder and the picker show them. */
import type { Figure } from "#features/builder/builder.ts";
import { signed, t } from "#host/text.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { auditFor } from "#alpha/experience/audit.ts";
import { attackForce, defenceForce } from "#alpha/attack/rules/forces.ts";
import { gatherAttack } from "#alpha/attack/rules/gather-attack.ts";
import { gatherDefence } from "#alpha/attack/rules/defend.ts";
import { DIE, type Sum } from "#alpha/rules/sums.ts";
import { shortName } from "#alpha/data/terms.ts";

export const minus = (value: number): string => (value < 0 ? signed(value) : String(value));

export function purse(hero: Actor): Figure[] {
  const { left, budget, disadvantages, disadvantageLimit: limit } = auditFor(hero);
  return [
    { label: t("Alpha.Builder.Left"), value: `${minus(left)} / ${budget}`, warning: left < 0 },
    {
      label: t("Alpha.Term.disadvantage"),
      value: `${minus(-disadvantages)} / ${minus(-limit)}`,
      warning: disadvantages > limit,
    },
  ];
}

/** A sum with its die not yet rolled, such as "4 + 1d". */
function force({ total, terms }: Sum): string {
  const die = terms.find(({ key }) => key === DIE);
  return die ? `${minus(total - die.value)} + 1d` : minus(total);
}

/** C2, K2. */
export function figures(actor: Actor): Figure[] {
  const { health, mana } = alphaData(actor);
  const snapshot = alphaSnapshot(actor);
  const attack = (ranged: boolean): Figure => ({
    label: `${t("Alpha.Attack.FA")} (${shortName(ranged ? "PdF" : "F")})`,
    value: force(attackForce({ ...gatherAttack(snapshot, actor.uuid, { ranged }).attacker, die: 1 })),
  });
  return [
    { label: t("Alpha.Health"), value: health.max },
    { label: t("Alpha.Mana"), value: mana.max },
    attack(false),
    attack(true),
    {
      label: t("Alpha.Attack.FD"),
      value: force(defenceForce({ ...gatherDefence(snapshot, actor.uuid).defender, die: 1 })),
    },
  ];
}
