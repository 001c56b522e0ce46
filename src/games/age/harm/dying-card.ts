import type { Card } from "#host/cards/card.ts";
import { narratorOnly, subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { type Command } from "#host/executor/command.ts";
import { optionsOf } from "#ui/forms/field.ts";
import { write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { actingActor, knownActors } from "#ui/party.ts";
import { cardStep } from "#ui/rolls/step.ts";
import { dieView } from "#ui/rolls/views.ts";
import type { Data } from "#engine/system.ts";
import { commit } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { canAct } from "./rules/fallen.ts";
import type { AgeCharacter } from "#age/character/rules/character.ts";
import { dyingTestResult, isTimeUp, rollTrauma, ruleOnDying, woundFrom } from "./rules/dying-test.ts";
import { fallenStatus } from "./rules/fallen.ts";
import { dyingOutcome, traumaFor } from "#age/rules/harm.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";
import { findTrauma, ruleOnComa } from "./rules/weekly-tests.ts";
import { WOUND_SCOPES, awaitsRuling, isLaidUp } from "./rules/wounds.ts";
import { acceptRecord, demandsOf } from "#age/test/record.ts";
import { passView, recordSummary } from "#age/test/view.ts";
import { firstAid } from "./first-aid.ts";
import { dyingForum } from "./forum.ts";
import { countdownText } from "./state.ts";
import { characterOn, lossStep, lossView, onCard, owedOn, rollOnCard, undoLater, type LossState } from "./steps.ts";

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

const recordOf = (card: Dying): TestRecord | undefined => card.applied("test") && card.state.record;
const traumaDie = (card: Dying): number | undefined => card.applied("trauma") && card.state.trauma;

async function takeTest(card: EditableCard<DyingState>, args: Data): Promise<void> {
  if (card.applied("test")) return;
  const record = acceptRecord(args.record, demandsOf("dying"));
  const result = dyingTestResult(ageCharacter(card.about().actor), card.state.fall, record);
  Object.assign(card.state, result.outcome);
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

function comaView(card: Dying, character: AgeCharacter | undefined): object {
  const coma = character && findTrauma(character, card.state.coma);
  const open = coma && awaitsRuling(coma.system) && fallenStatus(character) !== "dead";
  return {
    intro: !card.applied("fate") && t(open ? "Age.Dying.ComaRuling" : "Age.Dying.Ruled"),
    ruling: open && !card.applied("fate") && isNarrator(),
  };
}

/** How the character is now. */
function standing(card: Dying, character: AgeCharacter): object {
  const status = fallenStatus(character);
  const countdown = countdownText(character);
  const ruling = isTimeUp(character) && !card.applied("fate") && isNarrator();
  return {
    standing: {
      label: status ? t(`Status.${status}`) : t("Age.Dying.Over"),
      verdict: status === "dead" || countdown ? "failure" : "success",
      countdown,
    },
    ruling,
    aid: countdown && !ruling,
  };
}

function view(card: Dying): object {
  const { state, isMine } = card;
  const character = card.voided ? undefined : characterOn(card);
  if (state.coma) return comaView(card, character);
  if (state.timeUp) return character ? standing(card, character) : {};
  const [record, die, owed] = [recordOf(card), traumaDie(card), owedOn(card, state.fall)];
  const down = character?.system.fall === state.fall && owed !== "test";
  const scopes = optionsOf(WOUND_SCOPES, "Age.Attribute").map((one) => ({ ...one, chosen: one.value === state.scope }));
  const idle = !owed && !down && !card.entries.length;
  return {
    intro: owed === "test" ? t("Age.Dying.Intro", { target: RULE_TESTS.dying.target }) : idle && t("Age.Dying.Over"),
    test: owed === "test" && isMine,
    roll: record && passView(record),
    wound: record && dyingOutcome(record.outcome).wound && scopes.find(({ chosen }) => chosen)?.label,
    scopes: isMine && character && woundFrom(character, state.fall) && scopes,
    laidUp: down && isLaidUp(character),
    rollTrauma: isMine && owed === "trauma",
    trauma: die && {
      dice: [dieView(die)],
      name: t(`Age.Trauma.${traumaFor(die)}`),
      text: t(`Age.TraumaText.${traumaFor(die)}`),
    },
    loss: lossView(card, state.fall),
    ...(down && standing(card, character)),
  };
}

/** H2–H6, H8: from 0 Saúde through the dying test, the wound and the trauma to the narrator's word. */
export const dyingCard: CardKind<DyingState> = {
  type: "age-dying",
  template: "age/dying-card",
  title: ({ state }) => t(`Age.Dying.${state.coma ? "ComaTitle" : state.timeUp ? "TimeUpTitle" : "Title"}`),
  view,
  summary(card) {
    const [record, die] = [recordOf(card), traumaDie(card)];
    return [record && recordSummary(record), die && t(`Age.Trauma.${traumaFor(die)}`)].filter(Boolean).join(" · ");
  },
  forum: dyingForum,
  watches: ({ subject }) => [subject?.uuid],
  // Format 1 knew a fall by its card.
  upgrade: (state, { id }) => ({ ...state, fall: id }),
  clicks: {
    test: (card, _data, event) => rollOnCard(card, onCard(RULE_TESTS.dying, t("Age.Dying.Test"), event)),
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
