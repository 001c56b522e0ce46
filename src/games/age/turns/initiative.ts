import type { CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import type { InitiativeResult } from "#host/feature.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { joinCombat } from "#host/initiative.ts";
import { attempt } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { ageData } from "#age/data/actor.ts";
import { INITIATIVE, type TestRecord } from "#age/test/rules/roll-test.ts";
import { initiativeTies } from "#age/rules/turns.ts";
import { performTest } from "#age/test/roll.ts";
import { recordSummary, recordView, testLine } from "#age/test/view.ts";

export const initiativeCard: CardKind<{ record: TestRecord }> = {
  type: "age-initiative",
  template: "age/partials/roll",
  title: () => t("Age.Turn.Initiative"),
  report: ({ state: { record } }) => ({ result: recordSummary(record), lines: [testLine(record, false)] }),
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
