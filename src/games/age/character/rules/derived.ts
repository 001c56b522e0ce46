/**
 * Derived values, each as the terms that add up to it. They run while an actor is being prepared, so they
 * take whatever number an effect has left in an attribute.
 */
import type { Size } from "#age/rules/attributes.ts";
import { entry } from "#engine/check.ts";
import { term, termsOf } from "#age/rules/terms.ts";
import { total, type Term } from "#engine/terms.ts";
import { FOCUS_BONUS } from "#age/rules/test.ts";

const SIZE_HEALTH = { small: -5, medium: 0, large: 10, huge: 20 };

/** Adds a "minimum" term when the others fall short of `least`. */
function atLeast(least: number, terms: Term[]): Term[] {
  return [...terms, ...termsOf({ minimum: Math.max(0, least - total(terms)) })];
}

/** 10 + an attribute + any further terms that are not 0. */
function tenPlus(id: string, value: number, more: Parameters<typeof termsOf>[0] = {}): Term[] {
  return [term("base", 10), term(id, value), ...termsOf(more)];
}

/** C4: Saúde is 10 + 5 × CON + size, without the 10 for an extra, and at least 1. */
export function healthTerms(actor: { constitution: number; size?: Size; extra?: boolean }): Term[] {
  const size = entry("size", SIZE_HEALTH, actor.size ?? "medium");
  return atLeast(1, tenPlus("constitution", 5 * actor.constitution, { size }).slice(actor.extra ? 1 : 0));
}

/** C5: PM are 5 × Magia, never negative. */
export function manaTerms({ magic }: { magic: number }): Term[] {
  return atLeast(0, [term("magic", 5 * magic)]);
}

/** C3: Defesa is 10 + DES + shield. */
export function defenseTerms({ dexterity, shield }: { dexterity: number; shield?: number }): Term[] {
  return tenPlus("dexterity", dexterity, { shield });
}

/** C5: movement is 10 + DES metres, never negative. */
export function speedTerms({ dexterity }: { dexterity: number }): Term[] {
  return atLeast(0, tenPlus("dexterity", dexterity));
}

/** M4: Poder de Feitiço is 10 + Magia, + 2 with the caster's focus. */
export function spellpowerTerms({ magic, focus }: { magic: number; focus?: boolean }): Term[] {
  return tenPlus("magic", magic, { focus: focus && FOCUS_BONUS });
}
