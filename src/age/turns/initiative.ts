import type { CardKind } from "../../core/cards/kind.ts";
import { postCard } from "../../core/cards/send.ts";
import type { InitiativeResult } from "../../core/feature.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { joinCombat } from "../../core/initiative.ts";
import { attempt } from "../../core/notices.ts";
import { t } from "../../core/text.ts";
import { ageData } from "../data/actor.ts";
import { INITIATIVE, type TestRecord } from "../rules/testing.ts";
import { initiativeTies } from "../rules/turns.ts";
import { passLine } from "../test/forum.ts";
import { performTest } from "../test/roll.ts";
import { recordSummary, recordView } from "../test/view.ts";

export const initiativeCard: CardKind<{ record: TestRecord }> = {
  type: "age-initiative",
  template: "age/partials/roll",
  title: () => t("Age.Turn.Initiative"),
  summary: ({ state }) => recordSummary(state.record),
  forum: ({ state }) => [passLine(state.record)],
  view: ({ state }) => recordView(state.record),
};

/** K2: a DES test that gives no PF. */
export async function initiative(actor: Actor, mode: Mode, shared = false): Promise<InitiativeResult | null> {
  const rolled = await performTest(actor, { ...INITIATIVE, configure: false, mode });
  if (!rolled) return null;
  const { record, roll } = rolled;
  if (!shared) await postCard(initiativeCard, { actor, mode, rolls: [roll], initiative: true, state: { record } });
  return {
    rolls: [roll],
    total: record.outcome.total,
    ties: initiativeTies(record.dice, ageData(actor).attributes.dexterity.value),
  };
}

/** `game.facanha.age.rollInitiative`. Resolves to the combatant, or to null if refused with a notice. */
export const rollInitiative = (actor: Actor): Promise<Combatant | null> =>
  attempt(() => joinCombat(ageData(actor).parent));
