import { cardOf } from "#host/cards/card.ts";
import { postCard } from "#ui/cards/send.ts";
import { itemsOf } from "#host/data/item.ts";
import type { Use } from "#engine/powers/use.ts";
import { wantsDialog } from "#ui/forms/ask.ts";
import { targetedTokens } from "#host/foundry/scene.ts";
import { announce, type Attempt } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { whichOf, powersMeant, postUse } from "#features/powers/start.ts";
import { subjectOf } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { postAttack, isAttack, postPowerAttack, type AttackOptions } from "#alpha/attack/attack.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { interferers } from "#alpha/attack/interference.ts";
import { ownActor } from "#alpha/character/own.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { SpellModel } from "#alpha/data/spell.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { picker } from "#features/powers/picks.ts";
import { performAction } from "#ui/actions/form.ts";
import { castForm, energyForm } from "./form.ts";
import { plainSpell, type PlainSpell } from "./rules/cast.ts";
import { energyContext } from "./rules/recharge.ts";
import { powerCard, type PowerState } from "./card.ts";

declare module "#host/hooks.ts" {
  interface FacanhaHooks {
    "alpha.preCast": Attempt;
    "alpha.cast": {
      actor: Actor;
      item: Item;
      targets: Actor[];
      outcome: { cost: number; healing: number | null };
      message: ChatMessage;
    };
  }
}

const existing = (uuids: string[]): Actor[] => uuids.flatMap((uuid) => actorAt(uuid) ?? []);

/** One of an actor's spells, given as the item, its id or its name. */
export function spellIn(actor: Actor, item: unknown): SpellModel {
  const spell = itemsOf(actor, SpellModel).find(({ parent }) =>
    [parent, parent.id, parent.name].includes(item as Item),
  );
  if (!spell) throw new Refusal("Alpha.Power.NoSpell");
  return spell;
}

async function postPlain(
  actor: Actor,
  item: Item,
  spell: PlainSpell,
  options: AttackOptions,
): Promise<ChatMessage | null> {
  const played = await performAction(castForm(actor, item, spell), options);
  if (!played) return null;
  const { targets, mode } = played.chosen;
  const { healing, ...record } = played.value;
  const state: PowerState = {
    ...record,
    kind: "spell",
    name: item.name,
    healing: healing && { ...healing, targets: targets.map((one) => subjectOf(one)) },
  };
  const rolls = played.rolls.map(({ roll }) => roll);
  const { message } = await postCard(powerCard, { actor, mode, state, rolls, animation: { item, targets } });
  const outcome = { cost: record.cost, healing: healing?.total ?? null };
  announce("alpha.cast", { actor, item, targets, outcome, message });
  return message;
}

/** C5: pays for a spell, and plays one of its rules of use: the one given, or the one that the user picks. Null if they cancel. */
export async function postCast(
  actor: Actor,
  given: unknown,
  options: AttackOptions & Data,
  key?: string,
): Promise<ChatMessage | null> {
  const item = spellIn(ownActor(actor), given).parent;
  const { event, spent = options.cost } = options;
  const plain = plainSpell(alphaCharacter(actor), item.id ?? "");
  if (plain) {
    const unaimed = plain.healing !== null && !options.targets && !targetedTokens().length;
    return postPlain(actor, item, plain, { ...(event !== undefined && { configure: unaimed }), ...options });
  }
  const power = await whichOf(powersMeant(actor, key ?? item), options);
  if (!power) return null;
  if (isAttack(power.held))
    return event || "spent" in options
      ? postPowerAttack(actor, power.held, options)
      : postAttack(actor, options, power.held);
  const message = await postUse(
    actor,
    item,
    power,
    { ...options, spent },
    { hook: "alpha.preCast", near: interferers(actor) },
  );
  const use = message && cardOf<{ use: Use }>(message)?.state.use;
  if (!use) return message;
  const healing = use.amounts[use.rule.do.findIndex(({ type }) => type === "heal")]?.total ?? null;
  announce("alpha.cast", {
    actor,
    item,
    targets: existing(use.targets.map(({ who }) => who)),
    outcome: { cost: use.mana, healing },
    message,
  });
  return message;
}

/** K11. It asks only if there is something to pick for paying. */
export async function postEnergy(actor: Actor, event: Event): Promise<void> {
  const { fields } = picker(VOCABULARY, energyContext(alphaSnapshot(ownActor(actor)), actor.uuid, {}));
  const played = await performAction(energyForm(actor), { configure: fields.length > 0 && wantsDialog(event) });
  if (played)
    await postCard(powerCard, { actor, mode: played.chosen.mode, state: { ...played.value, kind: "energy" } });
}
