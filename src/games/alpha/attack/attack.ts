import { aimedAt } from "#features/map/unseen.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { performAction, type Prompting } from "#ui/actions/form.ts";
import { attackForm, wideArea, type Chosen } from "./form.ts";
import { ATTACK, damageTo } from "./rules/make-attack.ts";
import { postCard } from "#ui/cards/send.ts";
import { areaOf } from "#engine/powers/area.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { labelOf, type HeldRule } from "#engine/powers/rule.ts";
import { wantsDialog } from "#ui/forms/ask.ts";
import { targetedTokens } from "#host/foundry/scene.ts";
import { announce, type Attempt } from "#host/hooks.ts";
import { suggestedTargets } from "#features/powers/area.ts";
import { subjectOf } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { hasOpenNumbers } from "#host/viewer.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { usualAttack } from "./rules/gather-attack.ts";
import type { DefenceOutcome } from "./rules/defence-dice.ts";
import { specialsOf } from "./rules/special.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { attackCard } from "./card.ts";
import type { AttackState } from "./state.ts";
import { attackName } from "./view.ts";

declare module "#host/hooks.ts" {
  interface FacanhaHooks {
    "alpha.preAttack": Attempt;
    "alpha.attack": {
      actor: Actor;
      item: Item | null;
      targets: Actor[];
      outcome: { fa: number[]; results: (DefenceOutcome | null)[] };
      message: ChatMessage;
    };
  }
}

export type AttackOptions = Partial<Chosen> & Prompting;

/** Whom an attack starts with: those that a macro names, an area's, Amplo's, or else the user's targets. */
function targetsFor(actor: Actor, options: AttackOptions, held: HeldRule | undefined): Pick<AttackOptions, "targets"> {
  if (options.targets !== undefined) return {};
  const area = held ? areaOf(VOCABULARY, held.rule) : wideArea(actor, options);
  return area ? { targets: suggestedTargets(actor, area) } : {};
}

/** An attack, or a spell's or a power's, posted as one card. Null if the user cancels. */
export async function postAttack(actor: Actor, options: AttackOptions, held?: HeldRule): Promise<ChatMessage | null> {
  const form = attackForm(actor, held, options.ranged);
  const played = await performAction(form, { ...options, ...targetsFor(actor, options, held) });
  if (!played) return null;
  const { value: outcome, chosen } = played;
  const { mode, ranged, move, special, picks } = chosen;
  const { item } = form;
  const aimed = new Map(chosen.targets.map((one) => [one.uuid as string, one]));
  const character = alphaCharacter(actor);
  const specials = special ? specialsOf(VOCABULARY, character, ranged) : [];
  const made = specials.find(({ id }) => id === move) ?? specials[0];
  const picked = rulesOf(VOCABULARY, character).filter(({ key }) => key in picks && picks[key] !== false);
  const state: AttackState = {
    ...outcome,
    spell: held ? labelOf(held) : "",
    usualCost: held?.rule.cost.every(({ type }) => type === "mana")
      ? usualAttack(character, { power: held.key }).cost
      : null,
    move: made?.name ?? "",
    options: made?.options ?? [],
    picked: picked.map(labelOf),
    ...(outcome.rings && { place: chosen.place }),
    targets: outcome.targets.map((target) => ({ ...target, subject: subjectOf(aimed.get(target.who) ?? actor) })),
  };
  const targets = [...aimed.values()];
  const rolls = played.rolls.flatMap(({ roll, who, purpose }) =>
    purpose === "attack" || hasOpenNumbers(who) ? [roll] : [],
  );
  const hits = outcome.targets.every(({ defence }) => defence)
    ? outcome.targets.filter(damageTo).flatMap(({ who }) => actorAt(who) ?? [])
    : undefined;
  const animation = { item: item ?? { name: attackName(state) }, targets, hits };
  const costless = !ATTACK.price?.(form.forRules(chosen)[0], { who: actor.uuid, key: "" }, outcome).changes.length;
  const covered = held && areaOf(VOCABULARY, held.rule);
  const reached = covered && { ...covered, metres: Math.min(covered.metres, outcome.radius ?? Infinity) };
  const area = aimedAt(actor, reached, chosen.place, targets);
  const { message } = await postCard(attackCard, { actor, mode, area, rolls, state, animation, costless });
  const results = outcome.targets.map(({ defence }) => defence && { blows: defence.blows, damage: defence.damage });
  const fa = outcome.forces.map(({ total }) => total);
  announce("alpha.attack", { actor, item: item ?? null, targets, outcome: { fa, results }, message });
  return message;
}

export const isAttack = ({ rule }: HeldRule): boolean => rule.do.some(({ type }) => type === "attack");

/** A power's attack, from its button or a macro. It asks only if there is something to choose. */
export function postPowerAttack(
  actor: Actor,
  held: HeldRule,
  { spent, event, ...options }: Data,
): Promise<ChatMessage | null> {
  const chooses = held.rule.cost.some(({ type }) => type === "manaRange") && (spent ?? options.cost) === undefined;
  const aims =
    options.targets === undefined && (!targetedTokens().length || areaOf(VOCABULARY, held.rule) !== undefined);
  const unaimed = options.targets === undefined && !targetedTokens().length;
  const configure = unaimed || ((chooses || aims) && wantsDialog(event instanceof Event ? event : undefined));
  // The cast: the form checks each option.
  return postAttack(actor, { configure, cost: spent, ...options } as AttackOptions, held);
}
