import type { Card } from "#host/cards/card.ts";
import type { Report } from "#host/cards/report.ts";
import { oneLine, partsGiven } from "#ui/cards/lines.ts";
import { narratorOnly, subjectOwner, type CardKind } from "#host/cards/kind.ts";
import type { Command } from "#host/executor/command.ts";
import { optionsOf, type Option } from "#ui/forms/field.ts";
import { write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { actingActor, knownActors } from "#ui/party.ts";
import { cardStep, requireExecutor } from "#ui/rolls/step.ts";
import { diceView } from "#ui/rolls/views.ts";
import type { Data } from "#engine/system.ts";
import { commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import type { AgeCharacter } from "#age/character/rules/character.ts";
import { dyingTestOf, freshScope, isTimeUp, rollTrauma, ruleOnDying, woundFrom } from "./rules/dying-test.ts";
import { canAct, fallenStatus } from "./rules/fallen.ts";
import { dyingOutcome, traumaFor } from "#age/rules/harm.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";
import { findTrauma, ruleOnComa } from "./rules/weekly-tests.ts";
import { WOUND_SCOPES, awaitsRuling, isLaidUp } from "./rules/wounds.ts";
import { replayHeld } from "#age/test/held.ts";
import { reportCardView, type Offered } from "#age/test/report-card.ts";
import { recordSummary, testLine } from "#age/test/view.ts";
import { lazy } from "#host/lazy.ts";
import { countdownText } from "./state.ts";
import {
  characterOn,
  lossButton,
  lossLines,
  lossStep,
  owedOn,
  rollOnCard,
  undoLater,
  type LossState,
} from "./steps.ts";

const firstAid = lazy(() => import("./first-aid.ts"), "firstAid");

/** What was rolled counts only while the ledger holds its step. What is still to roll is on the character. */
export interface DyingState extends LossState {
  /** The id under which the character owes this card's rolls. */
  fall: string;
  record?: TestRecord;
  /** What the wound hinders. */
  scope?: string;
  /** The trauma's die. */
  trauma?: number;
  /** The card only asks the narrator about someone whose time ran out, or about the coma with this item id. */
  timeUp?: boolean;
  coma?: string;
}

type Dying = Card<DyingState>;

const recordOf = (card: Dying): TestRecord | undefined => (card.stands("test") ? card.state.record : undefined);
const traumaDie = (card: Dying): number | undefined => (card.stands("trauma") ? card.state.trauma : undefined);

async function takeTest(card: EditableCard<DyingState>, args: Data): Promise<void> {
  if (card.applied("test")) return;
  const { actor } = card.about();
  const result = replayHeld(card, actor, dyingTestOf(card.state.fall), args);
  Object.assign(card.state, { record: result.outcome, scope: freshScope(ageCharacter(actor)) });
  await commit(card, result);
}

const trauma = cardStep<DyingState, number>({
  name: "trauma",
  may: subjectOwner,
  procedure(card) {
    const { actor } = card.about();
    return rollTrauma(ageSnapshot(actor), actor.uuid, card.state.fall);
  },
  keep: ({ state }, die) => void (state.trauma = die),
  isDone: (card) => Boolean(card.applied("trauma")),
  showsDice: () => true,
});

const loss = lossStep<DyingState>(({ fall }) => fall);

/** The wound is the card's own creation and goes with its test, so this needs no receipt. */
async function moveWound(card: EditableCard<DyingState>, args: Data): Promise<void> {
  const { actor } = card.about();
  const wound = actor.items.get(woundFrom(ageCharacter(actor), card.state.fall)?.id ?? "");
  const scope = WOUND_SCOPES.find((one) => one === args.scope);
  if (!wound || !scope) throw new Refusal(wound ? "Notice.BadRequest" : "Age.Dying.WoundGone");
  await write(wound, { "system.scope": scope });
  card.state.scope = scope;
}

/** H3, H6: the narrator's word. */
const fate = (dies: boolean): Command<DyingState> => ({
  may: narratorOnly,
  async run(card) {
    if (card.applied("fate")) return;
    const [character, { coma }] = [ageCharacter(card.about().actor), card.state];
    await commit(card, coma ? ruleOnComa(character, coma, dies) : ruleOnDying(character, dies));
  },
});

const scopeOptions = (): Option[] => optionsOf(WOUND_SCOPES, "Age.Attribute");

/** The character, while the card's fall is their present one and its test is rolled. */
function fallenOn(card: Dying): AgeCharacter | undefined {
  const [character, { fall, timeUp }] = [card.voided ? undefined : characterOn(card), card.state];
  return timeUp || (character?.system.fall === fall && owedOn(card, fall) !== "test") ? character : undefined;
}

function awaitsComaRuling(card: Dying): boolean {
  const character = card.voided ? undefined : characterOn(card);
  const coma = character && findTrauma(character, card.state.coma);
  return Boolean(coma && awaitsRuling(coma.system) && fallenStatus(character) !== "dead");
}

/** Why the card is there, while it has no roll to show. */
function intro(card: Dying): string | false {
  const { coma, timeUp, fall } = card.state;
  if (coma) return !card.applied("fate") && t(awaitsComaRuling(card) ? "Age.Dying.ComaRuling" : "Age.Dying.Ruled");
  const owed = owedOn(card, fall);
  if (owed === "test") return t("Age.Dying.Intro", { target: RULE_TESTS.dying.target });
  return !timeUp && !owed && !fallenOn(card) && card.entries.every(({ lapsed }) => lapsed) && t("Age.Dying.Over");
}

function report(card: Dying): Report {
  const [record, die, fallen] = [recordOf(card), traumaDie(card), fallenOn(card)];
  const trauma = die ? traumaFor(die) : undefined;
  const lines = record ? [testLine(record, false)] : [];
  if (die && trauma) {
    const [text, detail] = [t(`Age.Trauma.${trauma}`), t(`Age.TraumaText.${trauma}`)];
    lines.push({ dice: diceView([die]), text, detail, small: true });
  }
  const wounded = record && dyingOutcome(record.outcome).wound;
  const scope = wounded && scopeOptions().find(({ value }) => value === card.state.scope)?.label;
  return {
    result: oneLine(record && recordSummary(record), trauma && t(`Age.Trauma.${trauma}`)),
    lines: [...lines, ...lossLines(card)],
    notes: partsGiven(intro(card), scope && t("Age.Dying.Wound", { scope })),
    warning: record && fallen && isLaidUp(fallen) ? t("Age.Harm.LaidUp") : undefined,
  };
}

/** How the character is now. */
function standing(character: AgeCharacter): object {
  const [status, countdown] = [fallenStatus(character), countdownText(character)];
  const verdict = status === "dead" || countdown ? "failure" : "success";
  return { label: t(status ? `Status.${status}` : "Age.Dying.Over"), verdict, countdown };
}

function view(card: Dying): object {
  const { state, isMine } = card;
  const [character, fallen, owed] = [
    characterOn(card),
    state.coma ? undefined : fallenOn(card),
    owedOn(card, state.fall),
  ];
  const undecided = fallen ? isTimeUp(fallen) : awaitsComaRuling(card);
  const ruling = undecided && !card.applied("fate") && isNarrator();
  const offered: Offered[] = [
    isMine && owed === "test" && { click: "test", text: t("Age.Dying.Roll") },
    isMine && owed === "trauma" && { click: "trauma", text: t("Age.Dying.RollTrauma") },
    lossButton(card, state.fall),
    ruling && { click: "kill", text: t("Age.Dying.Kill"), plain: true },
    ruling && { click: "spare", text: t("Age.Dying.Spare"), plain: true },
    !ruling && Boolean(fallen && countdownText(fallen)) && { click: "aid", text: t("Age.Aid.Title"), plain: true },
  ];
  const movable = isMine && recordOf(card) && character && woundFrom(character, state.fall);
  return {
    ...reportCardView(card, offered, recordOf(card)),
    scopes: movable && scopeOptions().map((one) => ({ ...one, chosen: one.value === state.scope })),
    standing: fallen && standing(fallen),
  };
}

/** H2–H6, H8: from 0 Saúde through the dying test, the wound and the trauma to the narrator's word. */
export const dyingCard: CardKind<DyingState> = {
  type: "age-dying",
  template: "age/report-card",
  title: ({ state }) => t(`Age.Dying.${state.coma ? "ComaTitle" : state.timeUp ? "TimeUpTitle" : "Title"}`),
  view,
  report,
  watches: ({ subject }) => [subject?.uuid],
  // Format 1 knew a fall by its card.
  upgrade: (state, { id }) => ({ ...state, fall: id }),
  clicks: {
    test(card, _data, event) {
      requireExecutor(card);
      const asked = { title: t("Age.Dying.Test"), event };
      return rollOnCard(card.about().actor, dyingTestOf(card.state.fall), asked, () => card);
    },
    trauma: (card) => trauma.take(card),
    loss: (card) => loss.take(card),
    async aid(card, _data, event) {
      const { actor } = card.about();
      const healer = await actingActor(knownActors("age").filter((one) => canAct(ageCharacter(one))));
      if (healer) await firstAid(healer, actor, { event });
    },
  },
  commands: {
    test: { may: subjectOwner, run: takeTest },
    wound: { may: subjectOwner, run: moveWound },
    trauma: trauma.command,
    loss: loss.command,
    kill: fate(true),
    spare: fate(false),
  },
  onUndo: undoLater(["test", "trauma", "loss"]),
};
