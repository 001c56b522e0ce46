/** The dying test, first aid and a trauma's weekly test in a forum post. A roll counts while the ledger holds it. */
import type { Card } from "#host/cards/card.ts";
import { oneLine, facesText, partsGiven } from "#ui/cards/forum.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { permanentDamage, traumaFor } from "#age/rules/harm.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";
import type { Week, WeekOutcome } from "./rules/weekly-tests.ts";
import { attributeName } from "#age/data/terms.ts";
import { passLine } from "#age/test/forum.ts";
import type { DyingState } from "./dying-card.ts";
import type { LossState } from "./steps.ts";

function lossLine(card: Card<LossState>): string {
  const dice = card.applied("loss") && card.state.loss;
  if (!dice) return "";
  const lost = permanentDamage(dice).attributes.map((name) => `${attributeName(name)} −1`);
  return oneLine(facesText([...new Set(dice)]), lost.join(", "), dice[0] === 6 && t("Age.Harm.OtherInjury"));
}

export function dyingForum(card: Card<DyingState>): string[] {
  const { record, trauma } = card.state;
  return partsGiven(
    card.applied("test") && record && passLine(record),
    card.applied("trauma") && trauma && `${facesText([trauma])} ${t(`Age.Trauma.${traumaFor(trauma)}`)}`,
    lossLine(card),
  );
}

export function aidForum(card: Card<{ record: TestRecord; patient: Subject }>): string[] {
  const { record, patient } = card.state;
  const { success } = record.outcome;
  const settled = !success || card.applied("aid");
  return partsGiven(
    passLine(record),
    settled && t(success ? "Age.Aid.Done" : "Age.Aid.Failed", { name: nameOf(patient) }),
  );
}

export function weekForum(card: Card<Week & Partial<WeekOutcome> & LossState>): string[] {
  const { kind, record, result } = card.state;
  if (!card.applied("test") || !record || !result) return [];
  const { successes, failures, ending } = result;
  return partsGiven(
    passLine(record),
    t(`Age.Week.${kind}`, { successes, failures }),
    ending && t(`Age.Week.News.${ending}`),
    lossLine(card),
  );
}
