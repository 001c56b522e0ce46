/** What a spell's first rule of use rolls, before anyone holds it: every attribute counts as 0. */
import { amountText, evaluate, readAmount, type Amount } from "#engine/powers/amount.ts";
import type { Word } from "#engine/powers/rule.ts";
import { isUseRule, storedRules, storedWords } from "#engine/powers/stored.ts";
import type { Data } from "#engine/system.ts";
import { partOf, type Part } from "#age/rules/parts.ts";
import { VOCABULARY } from "#age/vocabulary.ts";

type Printed = { rules?: Data[]; cost: number };

const amountVerbs = ({ rules = [] }: Printed): Word[] =>
  storedWords(storedRules({ rules }).find(isUseRule), "do").filter(
    ({ type, each }) => (type === "damage" || type === "heal") && each !== "turn",
  );

function amountAt(verb: Word | undefined, spent: number): Amount {
  const reading = readAmount(String(verb?.amount ?? 0));
  const valueOf = (name: string): number => (VOCABULARY.named(name)?.type === "spent" ? spent : 0);
  return "formula" in reading ? evaluate(reading.formula, valueOf) : { flat: 0, dice: [] };
}

export const heals = (spell: Printed): boolean => amountVerbs(spell)[0]?.type === "heal";

/** Its damage or healing at its least cost. */
export const printedParts = (spell: Printed): Part[] =>
  amountVerbs(spell).map((verb) => partOf(amountAt(verb, spell.cost), verb));

/** What one PM above its cost adds, as a formula, or "" if nothing. */
export function gainPerMana(spell: Printed): string {
  const [verb] = amountVerbs(spell);
  const [base, raised] = [amountAt(verb, spell.cost), amountAt(verb, spell.cost + 1)];
  const counts = new Map<number, number>();
  for (const { count, faces } of raised.dice) counts.set(faces, (counts.get(faces) ?? 0) + count);
  for (const { count, faces } of base.dice) counts.set(faces, (counts.get(faces) ?? 0) - count);
  const dice = [...counts].flatMap(([faces, count]) => (count > 0 ? { count, faces } : []));
  const flat = Math.trunc(raised.flat) - Math.trunc(base.flat);
  return flat || dice.length ? amountText({ flat, dice }) : "";
}
