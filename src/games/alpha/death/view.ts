import type { Report, ReportLine } from "#host/cards/report.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import type { Card } from "#host/cards/card.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { labelOf } from "#engine/powers/rule.ts";
import { clockOf } from "#engine/snapshot.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { diceView } from "#ui/rolls/views.ts";
import { nameOf } from "#host/subject.ts";
import { formatDuration, plural, t } from "#host/text.ts";
import { controls, isNarrator, seesNumbers } from "#host/viewer.ts";
import { checkLine } from "#alpha/attack/lines.ts";
import { isAlpha } from "#alpha/data/actor.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import { FACES } from "#engine/check.ts";
import { DEATH_STATES, deathState, medicineRefusal, timeLeft, type DeathState } from "#alpha/rules/death-table.ts";
import { deathOf } from "#alpha/character/rules/fallen.ts";
import type { DeathTest } from "./rules/death-test.ts";
import { returnOf } from "#alpha/turns/rules/turns.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { patientOf, type Attempt, type DeathCardState } from "./state.ts";

export const stateName = (state: DeathState): string => t(`Alpha.DeathState.${state}`);

/** D3, D4: what is left, in turns while that is short; blank if nothing is running. */
export function countdown(character: AlphaCharacter): string {
  const { state, question } = character.system.death;
  if (question) return t("Alpha.Death.Event.timeUp");
  if (state !== "dying" && state !== "unconscious") return "";
  const snapshot = alphaSnapshot();
  const clock = clockOf(snapshot, character.id);
  const left = timeLeft(deathOf(character, clock), clock.now, snapshot.settings);
  if (!left?.seconds) return "";
  const dying = state === "dying";
  const time = dying && left.turns <= 12 ? plural("Alpha.Death.Turns", left.turns) : formatDuration(left.seconds);
  return t(dying ? "Alpha.Death.DiesIn" : "Alpha.Death.WakesIn", { time });
}

/** D2–D5: whether Medicina could help, whoever the medic. */
export function isTreatable(character: AlphaCharacter): boolean {
  const clock = clockOf(alphaSnapshot(), character.id);
  return !medicineRefusal({ death: deathOf(character, clock), medic: "", now: clock.now });
}

function characterOn(card: Card<DeathCardState>): AlphaCharacter | undefined {
  const actor = actorAt(patientOf(card).uuid);
  return isAlpha(actor) ? alphaCharacter(actor) : undefined;
}

/** D1, D6: whether this card's test is still to be made. */
export const awaitsTest = (card: Card<DeathCardState>): boolean =>
  Boolean(characterOn(card)?.system.death.owed.includes(card.state.test));

/** Of the cards that hold a test, the latest to be made shows how things stand. */
function isCurrent({ state: { fall, test } }: Card<DeathCardState>, { system: { death } }: AlphaCharacter): boolean {
  return test && death.test.id ? test === death.test.id : fall === death.fall;
}

function resultLine({ state, die, turns }: DeathTest, open: boolean): ReportLine {
  const detail = open && turns.length ? `· ${t("Alpha.Death.TurnDice", { dice: turns.join(" + ") })}` : undefined;
  return { dice: diceView([die]), text: stateName(state), detail, badge: die ? undefined : t("Alpha.Death.Chosen") };
}

const verdictOf = ({ check }: Attempt): string => t(check.success ? "Verdict.success" : "Verdict.failure");

function attemptLine(attempt: Attempt): ReportLine {
  const line = checkLine(t("Alpha.Death.MedicineBy", { name: nameOf(attempt.medic) }), attempt.check);
  if (attempt.sure) return { ...line, dice: [], detail: t("Alpha.Spend.Sure") };
  return seesNumbers(attempt.medic.uuid) ? line : { ...line, detail: verdictOf(attempt) };
}

/** The death test and each attempt at Medicina, while the ledger holds them. */
export function deathReport(card: Card<DeathCardState>): Report {
  const result = card.stands("test") ? card.state.result : null;
  const attempts = card.state.attempts.filter(({ key }) => card.stands(key));
  const last = attempts.at(-1);
  const told = partsGiven(
    result && stateName(result.state),
    last && `${t("Alpha.Death.Medicine")}: ${verdictOf(last)}`,
  );
  const lines = attempts.map(attemptLine);
  if (result) lines.unshift(resultLine(result, seesNumbers(patientOf(card).uuid)));
  return { result: told.join(" · "), lines };
}

/** What Imortal or Regeneração has to say. */
function recoveryNote(character: AlphaCharacter): string {
  const returns = returnOf(character);
  if (character.system.death.state === "dead") return returns ? t(`Alpha.Death.Immortal.${returns}`) : "";
  const mends = rulesOf(VOCABULARY, character).find(
    ({ rule }) => rule.when.type === "turnStart" && rule.do.some(({ type }) => type === "heal"),
  );
  return mends ? t("Alpha.Death.Mends", { name: labelOf(mends) }) : "";
}

function presentView(character: AlphaCharacter, open: boolean): object | null {
  const { state, treated, question } = character.system.death;
  if (state === "none") return null;
  return {
    name: stateName(state),
    countdown: open && countdown(character),
    meaning: t(treated && state === "dying" ? "Alpha.Death.Treated" : `Alpha.Death.Meaning.${state}`),
    note: open && recoveryNote(character),
    medicine: isTreatable(character),
    timeUp: Boolean(question),
  };
}

export function deathView(card: Card<DeathCardState>): object {
  const { state } = card;
  const { uuid } = patientOf(card);
  const [character, open] = [characterOn(card), seesNumbers(uuid)];
  const present = character && isCurrent(card, character) ? presentView(character, open) : null;
  const awaiting = awaitsTest(card);
  const { lines = [] } = deathReport(card);
  return {
    narrator: isNarrator(),
    mine: controls(uuid),
    awaiting,
    again: state.event === "hit",
    states: DEATH_STATES.map((id) => ({
      id,
      name: stateName(id),
      faces: FACES.filter((face) => deathState(face) === id).join("–"),
    })),
    // How things stand now is the headline, where the card tells it.
    lines: present ? lines.map((line) => ({ ...line, small: true })) : lines,
    present,
    over: !awaiting && !present && !card.ledger.length,
  };
}
