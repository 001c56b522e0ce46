import type { CardKind } from "../../core/cards/kind.ts";
import { postCard } from "../../core/cards/send.ts";
import type { InitiativeResult } from "../../core/feature.ts";
import { facesOf } from "../../core/foundry/dice.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { seesNumbers } from "../../core/subject.ts";
import { total } from "../../core/terms.ts";
import { t } from "../../core/text.ts";
import { alphaData } from "../data/actor.ts";
import { initiative } from "../rules/initiative.ts";
import type { Sum } from "../rules/sums.ts";
import { sumLine } from "./lines.ts";

/** An NPC's die stays hidden with its sum, since with the total it would give away its H. */
export const initiativeCard: CardKind<Sum & { die: number }> = {
  type: "alpha-initiative",
  template: "alpha/partials/force",
  title: () => t("Alpha.Initiative.Title"),
  view({ state, subject }) {
    const open = seesNumbers(subject?.uuid ?? "");
    return sumLine(t("Alpha.Initiative.Total"), state, open ? state.die : null, open);
  },
};

/** K1. */
export async function rollInitiative(actor: Actor, mode: Mode): Promise<InitiativeResult> {
  const data = alphaData(actor);
  const { stats, profile } = data;
  const roll = await new foundry.dice.Roll("1d6").evaluate();
  const [die = 0] = facesOf(roll);
  const rolled = initiative({ H: stats.H, die, profile, bonus: total(data.bonusTerms("initiative")) });
  const state = { total: rolled.total, terms: rolled.terms, die };
  await postCard(initiativeCard, { actor, mode, state, rolls: actor.hasPlayerOwner ? [roll] : [] });
  return { total: rolled.total, ties: [stats.H] };
}
