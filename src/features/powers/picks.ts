/** The switches and paid rules of a roll: as a dialog's fields, and as a macro or another client gives them. */
import type { Choice } from "#ui/actions/choices.ts";
import { isRecord } from "#engine/json.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { offersAt, switchesOf, type Offer, type Switch } from "#engine/powers/offers.ts";
import { labelOf, type Rule } from "#engine/powers/rule.ts";
import type { Picks, Context, Vocabulary } from "#engine/powers/vocabulary.ts";
import { numberField, type Field } from "#ui/forms/field.ts";
import { readNumber, type Values } from "#ui/forms/values.ts";
import { Refusal } from "#host/notices.ts";
import { knownActors } from "#ui/party.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import { fold, plural, t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import { gameOf } from "./held.ts";
import { capitalized, sentenceOf, wordText } from "./sentence.ts";

const costText = (vocabulary: Vocabulary, { cost }: Rule): string[] =>
  cost.map((word) => wordText(vocabulary, "cost", word));

/** What a rule takes and the uses that it has left, a few words each. */
export function priceTags(vocabulary: Vocabulary, { held, left }: Pick<Offer, "held" | "left">): string[] {
  return [...costText(vocabulary, held.rule), ...(left === undefined ? [] : [plural("Power.UsesLeft", left)])];
}

export const switchLabel = ({ name, label }: Switch): string =>
  label && fold(label) !== fold(name) ? `${name}: ${label}` : capitalized(name);

export interface Picker {
  fields: Field[];
  read(values: Values): Picks;
}

const byKey = <T extends { key: string }>(all: T[]): T[] => [...new Map(all.map((one) => [one.key, one])).values()];

/**
 * A tick for each switch and paid rule of a moment, starting from its `picks`. A dialog is drawn once, so give also the
 * contexts that its other fields can lead to, such as one for each target.
 */
export function picker(vocabulary: Vocabulary, ...contexts: Context[]): Picker {
  const picks = contexts[0]?.picks ?? {};
  const switches = byKey(contexts.flatMap((context) => offersAt(vocabulary, { ...context, picks }).switches));
  const flipped = switches.map(({ key, on }) => ({ ...picks, [key]: !on }));
  const offers = byKey(
    contexts.flatMap((context) =>
      [...flipped, picks].flatMap((one) => offersAt(vocabulary, { ...context, picks: one }).offers),
    ),
  );
  const tick = (name: string, label: string, value: boolean, hint?: string): Field => ({
    kind: "check",
    wide: true,
    name,
    label,
    value,
    hint,
  });
  const offerFields = (offer: Offer, index: number): Field[] => {
    const { key, name, held, range, picked } = offer;
    const label = `${name} (${priceTags(vocabulary, offer).join(", ")})`;
    const own = tick(`pick${index}`, label, picked, sentenceOf(vocabulary, held.rule));
    if (range[0] === range[1]) return [own];
    const spent = typeof picks[key] === "number" ? picks[key] : range[0];
    const more = { label: t("Power.SpentOn", { power: name }), when: `pick${index}=on` };
    return [own, numberField(`spent${index}`, "Power.Spent", spent, ...range, more)];
  };
  return {
    fields: [
      ...switches.map((one, index) => tick(`switch${index}`, switchLabel(one), one.on)),
      ...offers.flatMap(offerFields),
    ],
    read: (values) =>
      Object.fromEntries([
        ...switches.map(({ key }, index) => [key, values.flag(`switch${index}`)]),
        ...offers.flatMap(({ key }, index) =>
          values.flag(`pick${index}`) ? [[key, values.optional(`spent${index}`) ?? true]] : [],
        ),
      ]) as Picks,
  };
}

const MOST_SPENT = 9999;

/**
 * Picks from a macro, a hook or another client, or a refusal. Each is named by its key, its rule's name or its switch's
 * words. One that does not fit the roll counts for nothing, and PM are kept within the rule's range.
 */
export function readPicks(vocabulary: Vocabulary, self: Context["self"], given: unknown): Picks {
  if (given === undefined || given === null) return {};
  if (!isRecord(given)) throw new Refusal("Notice.BadRequest");
  const known = [
    ...switchesOf(vocabulary, self).map(({ key, label }) => ({ key, name: label })),
    ...rulesOf(vocabulary, self).map((held) => ({ key: held.key, name: labelOf(held) })),
  ];
  return Object.fromEntries(
    Object.entries(given).flatMap(([name, value]) => {
      const meant = known.filter((one) => one.key === name || fold(one.name) === fold(name));
      if (!meant.length) throw new Refusal("Power.NoSuchPick", { name });
      const pick = typeof value === "boolean" ? value : readNumber(value, meant[0]?.name ?? name, 0, MOST_SPENT);
      return meant.map(({ key }) => [key, pick]);
    }),
  );
}

/** An attack's context against each character that its dialog may aim at. Only a paid rule that asks about its target needs more than one. */
export function againstAnyone(actor: Actor, context: Context, targets: readonly Actor[]): Context[] {
  const rules = gameOf(actor);
  const asks = rulesOf(rules.vocabulary, context.self).some(
    ({ rule }) => rule.if.length + rule.cost.length > 1 && rule.if.some(({ type }) => /^(kind|other)/.test(type)),
  );
  const known = asks ? knownActors(rulesetOf(actor)).filter(({ uuid }) => seesNumbers(uuid)) : [];
  return [
    context,
    ...[...snapshotOf(rules, asks ? [...targets, ...known] : []).characters.values()].map((other) => ({
      ...context,
      other,
    })),
  ];
}

/** A reaction as a card's button. */
export function reactionButton(vocabulary: Vocabulary, offer: Offer, spent?: number): { text: string; hint: string } {
  const { name, held, paying, price, range } = offer;
  const mana = spent ?? (price.mana && price.mana !== range[0] ? price.mana : undefined);
  const priced =
    mana === undefined
      ? `${name} (${priceTags(vocabulary, offer).join(", ")})`
      : t("Power.ForMana", { name, spent: mana });
  const way = paying && (paying.on ? paying.label : t("Card.Without", { label: paying.label }));
  return { text: way ? `${priced} · ${way}` : priced, hint: sentenceOf(vocabulary, held.rule) };
}

/** The switches and paid rules of a roll, as one of an action's choices. */
export const picksChoice = <Chosen>(
  vocabulary: Vocabulary,
  self: Context["self"],
  contextsFor: (chosen: Chosen) => Context[],
): Choice<Picks, Chosen> => ({
  check: (given) => readPicks(vocabulary, self, given),
  control(_name, picks, chosen) {
    const { fields, read } = picker(vocabulary, ...contextsFor(chosen));
    return { fields, read: (values) => ({ ...picks, ...read(values) }) };
  },
});
