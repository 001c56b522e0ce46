import { cardOf } from "#host/cards/card.ts";
import { postCard } from "#ui/cards/send.ts";
import { itemsOf } from "#host/data/item.ts";
import { amountText } from "#engine/powers/amount.ts";
import type { Use } from "#engine/powers/use.ts";
import type { Result } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import { modeField, type Question } from "#ui/forms/ask.ts";
import { numberField } from "#ui/forms/field.ts";
import { targetedTokens } from "#host/foundry/scene.ts";
import { announce } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { readTargets, targetChoice } from "#ui/party.ts";
import { whichOf, powersMeant, postUse } from "#features/powers/start.ts";
import { readMode } from "#ui/rolls/arguments.ts";
import { perform, type Attempt } from "#ui/rolls/perform.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { postAttack, isAttack, postPowerAttack, type AttackOptions } from "#alpha/attack/attack.ts";
import { LIMITS, type Chosen } from "#alpha/attack/form.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { readNumber } from "#ui/forms/values.ts";
import { interferers } from "#alpha/attack/interference.ts";
import { changedCost } from "#alpha/attack/price.ts";
import { sayAll, stopPlayer } from "#alpha/character/objections.ts";
import { ownActor } from "#alpha/character/own.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { SpellModel } from "#alpha/data/spell.ts";
import {
  cast,
  castObjections,
  useEnergy,
  spellPm,
  plainSpell,
  type CastRecord,
  type PlainSpell,
} from "./rules/cast.ts";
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

type Casting = Pick<Chosen, "cost" | "targets" | "mode">;

/** One of an actor's spells, given as the item, its id or its name. */
export function spellIn(actor: Actor, item: unknown): SpellModel {
  const spell = itemsOf(actor, SpellModel).find(({ parent }) =>
    [parent, parent.id, parent.name].includes(item as Item),
  );
  if (!spell) throw new Refusal("Alpha.Power.NoSpell");
  return spell;
}

function castDialog(
  actor: Actor,
  item: Item,
  { cost: usual, healing }: PlainSpell,
  choices: Casting,
): Question<Casting> {
  const objections = (cost: number): Phrase[] => castObjections(alphaSnapshot(actor), actor.uuid, item.id ?? "", cost);
  return {
    title: `${nameOf(subjectOf(actor))}: ${item.name}`,
    ruleset: "alpha",
    fields: [
      ...(healing ? [targetChoice(actor, choices.targets, { self: true })] : []),
      numberField("cost", "Alpha.Attack.Field.cost", choices.cost, ...LIMITS.cost),
      modeField(choices.mode),
    ],
    buttons: { cast: t("Alpha.Power.Cast") },
    read(values) {
      const cost = values.number("cost");
      stopPlayer(objections(cost));
      return { cost, targets: existing(values.list("targets")), mode: readMode(values.text("mode")) };
    },
    preview({ cost, targets }) {
      const notes = [
        sayAll(objections(cost)),
        changedCost(spellPm(alphaSnapshot(actor), actor.uuid, item.id ?? "", cost), usual),
        healing && !targets.length ? t("Alpha.Power.NoTarget") : "",
      ];
      const note = notes.join(" ").trim();
      const formula = healing && t("Alpha.Power.Heals", { formula: amountText(healing.amount).replace(/d6\b/g, "d") });
      return formula || note ? render("core/partials/odds", { formula, note }) : "";
    },
  };
}

async function postPlain(
  actor: Actor,
  item: Item,
  spell: PlainSpell,
  options: AttackOptions,
): Promise<ChatMessage | null> {
  const check = ({ cost, targets, mode }: Partial<Casting>): Casting => ({
    cost: readNumber(cost ?? spell.cost, t("Alpha.Attack.Field.cost"), ...LIMITS.cost),
    targets: spell.healing ? readTargets("alpha", targets) : [],
    mode: readMode(mode),
  });
  const near = interferers(actor);
  const played = await perform<Casting, Result<CastRecord>>({
    actor,
    item,
    hook: "alpha.preCast",
    choices: check(options),
    check,
    configure: options.configure,
    dialog: (choices) => castDialog(actor, item, spell, choices),
    procedure: ({ cost }) => cast(alphaSnapshot(actor, ...near), actor.uuid, { spell: item.id ?? "", cost, near }),
  });
  if (!played) return null;
  const { targets, mode } = played.choices;
  const { healing, ...record } = played.value.outcome;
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
  const power = await whichOf(powersMeant(actor, key ?? item));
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

/** K11. */
export async function postEnergy(actor: Actor): Promise<void> {
  if (await playOut(useEnergy(alphaSnapshot(actor), ownActor(actor).uuid)))
    await postCard(powerCard, { actor, state: { kind: "energy" } });
}
