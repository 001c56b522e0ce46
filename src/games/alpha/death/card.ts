import type { Card } from "#host/cards/card.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import type { Result } from "#engine/procedure.ts";
import { readChoice } from "#ui/rolls/arguments.ts";
import { cardStep, type CardStep } from "#ui/rolls/step.ts";
import { nameOf } from "#host/subject.ts";
import { commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { t } from "#host/text.ts";
import { controls } from "#host/viewer.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { DEATH_STATES } from "#alpha/rules/death-table.ts";
import { deathTest, decideFate, raise, type DeathTest } from "./rules/death-test.ts";
import { medicineStep } from "./medicine.ts";
import { lazy } from "#host/lazy.ts";
import { DEATH_CARD, patientOf, upgrade, type DeathCardState } from "./state.ts";
import { awaitsTest, deathReport, deathView } from "./view.ts";

const treatFromCard = lazy(() => import("./treat.ts"), "treatFromCard");

/** D1: the owner rolls, or the narrator chooses. */
const testStep = (name: "roll" | "choose"): CardStep<DeathCardState> =>
  cardStep<DeathCardState, DeathTest>({
    name,
    may: name === "roll" ? (card, sender) => controls(patientOf(card).uuid, sender) : narratorOnly,
    isDone: (card) => !awaitsTest(card),
    procedure(card, args) {
      const { uuid } = patientOf(card);
      const chosen = name === "choose" ? readChoice("Alpha.Death.Choose", args.state, DEATH_STATES) : undefined;
      return deathTest(alphaSnapshot(uuid), uuid, { test: card.state.test, chosen });
    },
    keep(card, outcome) {
      card.state.result = outcome;
    },
  });

const [rolling, choosing] = [testStep("roll"), testStep("choose")];

function rule(
  card: EditableCard<DeathCardState>,
  ruling: (snapshot: AlphaSnapshot, who: string, count: number) => Result<unknown>,
): Promise<void> {
  const patient = patientOf(card);
  return commit(card, ruling(alphaSnapshot(patient.uuid), patient.uuid, card.ledger.length), { known: [patient] });
}

const title = ({ state: { event, patient } }: Card<DeathCardState>): string =>
  patient ? t("Alpha.Death.AidFor", { name: nameOf(patient) }) : t(`Alpha.Death.Event.${event}`);

/** D1–D6: the death test, how the character stands, and what can be done about it. */
export const deathCard: CardKind<DeathCardState> = {
  type: DEATH_CARD,
  template: "alpha/death-card",
  title,
  report: deathReport,
  view: deathView,
  watches: (card) => [patientOf(card).uuid],
  upgrade,
  clicks: {
    roll: (card) => rolling.take(card),
    choose: (card, { state }) => choosing.take(card, { state }),
    medicine: (card, _data, event) => treatFromCard(card, event),
  },
  commands: {
    roll: rolling.command,
    choose: choosing.command,
    medicine: medicineStep.command,
    decide: {
      may: narratorOnly,
      run: (card, { fate }) =>
        rule(card, (snapshot, who, count) => decideFate(snapshot, who, fate === "dead", `fate${count}`)),
    },
    raise: {
      may: narratorOnly,
      run: (card) => rule(card, (snapshot, who, count) => raise(snapshot, who, `raise${count}`)),
    },
  },
};
