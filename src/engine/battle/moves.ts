/** Powers as moves of a forecast. */
import { poolOf } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import type { Memory } from "#engine/memory.ts";
import type { Amount } from "#engine/powers/amount.ts";
import { rangeOf } from "#engine/powers/held.ts";
import { powersOf } from "#engine/powers/offers.ts";
import { hasTargets, usePower, planPower, type PowerChoice } from "#engine/powers/power.ts";
import { priceOf } from "#engine/powers/price.ts";
import { labelOf } from "#engine/powers/rule.ts";
import { storedRules } from "#engine/powers/stored.ts";
import { resist, landings } from "#engine/powers/use.ts";
import type { RuleContext } from "#engine/powers/vocabulary.ts";
import { present } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import type { Move } from "./fighting.ts";

export const meanOf = ({ flat, dice }: Amount): number =>
  dice.reduce((sum, { count, faces }) => sum + (count * (faces + 1)) / 2, flat);

/** A lasting amount is reckoned at so many turns. */
const TURNS = 2;

/** What a rule of use is for, and how much it takes or gives; undefined if a forecast would not know when to use it. */
export function purposeOf({
  vocabulary,
  held: { rule },
  amount,
}: RuleContext): Pick<Move, "kind" | "worth" | "wide"> | undefined {
  const to = rule.to && vocabulary.of("to", rule.to);
  const [aimed, wide] = [hasTargets(vocabulary, rule), typeof rule.to?.metres === "number"];
  const sumOf = (...types: string[]): number =>
    rule.do.reduce(
      (sum, word) =>
        sum + (types.includes(word.type) ? meanOf(amount(word.amount)) * (word.each === "turn" ? TURNS : 1) : 0),
      0,
    );
  const [harm, healing] = [
    sumOf("damage", "drain"),
    rule.do.some(({ type }) => type === "healAll") ? Infinity : sumOf("heal"),
  ];
  if (harm) return aimed ? { kind: "harm", worth: harm * (rule.resisted ? 0.75 : 1), wide } : undefined;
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

function playPower(world: Memory, choice: PowerChoice): void {
  const { game } = world;
  let use = world.run(usePower(game, world.snapshot, choice), null).outcome;
  for (const index of use.targets.keys()) use = world.ask(resist(game.vocabulary, world.snapshot, use, index));
  world.commit({ outcome: null, changes: landings(game.vocabulary, world.snapshot, use) }, null);
}

/** The move for a power that core plays by itself, if it has a purpose. */
export function powerMove(game: Game, snapshot: Snapshot, who: string, power: string): Move | undefined {
  const spent = spentFor(planPower(game, snapshot, { who, power }).context);
  const { context } = planPower(game, snapshot, { who, power, spent });
  const purpose = purposeOf(context);
  return (
    purpose && {
      ...purpose,
      name: labelOf(context.held),
      mana: priceOf(game.vocabulary, context, [context]).mana,
      quick: game.fighting.isQuick(context.held.rule),
      play: (world, user, targets) => playPower(world, { who: user, power, spent, targets }),
    }
  );
}

/** A fighter's moves, the worthiest first, and the names of the powers that are none of them. */
export function movesOf(
  game: Game,
  snapshot: Snapshot,
  who: string,
  foe: string,
  supplies: unknown,
): { moves: Move[]; unplayed: string[] } {
  const { vocabulary, fighting } = game;
  const self = present(snapshot, who);
  const moves = fighting.moves(game, snapshot, who, foe, supplies);
  const powers = powersOf(vocabulary, snapshot, self);
  for (const { key, held } of powers) {
    const theirs =
      vocabulary.grammar.spells?.includes(held.holder.type) ||
      held.rule.do.some((word) => vocabulary.of("do", word).own);
    const move = !theirs && powerMove(game, snapshot, who, key);
    if (move) moves.push(move);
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
