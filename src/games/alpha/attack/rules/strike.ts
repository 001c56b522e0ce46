/**
 * K2–K5: an attack that a rule makes by itself, as each turn starts, in a zone or in answer to another. Nobody is waited
 * for: its target dodges unless ordered never to, and pays for no reaction.
 */
import type { Change } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import type { Contest } from "#engine/powers/contest.ts";
import { rulesInForce, wordsAt } from "#engine/powers/modifiers.ts";
import type { Word } from "#engine/powers/rule.ts";
import { struck, type Blow } from "#engine/powers/due.ts";
import type { Context, Landing, RuleContext } from "#engine/powers/vocabulary.ts";
import { present, type Asking } from "#engine/procedure.ts";
import type { Json } from "#engine/system.ts";
import { asAlpha, type AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { landHit } from "#alpha/character/rules/fallen.ts";
import { schoolsCast } from "#alpha/character/rules/mana.ts";
import { DAMAGE_TAGS } from "#alpha/rules/characteristics.ts";
import { decoysHit, destroyDecoys } from "./decoys.ts";
import { rollDefenceDice, type Check } from "./defence-dice.ts";
import { dodgeOrder, dodgeTallies, judgeDefence, planDefence, type DefenceRecord } from "./stance.ts";
import { criticalsAt, hitFacts, incomingAt, type Incoming } from "./incoming.ts";
import { aimAt } from "./per-target.ts";
import { plainAim } from "./plain-aim.ts";
import { rollForces } from "./roll-forces.ts";

/** The attack's own moment. An effect that strikes its bearer does so in the name of whoever left it. */
function momentOf(word: Word, context: RuleContext, target: Character): Context & { facts: Record<string, Json> } {
  const { vocabulary, snapshot, self, held } = context;
  const flags = self.effects.find(({ id }) => id === held.holder.id)?.flags;
  const striker = (target.id === self.id && snapshot.characters.get(flags?.user ?? "")) || self;
  const isSpell = held.holder.type === "alpha-spell" || flags?.spell !== undefined;
  const ranged = word.reach === "ranged";
  const own = isSpell ? "magic" : asAlpha(striker).system.damageTypes[ranged ? "PdF" : "F"];
  const types = [DAMAGE_TAGS.find((tag) => tag === word.damageType) ?? own, ...(isSpell ? ["magic"] : [])];
  const facts: Record<string, Json> = { ranged, damageTypes: types };
  if (isSpell) facts.itemType = "alpha-spell";
  if (typeof held.rule.to?.metres === "number") facts.area = true;
  const moment = { snapshot, self: striker, moment: "attacking", item: flags?.maker?.item ?? held.holder.id, facts };
  const schools = schoolsCast(vocabulary, striker, moment.item);
  if (schools) facts.schools = schools;
  const rules = rulesInForce(vocabulary, moment);
  if (wordsAt(rules, "harmsMana").length) facts.harmsMana = true;
  const imbued = wordsAt(rules, "imbue").map((one) => String(one.word.damageType));
  facts.damageTypes = [...new Set([...types, ...imbued])];
  return moment;
}

function defenceRolls(who: string, { dice, blows: [outcome], damage }: DefenceRecord): Contest["rolls"] {
  const { dodge, steady, brace, picked, die = null } = dice.blows[0] ?? {};
  if (picked?.decoy) return [{ who, dice: [], says: { key: "Alpha.Attack.Decoy" } }];
  const tested = (name: "dodge" | "armour", check: Check | null | undefined): Contest["rolls"] => {
    if (!check) return [];
    const key = `Alpha.Strike.${name}.${check.success ? "passed" : "failed"}` as const;
    return [{ who, dice: [check.die], says: { key, slots: { value: check.value } } }];
  };
  const rolls = [...tested("dodge", dodge), ...tested("armour", steady), ...tested("armour", brace)];
  if (!outcome) return rolls;
  const says = { key: "Alpha.Strike.defence", slots: { fa: outcome.fa.total, fd: outcome.fd.total, damage } } as const;
  return [...rolls, { who, dice: die ? [die] : [], says }];
}

export function* rollStrike(word: Word, context: RuleContext, { id: who }: Character): Asking<Contest> {
  // The cast: the word is this game's.
  const snapshot = context.snapshot as AlphaSnapshot;
  const { vocabulary } = context;
  const target = present(snapshot, who);
  const moment = momentOf(word, context, target);
  const { self: striker, item = "", facts } = moment;
  const stroke = {
    ranged: word.reach === "ranged",
    spell: facts.itemType ? item : "",
    special: 0,
    powerBonus: 0,
    bonus: 0,
  };
  const plain = plainAim(vocabulary, moment, stroke, [], { word, context }, context.amount(word.amount));
  const aim = aimAt(vocabulary, moment, plain, target);
  const { dice, extras, forces } = yield* rollForces(striker.id, { ...aim, attacks: 1, targets: [] }, true);
  const attack: Incoming = { ...aim, dice, extras, approach: "open", by: striker.id, facts };
  const row = { who, beyondRange: false, blows: [0], adjusted: null };
  const plan = planDefence(vocabulary, snapshot, who, incomingAt(attack, row));
  const dodges = dodgeOrder(target) === "never" ? 0 : plan.tests.dodges;
  const rolled = yield* rollDefenceDice(who, { ...plan.tests, dodges }, 1, true, criticalsAt(attack, row));
  const defence = judgeDefence(attack, row, plan, rolled);
  const says = { key: "Alpha.Strike.attack", slots: { fa: forces[0]?.total ?? 0 } } as const;
  return {
    amount: defence.damage,
    rolls: [{ who: striker.id, dice: aim.more ? [] : dice.filter(Boolean), says }, ...defenceRolls(who, defence)],
    spent: dodgeTallies(snapshot, [{ ...row, defence }]).map(({ name, count }) => ({ name, count })),
    detail: { by: striker.id, item, facts: hitFacts(attack, defence), decoys: decoysHit({ who, defence }) },
  };
}

export function landStrike({ target, user, amount, contest }: Landing): Change[] {
  // The cast: `rollStrike` made it.
  const { by, item, facts, decoys = 0 } = (contest?.detail ?? {}) as Partial<Blow & { decoys: number }>;
  if (!amount) return destroyDecoys(target, decoys);
  // A card's author writes its state, so nobody else is taken as the striker but whoever left an effect on the target.
  const striker = by && target.effects.some(({ flags }) => flags.user === by) ? by : user;
  const blow = striker === target.id ? [] : [struck({ by: striker, item, facts })];
  return [...landHit(asAlpha(target), amount, facts), ...blow];
}
