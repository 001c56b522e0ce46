/** Powers as moves of a forecast. */
import { oddsOf, type Odds } from "#engine/action/odds.ts";
import { playAction } from "#engine/action/play.ts";
import { poolOf } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import type { Amount } from "#engine/powers/amount.ts";
import { rangeOf } from "#engine/powers/held.ts";
import { powersOf } from "#engine/powers/offers.ts";
import { hasTargets, planPower } from "#engine/powers/power.ts";
import { powerAction } from "#engine/action/power.ts";
import { priceOf } from "#engine/powers/price.ts";
import { labelOf, type Word } from "#engine/powers/rule.ts";
import { storedRules } from "#engine/powers/stored.ts";
import type { RuleContext } from "#engine/powers/vocabulary.ts";
import { present } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Move, Simulation } from "./fighting.ts";

export const meanOf = ({ flat, dice }: Amount): number =>
  dice.reduce((sum, { count, faces }) => sum + (count * (faces + 1)) / 2, flat);

/** A lasting amount is reckoned at so many turns. */
const TURNS = 2;

/**
 * What a rule of use is for, and how much it takes or gives; undefined if a forecast would not know when to use it.
 * `odds` gives its odds against a foe.
 */
export function purposeOf(
  { vocabulary, held: { rule }, amount }: RuleContext,
  odds: () => Odds,
): Pick<Move, "kind" | "worth" | "wide"> | undefined {
  const to = rule.to && vocabulary.of("to", rule.to);
  const [aimed, wide] = [hasTargets(vocabulary, rule), typeof rule.to?.metres === "number"];
  const sumOf = (words: Word[]): number =>
    words.reduce((sum, word) => sum + meanOf(amount(word.amount)) * (word.each === "turn" ? TURNS : 1), 0);
  const harms = rule.do.filter(({ type }) => ["damage", "drain", "strike"].includes(type));
  if (sumOf(harms)) {
    if (!aimed) return undefined;
    // The odds count only what lands at once. A blow that armour would usually stop is still worth a little.
    const { chance, harm } = odds();
    const later = sumOf(harms.filter(({ each }) => each === "turn"));
    return { kind: "harm", worth: Math.max(chance, harm + chance * later), wide };
  }
  const heals = rule.do.filter(({ type }) => type === "heal");
  const healing = rule.do.some(({ type }) => type === "healAll") ? Infinity : sumOf(heals);
  if (healing) return { kind: aimed ? "heal" : "mend", worth: healing, wide };
  const exposes = rule.do.some(({ type, status }) => type === "exposed" || status === "defenceless");
  if (!rule.until || to?.withSelf || rule.do.every((word) => vocabulary.of("do", word).reminds)) return undefined;
  if (aimed && (rule.resisted || to?.side === "foes")) return { kind: "hinder", worth: 0, wide };
  return rule.resisted || exposes ? undefined : { kind: "help", worth: 0, wide };
}

/** A power for the most PM that leave as many again, or else for its least. */
export function spentFor(context: RuleContext): number {
  const [least, most] = rangeOf(context);
  return Math.max(least, Math.min(most, Math.floor(poolOf(context.self, "mana").value / 2)));
}

/** The move for a power that core plays by itself, if it has a purpose. It is weighed against one foe. */
export function powerMove(game: Game, snapshot: Snapshot, who: string, power: string, foe: string): Move | undefined {
  const action = powerAction(game);
  const spent = spentFor(planPower(game, snapshot, who, { power }).context);
  const { context } = planPower(game, snapshot, who, { power, spent });
  const purpose = purposeOf(context, () => {
    const { plan } = action.plan(snapshot, who, { power, spent, targets: [foe] });
    return oddsOf(action, snapshot, who, plan, plan.targets.indexOf(foe));
  });
  return (
    purpose && {
      ...purpose,
      name: labelOf(context.held),
      mana: priceOf(game.vocabulary, context, [context]).mana,
      play: (world, user, targets) => void playAction(world, action, user, { power, spent, targets }),
    }
  );
}

/** A fighter's moves, the worthiest first, and the names of the powers that are none of them. */
export function movesOf(
  game: Game,
  simulation: Simulation,
  snapshot: Snapshot,
  who: string,
  foe: string,
  supplies: unknown,
): { moves: Move[]; unplayed: string[] } {
  const { vocabulary } = game;
  const self = present(snapshot, who);
  const moves = simulation.moves(game, snapshot, who, foe, supplies);
  const powers = powersOf(vocabulary, snapshot, self);
  for (const { key, held } of powers) {
    const theirs =
      vocabulary.grammar.spells?.includes(held.holder.type) ||
      held.rule.do.some((word) => vocabulary.of("do", word).own);
    const move = !theirs && powerMove(game, snapshot, who, key, foe);
    if (move) moves.push({ ...move, quick: simulation.isQuick(held.rule) });
  }
  const textOnly = self.items.filter(
    ({ type, system }) => vocabulary.grammar.spells?.includes(type) && !storedRules(system).length,
  );
  const names = [...powers, ...textOnly].map(({ name }) => name);
  return {
    moves: moves.sort((a, b) => b.worth - a.worth),
    unplayed: names.filter((name) => !moves.some((move) => move.name === name)),
  };
}
