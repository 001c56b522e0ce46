/** What rules that act each turn do to one character when many turns pass at once. */
import { tag, type Change, type Receipt } from "#engine/change.ts";
import { POOLS, POOL_PATHS, poolOf, type Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import { sameJson } from "#engine/json.ts";
import { Plan } from "#engine/plan.ts";
import { present, type Application } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { clamp } from "#engine/system.ts";

/** Changes with each run of like movements as one, so that a card tells of 300 turns in one step. */
export function joined(changes: readonly Change[]): Change[] {
  const tags = new Map<string, Change>();
  const others: Change[] = [];
  for (const change of changes) {
    const last = others.at(-1);
    const isLike = change.op === "add" && last?.op === "add" && sameJson(last, change, ["amount"]);
    if (change.op === "tag") tags.set(change.tag, change);
    else if (isLike && last.amount * change.amount >= 0)
      others[others.length - 1] = { ...last, amount: last.amount + change.amount };
    else others.push(change);
  }
  return [...others, ...tags.values()];
}

/**
 * Several rules' changes, each given turn by turn, in the order in which they happen: a regeneration keeps pace with
 * a poison. They stop with the turn in which the character falls.
 */
function turnByTurn(plan: Plan, rules: readonly Change[][][]): Change[] {
  const stands = (): boolean => poolOf(plan.character, "health").value > 0;
  const stood = stands();
  const changes: Change[] = [];
  for (let turn = 0; rules.some((turns) => turn < turns.length); turn++) {
    const own = rules.flatMap((turns) => turns[turn] ?? []);
    plan.add(own);
    changes.push(...own);
    if (stood && !stands()) break;
  }
  return joined(changes);
}

/** Each of the receipts of rules that acted together has this tag, with its own rule's turns. */
const TOGETHER = "together:";

type Share = [group: string, turns: Change[][]];

const isShareTag = (change: Change): boolean => change.op === "tag" && change.tag.startsWith(TOGETHER);

function shareOf({ tags }: Receipt): Share | undefined {
  const text = tags.find((one) => one.startsWith(TOGETHER));
  return text === undefined ? undefined : (JSON.parse(text.slice(TOGETHER.length)) as Share);
}

/**
 * The applications of some rules that act on one character through the same turns. Each keeps its own changes, unless
 * their order matters, because they pull against each other or the character falls. The first
 * then holds what they come to together.
 */
export function sideBySide(
  game: Game,
  snapshot: Snapshot,
  group: string,
  rules: ReadonlyMap<Application, Change[][]>,
): Application[] {
  const own = [...rules.keys()];
  if (!own[0]) return [];
  const character = present(snapshot, own[0].who);
  const moves = own.flatMap(({ changes }) => changes.filter((change) => change.op === "add"));
  const opposed = moves.some((a) => a.amount > 0 && moves.some((b) => b.amount < 0 && b.path === a.path));
  const apart = new Plan(game, snapshot, character, "").add(own.flatMap(({ changes }) => changes));
  if (!opposed && poolOf(apart.character, "health").value > 0) return own;
  const changes = turnByTurn(new Plan(game, snapshot, character, ""), [...rules.values()]);
  return [...rules].map(([one, turns], index) => ({
    ...one,
    changes: [...(index ? [] : changes), tag(TOGETHER + JSON.stringify([group, turns] satisfies Share))],
    note: { key: "Notice.Together" },
  }));
}

/** Those of some receipts whose rules acted together with one's, and it among them. */
export function actedWith(receipt: Receipt, all: readonly Receipt[]): Receipt[] {
  const group = shareOf(receipt)?.[0];
  return group === undefined ? [receipt] : all.filter((one) => shareOf(one)?.[0] === group);
}

/** What one of such receipts holds once only some are `left`. `character` is as that one found it. */
export function actingAgain(
  game: Game,
  snapshot: Snapshot,
  character: Character,
  left: readonly Receipt[],
  receipt: Receipt,
): Change[] {
  const turns = receipt === left[0] ? left.map((one) => shareOf(one)?.[1] ?? []) : [];
  return [...turnByTurn(new Plan(game, snapshot, character, ""), turns), ...receipt.changes.filter(isShareTag)];
}

/** A snapshot in which one character's pools have moved as some changes say. Nothing else follows from them. */
export function withPoolsMoved(snapshot: Snapshot, who: string, changes: readonly Change[]): Snapshot {
  const character = present(snapshot, who);
  const system = { ...character.system };
  for (const name of POOLS) {
    const { value, max } = poolOf(character, name);
    const sum = changes.reduce(
      (all, one) => all + (one.op === "add" && one.path === POOL_PATHS[name] ? one.amount : 0),
      0,
    );
    system[name] = { ...system[name], value: clamp(value + sum, 0, max) };
  }
  return { ...snapshot, characters: new Map(snapshot.characters).set(who, { ...character, system }) };
}
