/** K2, K6–K8, C5: what an attacker chooses, and all that follows from it before any die is rolled. */
import { isReadying } from "#engine/lasting.ts";
import { charmObjections } from "#engine/powers/charm.ts";
import { sameJson } from "#engine/json.ts";
import { rulesOf, rangeOf, ruleContext, contextAlone } from "#engine/powers/held.ts";
import { wordsAt, rulesInForce, modified, modifiersIn } from "#engine/powers/modifiers.ts";
import { pickedRules } from "#engine/powers/offers.ts";
import { listPrice, discounted, manaPrice } from "#engine/powers/price.ts";
import type { HeldRule, Word } from "#engine/powers/rule.ts";
import { unmetConditions } from "#engine/powers/unmet.ts";
import type { Picks, Context, RuleContext } from "#engine/powers/vocabulary.ts";
import { Impossible, present } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import type { Json } from "#engine/system.ts";
import { cannotAct } from "#alpha/character/rules/able.ts";
import { aimAt, type Aim } from "./per-target.ts";
import { plainAim, type Stroke } from "./plain-aim.ts";
import { spreadOf, type Portion, type Rings, type Spread } from "./spread.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { DAMAGE_TAGS, type DamageTag } from "#alpha/rules/characteristics.ts";
import type { TargetRecord } from "./stance.ts";
import type { Approach } from "./incoming.ts";
import { isNearDeath } from "#alpha/character/rules/fallen.ts";
import { schoolsCast, spellObjections } from "#alpha/character/rules/mana.ts";
import { planAttack, type AttackPlan } from "./manoeuvres.ts";
import { rangeMetres } from "#alpha/rules/derived.ts";
import type { AttackCost } from "#alpha/character/rules/price.ts";
import { specialsOf, specialPm, type Special } from "./special.ts";
import { spellOf, findSpell } from "#alpha/rules/spell.ts";
import { lacksPe } from "#alpha/character/rules/pe.ts";
import { turnsPrepared } from "#alpha/character/rules/windup.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** K2: how far off, in metres, a target of a melee attack may stand. */
export const MELEE_REACH = 10;

export interface AttackChoices extends Stroke {
  /** The key of the rule that attacks, or "". A spell's first such rule counts unless given. */
  power: string;
  targets: string[];
  approach: Approach;
  attacks: number;
  /** The id of the Ataque Especial; the strongest unless given. */
  move: string;
  damageType: DamageTag;
  magic: boolean;
  /** Metres to all the targets; null to go by `distances`. */
  distance: number | null;
  /** Metres to each target, where known. */
  distances: readonly (number | null)[];
  /** Metres from an area's centre to all the targets; null to go by `fromCentres`. */
  fromCentre: number | null;
  fromCentres: readonly (number | null)[];
  /** A spell's or a power's PM. */
  cost: number;
  /** The switches and paid rules that are ticked. */
  picks: Picks;
  /** C8: PE make each FA a critical. */
  pe: boolean;
  /** Others who stand close enough to bear on a spell. */
  near: string[];
}

type AttackPower = { held: HeldRule; word: Word };

/** The rule with which a spell or a power attacks, if one is named. */
export function attackPower(
  character: AlphaCharacter,
  { spell, power }: Partial<AttackChoices>,
): AttackPower | undefined {
  if (!spell && !power) return undefined;
  if (spell) spellOf(character, spell);
  for (const held of rulesOf(VOCABULARY, character)) {
    const word =
      (power ? held.key === power : held.holder.id === spell) && held.rule.do.find(({ type }) => type === "attack");
    if (word) return { held, word };
  }
  throw new Impossible("Rule.Refused.gone");
}

/** The choices of a character's plain attack, or of a spell's or a power's. */
export function usualAttack(character: AlphaCharacter, given: Partial<AttackChoices> = {}): AttackChoices {
  const { held, word } = attackPower(character, given) ?? {};
  const ranged = word ? word.reach === "ranged" : Boolean(given.ranged);
  const spell = findSpell(character, held?.holder.id);
  const own = spell ? "magic" : character.system.damageTypes[ranged ? "PdF" : "F"];
  return {
    ranged,
    spell: spell?.id ?? "",
    power: held?.key ?? "",
    targets: [],
    approach: "open",
    attacks: Number(word?.times ?? 1),
    special: 0,
    move: "",
    powerBonus: 0,
    bonus: 0,
    damageType: DAMAGE_TAGS.find((tag) => tag === word?.damageType) ?? own,
    magic: Boolean(spell),
    distance: null,
    distances: [],
    fromCentre: null,
    fromCentres: [],
    near: [],
    picks: {},
    pe: false,
    cost: held ? rangeOf(ruleContext(VOCABULARY, contextAlone(character, "use"), held))[0] : 0,
  };
}

/** What an attack's price is worked out from. The executor does so again. */
export interface Declared {
  by?: string;
  item?: string;
  power?: string;
  facts?: Context["facts"];
  picks?: Picks;
}

export const attackContext = (snapshot: AlphaSnapshot, who: string, { item, facts, picks }: Declared): Context => ({
  snapshot,
  self: present(snapshot, who),
  moment: "attacking",
  item,
  facts,
  picks,
});

/** The attack's own power, and the rules that are picked against any of its targets. */
export function paidRules(context: Context, power: string | undefined, targets: readonly string[]): RuleContext[] {
  const held = power ? rulesOf(VOCABULARY, context.self).find(({ key }) => key === power) : undefined;
  const others = targets.length ? targets.map((who) => context.snapshot.characters.get(who)) : [undefined];
  const picked = Object.keys(context.picks ?? {}).length
    ? others.flatMap((other) => pickedRules(VOCABULARY, { ...context, other }))
    : [];
  const own =
    held &&
    ruleContext(
      VOCABULARY,
      { ...context, other: others[0], picks: { ...context.picks, [held.key]: Number(context.facts?.spent ?? 0) } },
      held,
      others.length,
    );
  return [...(own ? [own] : []), ...new Map(picked.map((one) => [one.held.key, one])).values()];
}

export interface GatheredAttack extends Aim, Declared, Pick<Spread, "rolled" | "apart" | "cleaves" | "radius"> {
  approach: Approach;
  attacks: number;
  rings?: Rings<Aim>;
  limits: AttackPlan;
  /** The special attacks that could be made, and the one that is. */
  specials: Special[];
  move?: Special;
  cost: Required<AttackCost>;
  /** C8: the PE that it takes, if any. */
  pe?: number;
  /** Those that still exist. */
  targets: Pick<TargetRecord, "who" | "beyondRange" | "aim">[];
  objections: Phrase[];
}

/** Everything that bears on FA, with its price and objections. A power spends no ammunition, and at range reaches as far as sight. */
export function gatherAttack(snapshot: AlphaSnapshot, who: string, given: Partial<AttackChoices> = {}): GatheredAttack {
  const character = present(snapshot, who);
  const usual = usualAttack(character, given);
  const { ranged, spell, power } = usual;
  const choices = { ...usual, ...given, ranged, spell, power };
  const { approach, attacks, special, damageType, magic, near, picks } = choices;
  const { held, word } = attackPower(character, choices) ?? {};
  const specials = specialsOf(VOCABULARY, character, ranged);
  const move = special ? (specials.find(({ id }) => id === choices.move) ?? specials[0]) : undefined;
  const options = move?.options ?? [];
  const aimed = choices.targets.filter((target) => snapshot.characters.has(target));

  const facts: Record<string, Json> = {
    ranged,
    special: special > 0,
    spent: choices.cost,
    damageTypes: [...new Set([damageType, ...(magic ? ["magic"] : [])])],
    ...(held && { itemType: held.holder.type }),
    ...(word?.harm === "harmless" && { harmless: true }),
    ...(word?.harm === "regardless" && { regardless: true }),
    ...(move && options.includes("paralysing") && { paralysing: move.name }),
    ...(near.length > 0 && { near }),
  };
  const schools = schoolsCast(VOCABULARY, character, held?.holder.id);
  if (schools) facts.schools = schools;
  if (typeof held?.rule.to?.metres === "number" || options.includes("wide")) facts.area = true;
  if (approach === "surprise") facts.surprise = true;
  const declared: Declared = { by: who, facts, picks, ...(held && { item: held.holder.id, power }) };
  const context = attackContext(snapshot, who, declared);
  const rules = rulesInForce(VOCABULARY, context);
  facts.damageTypes = [
    ...new Set([facts.damageTypes ?? [], wordsAt(rules, "imbue").map((one) => one.word.damageType ?? "magic")].flat()),
  ];
  if (wordsAt(rules, "sweeping").length) facts.area = true;
  if (wordsAt(rules, "harmsMana").length) facts.harmsMana = true;

  const { stats, profile } = character.numbers;
  const own = { ...profile, ...(move && { specialMelee: move.level, specialRanged: move.level }) };
  const shared = {
    H: stats.H,
    PdF: stats.PdF,
    pm: Number.MAX_SAFE_INTEGER,
    profile: own,
    special,
    ammoUsed: character.system.ammoUsed,
  };
  const planAt = (distance: number | null): AttackPlan =>
    planAttack({ ...shared, ranged: ranged && !held, attacks: held ? 1 : attacks, distance }, snapshot.settings);
  const limits = planAt(choices.distance);

  const paid = paidRules(context, power, aimed);
  const first = held && paid[0];
  const listed = listPrice(paid);
  const each = Math.ceil(modified(specialPm(special, options), special ? modifiersIn(rules, "specialCost") : []));
  const mana =
    limits.pmCost + attacks * (Math.max(0, each) - special) + listed.mana + choices.cost - (first?.spent ?? 0);
  const pm = discounted(VOCABULARY, context, Math.max(0, mana));
  facts.spends = pm > 0;

  const objections = [
    cannotAct(character),
    ...charmObjections(character, aimed),
    isReadying(snapshot, character) && ({ key: "Alpha.Refusal.readying" } as const),
    ...limits.refusals.map((id): Phrase => ({ key: `Alpha.Refusal.${id}` })),
    ...(manaPrice(VOCABULARY, context, pm).objections ?? []),
    ...listed.objections,
    ...spellObjections(VOCABULARY, context),
    first !== undefined && unmetConditions(first),
    options.includes("nearDeath") && !isNearDeath(character) && ({ key: "Alpha.Refusal.optionNearDeath" } as const),
  ].filter((reason) => reason !== false);

  const reach = wordsAt(rules, "elastic").length
    ? Math.max(MELEE_REACH, rangeMetres(stats.PdF, snapshot.settings) ?? Infinity)
    : MELEE_REACH;
  const wielded = word && first && { word, context: first };
  const placed = aimed.map((target) => ({
    who: target,
    fromCentre: choices.fromCentre ?? choices.fromCentres[choices.targets.indexOf(target)] ?? 0,
  }));
  const {
    whole,
    portions,
    rings,
    exceeded,
    attacks: made = attacks,
    ...spread
  } = spreadOf(first ? [first, ...rules] : rules, wielded, placed);
  if (exceeded) objections.push({ key: "Alpha.Refusal.tooManyTargets", slots: { most: exceeded } });
  // Each attack of a series pays for itself, which those of a volley have not.
  if (!held && spread.apart && (special || attacks > 1)) objections.push({ key: "Alpha.Refusal.volleyAlone" });
  if (made > 1) delete spread.cleaves;
  const aimWith = (amount: Portion["amount"]): Aim => {
    const aim = plainAim(VOCABULARY, context, choices, options, wielded, amount);
    return choices.pe && !aim.attacker.dieless ? { ...aim, attacker: { ...aim.attacker, sure: true } } : aim;
  };
  const plain = aimWith(whole.amount);
  const pe = choices.pe && !plain.attacker.dieless ? made : 0;
  if (choices.pe && (!pe || spread.rolled)) objections.push({ key: `Alpha.Spend.${pe ? "Uncounted" : "NoDie"}` });
  objections.push(...[lacksPe(character, pe) || []].flat());
  const isSeries = (made > 1 || spread.rolled) && !plain.attacker.without?.includes("power");
  if (isSeries && turnsPrepared(character, "")) objections.push({ key: "Alpha.Windup.OneBlow" });
  const plainFor = ({ amount, alone }: Portion): Aim => {
    if (amount === whole.amount) return plain;
    const aim = aimWith(amount);
    return alone ? { ...aim, attacker: { ...aim.attacker, power: 0, without: ["power", "H"] } } : aim;
  };
  const targets = portions.map((portion) => {
    const target = portion.who;
    const metres = choices.distance ?? choices.distances[choices.targets.indexOf(target)] ?? null;
    if (!ranged && metres !== null && metres > reach)
      objections.push({ key: "Alpha.Refusal.farOff", about: target, slots: { metres: Math.ceil(metres), reach } });
    return {
      who: target,
      beyondRange: ranged && metres !== null && planAt(metres).beyondRange,
      aim: aimAt(VOCABULARY, context, plainFor(portion), snapshot.characters.get(target)),
    };
  });
  // The card's own FA is the one that all the targets meet or, if they differ, the one with no target.
  const common =
    targets[0] && targets.every(({ aim }) => sameJson(aim, targets[0]?.aim))
      ? targets[0].aim
      : aimAt(VOCABULARY, context, plain, undefined);
  const beyondRange = targets.length ? targets.every((one) => one.beyondRange) : limits.beyondRange;
  return {
    ...declared,
    ...common,
    attacker: { ...common.attacker, beyondRange },
    ...spread,
    ...(rings && {
      rings: { ...rings, each: rings.each.map((one) => aimAt(VOCABULARY, context, plainFor(one), undefined)) },
    }),
    approach,
    attacks: made,
    limits,
    specials,
    move,
    cost: { pm, shots: limits.shots },
    ...(pe > 0 && { pe }),
    objections,
    targets: targets.map(({ aim, ...target }) => (sameJson(aim, common) ? target : { ...target, aim })),
  };
}
