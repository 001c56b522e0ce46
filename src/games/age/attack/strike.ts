/** The steps that attacking and casting share, from a macro's arguments to the card. */
import type { CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import type { ItemModel } from "#host/data/item.ts";
import { payingContext } from "#engine/powers/price.ts";
import type { Context } from "#engine/powers/vocabulary.ts";
import type { Phrase } from "#engine/text.ts";
import { actorAt } from "#host/foundry/documents.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { announce } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { slotsOf } from "#host/phrases.ts";
import { againstAnyone } from "#features/powers/picks.ts";
import type { Chance } from "#ui/rolls/views.ts";
import { nameOf } from "#host/subject.ts";
import { asRefusal } from "#host/executor/host.ts";
import type { Played } from "#ui/rolls/play-out.ts";
import { termLabel } from "#host/terms.ts";
import { signed, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { ageData } from "#age/data/actor.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { strikeContext } from "./rules/strike-powers.ts";
import { rolledAmount, type Strike, type StrikePlan } from "./rules/strike.ts";
import type { Target } from "./rules/targets.ts";
import type { TestOutcome } from "#age/rules/test.ts";
import { ACTIONS } from "#age/rules/turns.ts";
import { readRollOptions, type RollOptions } from "#age/test/arguments.ts";
import { noteTest } from "#age/test/roll.ts";
import { isSecret, oddsRows } from "#age/test/view.ts";
import { warnIfSpent } from "#age/turns/act.ts";
import type { StrikeState } from "./state.ts";
import { targetSubject, type TargetChoices } from "./targets.ts";

interface Struck {
  actor: Actor;
  item: Item;
  targets: Actor[];
  outcome: TestOutcome & { hits: (boolean | null)[]; amount: number };
  message: ChatMessage;
}

declare module "#host/hooks.ts" {
  interface FacanhaHooks {
    "age.attack": Struck;
    "age.cast": Struck;
  }
}

export type StrikeOptions = Partial<TargetChoices> & RollOptions;

/** The data of one of an actor's items, given as the item, its id or its name. Of namesakes, one in use comes first. */
export function ownedItem<M extends ItemModel>(
  actor: Actor,
  given: unknown,
  model: abstract new (...args: never[]) => M,
  refusal: TextKey,
): M {
  const named = ageData(actor).parent.items.filter((item) => [item, item.id, item.name].includes(given as Item));
  const fitting = named.map(({ system }): unknown => system).filter((data): data is M => data instanceof model);
  const data = fitting.find(({ isActive }) => isActive) ?? fitting[0];
  if (data) return data;
  throw new Refusal(refusal, { name: String((given as Item | null)?.name ?? given) });
}

/** The checked options of the roll. With nothing left to choose, the dialog opens only when asked for. */
export const rollOptions = (options: RollOptions, ready: boolean): RollOptions => ({
  ...readRollOptions(options),
  configure: options.configure ?? (ready ? false : undefined),
});

/** In a dialog: a plan of the rules, or a refusal if it cannot be made, as when its item was deleted meanwhile. */
export function planned<Args extends unknown[], T>(plan: (...args: Args) => T, args: Args): T {
  try {
    return plan(...args);
  } catch (error) {
    throw asRefusal(error);
  }
}

/** In a dialog: stops a player there and then. The narrator is asked later whether to overrule. */
export function blockPlayer([objection]: Phrase[]): void {
  if (objection && !isNarrator()) throw new Refusal(objection.key, slotsOf(objection));
}

/** "Goblin · Defesa 12 · Caído +1", as this viewer may see it. */
function targetText({ who, defense, hidden, terms }: Target): string {
  const actor = actorAt(who);
  return [
    actor && nameOf(targetSubject(actor)),
    defense !== null && `${t("Age.Defense")} ${isSecret({ hidden }) ? "?" : defense}`,
    ...terms.map((term) => `${termLabel(term)} ${signed(term.value)}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The chance against each target whose Defesa may be seen. A spell's NA must be beaten too. */
export const targetOdds = ({ setup, targets, spell }: StrikePlan): Chance[] =>
  targets.flatMap((one) => {
    if (one.defense === null) return [];
    const target = Math.max(spell ? (setup.target ?? 0) : 0, one.defense);
    const rows = oddsRows({
      ...setup,
      terms: [...setup.terms, ...one.terms],
      target,
      hidden: one.hidden,
      noStunts: true,
    });
    return rows.map((row) => ({ ...row, label: targetText(one) }));
  });

/** Posts the card of a strike that was rolled, whose `open` pays for it, and fires its hook. */
export async function postStrike(
  { kind, actor, item }: { kind: CardKind<StrikeState>; actor: Actor; item: Item },
  played: Played<Strike> & { choices: TargetChoices & { mode: Mode } },
): Promise<ChatMessage> {
  const strike = played.value;
  const { targets, mode } = played.choices;
  const named = strike.targets.map((target) => {
    const aimedAt = actorAt(target.who);
    return { ...target, subject: aimedAt ? targetSubject(aimedAt) : null };
  });
  const hits = named.map(({ hit }) => hit);
  const animation = { item, targets, hits: targets.filter((_target, index) => hits[index]) };
  const rolls = played.rolls.map(({ roll }) => roll);
  warnIfSpent(actor, strike.spell?.action ?? ACTIONS.attack);
  const [, { message }] = await Promise.all([
    noteTest(actor, strike.record),
    postCard(kind, { actor, mode, rolls, animation, state: { ...strike, targets: named } }),
  ]);
  const outcome = { ...strike.record.outcome, hits, amount: rolledAmount(strike) };
  announce(strike.spell ? "age.cast" : "age.attack", { actor, item, targets, outcome, message });
  return message;
}

/** For a dialog's ticks: a strike as its maker's rules meet it. */
export function contextsOf(actor: Actor, plan: StrikePlan, targets: readonly Actor[]): Context[] {
  const context = strikeContext(ageSnapshot(actor), actor.uuid, plan);
  const paying = payingContext({ ...context, facts: { itemType: plan.spell ? "age-spell" : "age-weapon" } });
  return [...(plan.facts ? againstAnyone(actor, context, targets) : []), ...(plan.spell ? [paying] : [])];
}
