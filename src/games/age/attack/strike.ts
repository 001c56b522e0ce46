/** The steps that attacking and casting share, from a macro's arguments to the card. */
import type { Area, Place } from "#engine/powers/area.ts";
import { aimedAt } from "#features/map/unseen.ts";
import type { Action } from "#engine/action/action.ts";
import { chanceOf } from "#engine/action/odds.ts";
import { rare, type Choice, type ChoiceList } from "#ui/actions/choices.ts";
import { performAction, type ActionForm, type Preview, type Prompting } from "#ui/actions/form.ts";
import { oneLine } from "#ui/cards/lines.ts";
import { readTargets } from "#ui/party.ts";
import { announce, type Attempt } from "#host/hooks.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { narrowStrike, type OrderedStrike } from "./rules/strike-action.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { postCard } from "#ui/cards/send.ts";
import type { ItemModel } from "#host/data/item.ts";
import { payingContext } from "#engine/powers/price.ts";
import type { Picks } from "#engine/powers/vocabulary.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { againstAnyone, picksChoice } from "#features/powers/picks.ts";
import { chanceRow } from "#ui/rolls/views.ts";
import { nameOf } from "#host/subject.ts";
import { termLabel } from "#host/terms.ts";
import { signed, t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { ageData } from "#age/data/actor.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { reactionsTo, strikeContext } from "./rules/strike-powers.ts";
import { rolledAmount } from "./rules/strike-landing.ts";
import type { Strike, StrikePlan } from "./rules/strike.ts";
import type { Target } from "./rules/targets.ts";
import type { TestOutcome } from "#age/rules/test.ts";
import { noteTest, testChoices, testContexts, type AskedTest, type TestChosen } from "#age/test/form.ts";
import { isSecret } from "#age/test/view.ts";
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
    "age.preAttack": Attempt;
    "age.preCast": Attempt;
    "age.attack": Struck;
    "age.cast": Struck;
  }
}

export type StrikeChosen = TestChosen & TargetChoices;

export type StrikeOptions = Partial<StrikeChosen> & Prompting;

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

/** Whether a macro or the map has said whom it is aimed at, so that nothing is left to choose. */
export const isAimed = ({ targets, defense = null }: StrikeOptions): boolean =>
  readTargets("age", targets).length > 0 || defense !== null;

/** A strike's test as its dialog offers it. Rules may be ticked for the test, against any target, and for paying. */
export function strikeTest<Chosen extends StrikeChosen>(
  actor: Actor,
  asked: AskedTest,
  planFor: (chosen: Chosen) => StrikePlan,
): Omit<ChoiceList<TestChosen>, "picks"> & { picks: Choice<Picks, Chosen> } {
  const test = testChoices(actor, asked);
  const picks = picksChoice<Chosen>(VOCABULARY, ageCharacter(actor), (chosen) => {
    const plan = planFor(chosen);
    const context = strikeContext(ageSnapshot(actor), actor.uuid, plan);
    return [
      ...testContexts(actor, asked, chosen),
      ...(plan.facts ? againstAnyone(actor, context, chosen.targets) : []),
      payingContext({ ...context, facts: { ...plan.facts, itemType: plan.spell ? "age-spell" : "age-weapon" } }),
    ];
  });
  const { attribute, focus, target, mode } = test;
  return { ...test, picks, attribute: rare(attribute), focus: rare(focus), target: rare(target), mode: rare(mode) };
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

/** What a strike's odds play. With no standing order, PF change nothing, so the dice go by their sum. */
const forOdds = <Plan extends OrderedStrike>(plan: Plan): Plan =>
  plan.stunts?.length ? plan : { ...plan, setup: { ...plan.setup, noStunts: true } };

/**
 * The chance against each target, with its standing reactions and its resistance. A hidden Defesa gives none. A
 * resistance is left out where the odds would tell an attribute that this user may not know.
 */
export function targetChances<Plan extends OrderedStrike>(
  rules: Action<never, Plan, Strike, AgeSnapshot>,
  snapshot: AgeSnapshot,
  who: string,
  plan: Plan,
): Required<Pick<Preview, "odds" | "notes">> {
  const { spell, targets } = plan;
  const resisted = targets.map((one) => Boolean(spell && spell.resist !== "none" && one.who));
  const counted = targets.map((one, at) => resisted[at] && seesNumbers(one.who ?? undefined));
  const odds = targets.flatMap((target, at) => {
    if ((target.defense === null && !counted[at]) || (target.defense !== null && isSecret(target))) return [];
    const own = narrowStrike(forOdds(plan), at);
    if (spell && !counted[at]) own.spell = { ...spell, resist: "none" };
    const reacts = seesNumbers(target.who ?? undefined) && reactionsTo(snapshot, plan, target.who).length > 0;
    const label = oneLine(
      targetText(target),
      reacts && t("Age.Strike.WithReaction"),
      counted[at] && t("Age.Spell.Unresisted"),
    );
    return chanceRow(
      label,
      chanceOf(rules, snapshot, who, own, (strike) => rules.succeeds(strike, 0)),
    );
  });
  return { odds, notes: [resisted.some((one, at) => one && !counted[at]) && t("Age.Spell.HiddenResistance")] };
}

/** Rolls a strike, posts its card, whose `open` pays for it, and fires its hook. Null if the user cancels. */
export async function postStrike<Chosen extends StrikeChosen & { place?: Place | null }, Choices, Plan>(
  kind: CardKind<StrikeState>,
  form: ActionForm<Chosen, Choices, Plan, Strike, AgeSnapshot> & { item: Item },
  options: Partial<Chosen> & Prompting,
  area?: Area,
): Promise<ChatMessage | null> {
  const played = await performAction(form, options);
  if (!played) return null;
  const { actor, item } = form;
  const { value: strike, chosen } = played;
  const { targets, mode } = chosen;
  const named = strike.targets.map((target) => {
    const aimedAt = actorAt(target.who);
    return { ...target, subject: aimedAt ? targetSubject(aimedAt) : null };
  });
  const hits = named.map(({ hit }) => hit);
  const animation = { item, targets, hits: targets.filter((_target, index) => hits[index]) };
  const rolls = played.rolls.map(({ roll }) => roll);
  const covered = aimedAt(actor, area, chosen.place, targets);
  // Its card pays for the test's picks with its own, so only the count is left, and the card need not wait for that.
  const [, { message }] = await Promise.all([
    noteTest(actor, strike.record),
    postCard(kind, { actor, mode, rolls, animation, area: covered, state: { ...strike, targets: named } }),
  ]);
  const outcome = { ...strike.record.outcome, hits, amount: rolledAmount(strike) };
  announce(strike.spell ? "age.cast" : "age.attack", { actor, item, targets, outcome, message });
  return message;
}
