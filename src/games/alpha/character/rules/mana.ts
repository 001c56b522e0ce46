/** What traits and conditions do to spending PM and to casting. */
import { adjust, tag, type Change } from "#engine/change.ts";
import { poolOf, type Character } from "#engine/character.ts";
import { referencesIn, isNamedBy } from "#engine/grants/read.ts";
import { conditionsHold, contextAlone, rulesAt } from "#engine/powers/held.ts";
import { standingWords, rulesInForce, wordsAt } from "#engine/powers/modifiers.ts";
import { payingContext } from "#engine/powers/price.ts";
import type { Vocabulary, Context, Price } from "#engine/powers/vocabulary.ts";
import { roll, type Asking } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import { healingChanges } from "./fallen.ts";
import type { HealingSource } from "./pools.ts";
import { SCHOOLS, findSpell } from "#alpha/rules/spell.ts";

export const FORBIDDEN = ["dodge", "spells", "mana"] as const;

export const isForbidden = (vocabulary: Vocabulary, self: Character, what: (typeof FORBIDDEN)[number]): boolean =>
  standingWords(vocabulary, self, "forbid").some((word) => word.what === what);

/** C5: takes PM or, with Energia Vital, PV in their place. Poder Vingativo takes PV besides. */
export function payMana(vocabulary: Vocabulary, context: Context, mana: number): Partial<Price> {
  const { self } = context;
  const rules = rulesInForce(vocabulary, payingContext(context));
  const rate = Number(wordsAt(rules, "lifeForMana")[0]?.word.pv ?? 0);
  const blood = wordsAt(rules, "manaHurts").reduce((sum, { word }) => sum + Number(word.pv), rate * mana);
  const paid = rate ? 0 : mana;
  const reasons: (Phrase | false)[] = [
    isForbidden(vocabulary, self, "mana") && { key: "Alpha.Refusal.forbidden.mana" },
    paid > poolOf(self, "mana").value && { key: "Alpha.Refusal.pm" },
    blood > 0 && blood >= poolOf(self, "health").value && { key: "Rule.Refused.health" },
  ];
  return {
    mana: paid,
    changes: [...(paid ? [adjust("mana", -paid)] : []), ...(blood ? [adjust("health", -blood), tag("price")] : [])],
    objections: reasons.filter((reason) => reason !== false),
  };
}

/** Why a character should not cast the item of a context, if that is a spell. */
export function spellObjections(vocabulary: Vocabulary, { self, item }: Context): Phrase[] {
  const spell = findSpell(self, item);
  if (!spell) return [];
  if (isForbidden(vocabulary, self, "spells")) return [{ key: "Alpha.Refusal.forbidden.spells" }];
  const { schools } = spell.system;
  const open = standingWords(vocabulary, self, "school").flatMap((word) => word.schools);
  // A spell that a trait grants outright, as Paladino does, comes with leave to cast it.
  const paying = rulesAt(vocabulary, contextAlone(self, "paying"));
  const innate = wordsAt(paying.filter(conditionsHold), "innate").map(({ word }) => word);
  const allowed = [...standingWords(vocabulary, self, "knows"), ...innate].some((word) =>
    referencesIn(word).some((one) => isNamedBy(spell, one)),
  );
  if (!schools.length || allowed || schools.some((school) => open.includes(school))) return [];
  return [{ key: "Alpha.Refusal.noSchool", slots: { spell: spell.name } }];
}

/** The schools by which a character could be casting one of its spells. Undefined if the item is no spell. */
export function schoolsCast(vocabulary: Vocabulary, self: Character, item: string | undefined): string[] | undefined {
  const schools = findSpell(self, item)?.system.schools;
  if (!schools) return undefined;
  const open = standingWords(vocabulary, self, "school").flatMap((word) => word.schools);
  const own = schools.filter((school) => open.includes(school));
  if (own.length) return own;
  return [...(schools.length ? schools : SCHOOLS)];
}

/** How far a character's Interferência Mágica reaches, in metres; null if it has none. */
export function interferenceOf(vocabulary: Vocabulary, self: Character): number | null {
  const [word] = standingWords(vocabulary, self, "interfere");
  return word ? Number(word.metres) : null;
}

/** A test for a caster who falters, and one die for a spell that is cast by, or `near`, someone with Interferência Mágica. */
export function* interference(
  vocabulary: Vocabulary,
  { snapshot, self, item, facts }: Context,
): Asking<Phrase | undefined> {
  if (!findSpell(self, item)) return undefined;
  for (const { characteristic = "H" } of standingWords(vocabulary, self, "falters").slice(0, 1)) {
    const test = { type: "test", characteristic, threat: "other" };
    const { resisted, dice } = yield* vocabulary
      .of("resisted", test)
      .test(test, null, snapshot, self, self.id, vocabulary);
    if (!resisted) return { key: "Alpha.Power.Faltered", slots: { die: dice[0] ?? 0 } };
  }
  const near = [facts?.near ?? []].flat().flatMap((who) => snapshot.characters.get(String(who)) ?? []);
  const most = Math.max(
    0,
    ...[self, ...near].flatMap((one) => standingWords(vocabulary, one, "interfere").map((word) => Number(word.most))),
  );
  const [die] = most ? yield* roll(self.id, "luck", 1) : [];
  return die !== undefined && die <= most ? { key: "Alpha.Power.Fizzled", slots: { die } } : undefined;
}

/** D5: healing lands, unless it is magic and its target is one whom that harms. */
export function healingOn(vocabulary: Vocabulary, target: Character, amount: number, source: HealingSource): Change[] {
  const harms = source !== "mundane" && standingWords(vocabulary, target, "healingHarms").length > 0;
  return harms ? [adjust("health", -amount)] : healingChanges(amount, source);
}
