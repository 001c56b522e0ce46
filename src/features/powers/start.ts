/** From a click or a macro to a power's card. */
import { aimedAt } from "#features/map/unseen.ts";
import { checked, performAction } from "#ui/actions/form.ts";
import { postCard } from "#ui/cards/send.ts";
import { areaOf } from "#engine/powers/area.ts";
import { hasTargets } from "#engine/powers/power.ts";
import { readRule } from "#engine/powers/read.ts";
import { isUseRule, storedRules } from "#engine/powers/stored.ts";
import type { Use } from "#engine/powers/use.ts";
import { choose, wantsDialog } from "#ui/forms/ask.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { announce, type Attempt, type PreHook } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { featuresFor } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { fold, t } from "#host/text.ts";
import { suggestedTargets } from "./area.ts";
import { useCard } from "./card.ts";
import { needsSwitch, powerForm, type Chosen } from "./form.ts";
import { gameOf, holdsPower, isSpell, powersFor, type Power } from "./held.ts";
import { problemText } from "./sentence.ts";

declare module "#host/hooks.ts" {
  interface FacanhaHooks {
    prePower: Attempt;
    power: { actor: Actor; item: Item | null; targets: Actor[]; outcome: Use; message: ChatMessage };
  }
}

/** The powers that a key, a name, an item or an item's id stands for. */
export function powersMeant(actor: Actor, given: unknown): Power[] {
  const all = powersFor(actor);
  const isNamed = (name: string): boolean => typeof given === "string" && fold(name) === fold(given);
  const named = all.filter(({ key, name }) => key === given || isNamed(name));
  const item = actor.items.find((one) => one === given || one.id === given || isNamed(one.name));
  const found = named.length ? named : all.filter(({ held }) => held.holder.id === item?.id);
  if (found.length) return found;
  if (!item || !holdsPower(item)) throw new Refusal("Power.NoSuchPower", { name: item?.name ?? String(given) });
  const { vocabulary } = gameOf(actor);
  for (const stored of storedRules({ ...item.system }).filter(isUseRule)) {
    const { rule, problems } = readRule(vocabulary, stored);
    const why = problems.map((problem) => problemText(vocabulary, rule, problem)).join(" ");
    if (why) throw new Refusal("Rule.Refused.broken", { item: item.name, why });
  }
  const inUse = (item.system as { isActive?: boolean }).isActive;
  throw inUse ? new Refusal("Rule.Refused.gone") : new Refusal("Power.NotInUse", { item: item.name });
}

/** Asks which of an item's powers is meant. A macro that wants no dialog gets the first. */
export async function whichOf(powers: Power[], { configure }: Data): Promise<Power | undefined> {
  const [first, second] = powers;
  if (!first || !second || configure === false) return first;
  const buttons = Object.fromEntries(powers.map(({ key, name }) => [key, name]));
  const key = await choose(first.held.holder.name, t("Power.Which"), buttons);
  return powers.find((power) => power.key === key);
}

/** What a game adds when it casts a spell as a power. */
export interface Casting {
  hook: PreHook;
  near: string[];
}

/** Uses a power on the card that serves them all. Null if the user cancels. */
export async function postUse(
  actor: Actor,
  item: Item | null,
  power: Power,
  options: Data,
  { hook, near }: Casting = { hook: "prePower", near: [] },
): Promise<ChatMessage | null> {
  const { id, vocabulary } = gameOf(actor);
  const { range, held } = power;
  const form = { ...powerForm(actor, power, near), hook };
  const area = areaOf(vocabulary, held.rule, Number(options.spent) || range[0]);
  const aimed = hasTargets(vocabulary, held.rule);
  // The cast: the form checks each option.
  const given = { ...options, targets: options.targets ?? (aimed ? suggestedTargets(actor, area) : []) } as Chosen;
  const start = checked(form, given);
  const unaimed = aimed && options.targets === undefined;
  const offers = (unaimed && area !== undefined) || (range[0] < range[1] && options.spent === undefined);
  const needs = (unaimed && !start.targets.length && !(area?.lasts && start.place)) || needsSwitch(form, start);
  const event = options.event instanceof Event ? options.event : undefined;
  const configure =
    typeof options.configure === "boolean" ? options.configure : needs || (offers && wantsDialog(event));
  const played = await performAction(form, { ...start, configure });
  if (!played) return null;
  const { use, asked } = played.value;
  const targets = use.targets.flatMap(({ who }) => actorAt(who) ?? []);
  const subjects = targets.map((one) => subjectOf(one));
  const { message } = await postCard(useCard, {
    actor,
    mode: played.chosen.mode,
    rolls: played.rolls.map(({ roll }) => roll),
    state: { game: id, use, subjects, asked: { ...asked, answers: played.answers }, paid: false },
    area: aimedAt(actor, areaOf(vocabulary, use.rule), played.chosen.place, played.chosen.targets),
    ...(item && { animation: { item, targets } }),
  });
  announce("power", { actor, item, targets, outcome: use, message });
  return message;
}

/** Uses one of an actor's powers, by its key, its name or its item. Null if the user cancels. */
export async function runPower(actor: Actor, given: unknown, options: Data = {}): Promise<unknown> {
  const { vocabulary } = gameOf(actor);
  if (!actor.isOwner) throw new Refusal("Notice.NotYours");
  const power = await whichOf(powersMeant(actor, given), options);
  if (!power) return null;
  const { held } = power;
  const item = actor.items.get(held.holder.id) ?? null;
  if (isSpell(actor, held) || held.rule.do.some((word) => vocabulary.of("do", word).own)) {
    for (const feature of featuresFor(actor)) {
      const playing = feature.power?.({ actor, item, held, options });
      if (playing) return playing;
    }
  }
  return postUse(actor, item, power, options);
}
