import { cardsOf, type Card } from "../../core/cards/card.ts";
import type { EditableCard } from "../../core/table/editable-card.ts";
import { narratorOnly, subjectOwner, type CardKind, type Command } from "../../core/cards/kind.ts";
import { send } from "../../core/cards/send.ts";
import type { Change } from "../../core/engine/change.ts";
import { setStatus } from "../../core/engine/change.ts";
import { itemsOf } from "../../core/data/item.ts";
import { optionsOf } from "../../core/forms/field.ts";
import { readFaces, rollD6 } from "../../core/foundry/dice.ts";
import { flagOf, write } from "../../core/foundry/documents.ts";
import { Refusal } from "../../core/notices.ts";
import { actingActor, knownActors } from "../../core/party.ts";
import { SYSTEM_ID, type Data } from "../../core/system.ts";
import { t, typeLabel } from "../../core/text.ts";
import { firstAid } from "./first-aid.ts";
import { KILL, STABILISE, countdownOf, dyingEffect, isLaidUp, knocksOut } from "./state.ts";
import { ageData } from "../data/actor.ts";
import { WOUND_SCOPES, WoundModel } from "../data/harm.ts";
import { acceptRecord, demandsOf, type TestRecord } from "../test/record.ts";
import { diceView, passView } from "../test/view.ts";
import { dyingOutcome, traumaFor } from "../rules/harm.ts";
import { RULE_TESTS } from "../rules/modifiers.ts";
import { applyStep, lossCommand, lossView, onCard, rollLoss, rollOnCard, undoLater, type LossState } from "./steps.ts";
import { ownerOf } from "../character/owner.ts";

/** Each part counts only while the ledger holds its step, so undoing a step reopens it. */
export interface DyingState extends LossState {
  record?: TestRecord;
  /** What the wound hinders. */
  scope?: string;
  /** The trauma's die. */
  trauma?: number;
  /** The card only asks the narrator what becomes of someone whose time ran out. */
  timeUp?: boolean;
}

type Dying = Card<DyingState>;

const recordOf = (card: Dying): TestRecord | undefined => card.applied("test") && card.state.record;
const traumaDie = (card: Dying): number | undefined => card.applied("trauma") && card.state.trauma;
const owesTrauma = (card: Dying): boolean => recordOf(card)?.outcome.success === false && !traumaDie(card);
const owesLoss = (card: Dying): boolean => traumaFor(traumaDie(card) ?? 1) === "permanentDamage";

const woundOf = (card: Dying): Item | undefined =>
  card.actor?.items.find((item) => item.system instanceof WoundModel && flagOf(item, "source") === card.id);

/** Whether the character is still down from this card's fall, and not from a later one. */
function isCurrent({ actor, id }: Dying): boolean {
  if (!actor || ageData(actor).health.value || actor.statuses.has("dead")) return false;
  const falls = cardsOf(dyingCard).filter(
    (one) => one.subject?.uuid === actor.uuid && !one.state.timeUp && !one.voided,
  );
  return falls.at(-1)?.id === id;
}

const gain = (card: Dying, type: string, name: string, system: Data): Change => ({
  op: "create",
  name: "Item",
  data: { type, name, system, flags: { [SYSTEM_ID]: { source: card.id } } },
});

/** H4 counts different wounds, so a new one starts on a kind of test that is not yet hindered. */
function freshScope(actor: Actor): string {
  const taken = itemsOf(actor, WoundModel).map(({ scope }) => scope);
  return (
    (["strength", "dexterity", "perception", ...WOUND_SCOPES] as const).find((one) => !taken.includes(one)) ?? "all"
  );
}

async function takeTest(card: EditableCard<DyingState>, args: Data): Promise<void> {
  if (card.applied("test")) return;
  const { actor } = ownerOf(card);
  if (!isCurrent(card)) card.refuse("Age.Dying.Over");
  const record = acceptRecord(args.record, demandsOf("dying"));
  const { stable, wound } = dyingOutcome(record.outcome);
  const scope = freshScope(actor);
  Object.assign(card.state, { record, scope });
  const flags = { [SYSTEM_ID]: { since: game.time.worldTime, source: card.id } };
  await applyStep(card, "test", [
    ...(stable ? STABILISE : [setStatus("stable", false), setStatus("dying", true, { flags })]),
    ...(wound ? [gain(card, "age-wound", typeLabel("Item", "age-wound"), { scope })] : []),
  ]);
}

async function takeTrauma(card: EditableCard<DyingState>, args: Data): Promise<void> {
  if (!owesTrauma(card)) return;
  const [die = 0] = readFaces(args.dice, 1);
  const kind = traumaFor(die);
  card.state.trauma = die;
  // A faint lasts as long as its wound, which may have healed before the die was rolled.
  if (kind === "unconscious" && !woundOf(card)) return applyStep(card, "trauma", []);
  await applyStep(card, "trauma", [
    gain(card, "age-trauma", t(`Age.Trauma.${kind}`), { kind, since: game.time.worldTime }),
    ...(knocksOut({ kind }) ? [setStatus("unconscious", true)] : []),
  ]);
}

/** The wound is the card's own creation and goes with its test, so this needs no receipt. */
async function moveWound(card: EditableCard<DyingState>, args: Data): Promise<void> {
  const [wound, scope] = [woundOf(card), WOUND_SCOPES.find((one) => one === args.scope)];
  if (!wound || !scope) throw new Refusal(wound ? "Notice.BadRequest" : "Age.Dying.WoundGone");
  await write(wound, { "system.scope": scope });
  card.state.scope = scope;
}

/** H3: the narrator's word on someone who is dying. */
const fate = (changes: Change[]): Command<DyingState> => ({
  may: narratorOnly,
  async run(card) {
    const { actor } = ownerOf(card);
    if (!card.applied("fate") && !dyingEffect(actor)) throw new Refusal("Age.Aid.NotDying", { name: actor.name });
    await applyStep(card, "fate", changes);
  },
});

/** How the character is now, on the card of their latest fall. */
function standing(card: Dying): object | undefined {
  const { actor, state } = card;
  if (!actor || card.voided || !(state.timeUp || (recordOf(card) && isCurrent(card)))) return undefined;
  const countdown = countdownOf(actor);
  const status = ["dead", "dying", "stable"].find((id) => actor.statuses.has(id));
  return {
    label: status ? t(`Status.${status}`) : t("Age.Dying.Over"),
    verdict: status === "dead" || countdown ? "failure" : "success",
    countdown,
    ruling: countdown?.expired && game.user.isGM,
  };
}

function view(card: Dying): object {
  const { actor, state, isMine } = card;
  const [record, die] = [recordOf(card), traumaDie(card)];
  const waiting = !record && !state.timeUp;
  const current = isCurrent(card);
  const scopes = optionsOf(WOUND_SCOPES, "Age.Attribute").map((one) => ({ ...one, chosen: one.value === state.scope }));
  return {
    intro: waiting && t(current ? "Age.Dying.Intro" : "Age.Dying.Over", { target: RULE_TESTS.dying.target }),
    test: waiting && current && isMine,
    roll: record && passView(record),
    wound: record && dyingOutcome(record.outcome).wound && scopes.find(({ chosen }) => chosen)?.label,
    scopes: isMine && woundOf(card) && scopes,
    laidUp: record && current && actor && isLaidUp(actor),
    rollTrauma: isMine && owesTrauma(card),
    trauma: die && {
      dice: diceView([die]),
      name: t(`Age.Trauma.${traumaFor(die)}`),
      text: t(`Age.TraumaText.${traumaFor(die)}`),
    },
    loss: lossView(card, owesLoss(card)),
    standing: standing(card),
  };
}

/** H2–H5, H8: from 0 Saúde through the dying test, the wound and the trauma to the countdown. */
export const dyingCard: CardKind<DyingState> = {
  type: "age-dying",
  template: "age/dying-card",
  title: ({ state }) => t(state.timeUp ? "Age.Dying.TimeUpTitle" : "Age.Dying.Title"),
  view,
  clicks: {
    test: (card, _data, event) => rollOnCard(card, onCard(RULE_TESTS.dying, t("Age.Dying.Test"), event)),
    trauma: async (card) => send(card, "trauma", { dice: await rollD6(1, card.message) }),
    loss: rollLoss,
    async aid(card, _data, event) {
      const { actor } = ownerOf(card);
      const healer = await actingActor(
        knownActors("age").filter((one) => one.uuid !== actor.uuid && ageData(one).health.value),
      );
      if (healer) await firstAid(healer, actor, { event });
    },
  },
  commands: {
    test: { may: subjectOwner, run: takeTest },
    wound: { may: subjectOwner, run: moveWound },
    trauma: { may: subjectOwner, run: takeTrauma },
    loss: lossCommand(owesLoss),
    kill: fate(KILL),
    spare: fate(STABILISE),
  },
  onUndo: undoLater(["test", "trauma", "loss"]),
};
