/** Rules that something sets off. Both hosts ask here after every write, and apply the answer with that as its cause. */
import type { Json } from "../../system.ts";
import { endEffect, moved, tag, type Change } from "../change.ts";
import type { Character } from "../character.ts";
import type { Game } from "../game.ts";
import type { Write } from "../play.ts";
import type { Application, Procedure } from "../procedure.ts";
import type { Snapshot, Tally } from "../snapshot.ts";
import { conditionsHold, ruleScene, rulesAt } from "./held.ts";
import { priceOf } from "./price.ts";
import { ruleWith, type Word } from "./rule.ts";
import { beginUse, keeping, landings, resist, type Use } from "./use.ts";
import type { Picks, RuleScene, Scene } from "./vocabulary.ts";

/** Rules that set one another off stop after so many. */
export const DEEPEST = 4;

/** Who struck, with what, and whatever the game's facts and the paid rules of that attack need. */
export interface Blow {
  by: string;
  item?: string;
  facts?: Record<string, Json>;
  picks?: Picks;
}

/** Among a target's changes, says that an attack hit it, even if it did no damage. */
export const struck = (blow: Blow): Change => tag(`blow:${JSON.stringify(blow)}`);

const tagged = (tags: readonly string[], name: string): string | undefined =>
  tags.find((one) => one.startsWith(`${name}:`))?.slice(name.length + 1);

/** The characters that a write names, who must be in the snapshot. */
export function blowOf({ tags }: Pick<Write, "tags">): Blow | undefined {
  const text = tagged(tags, "blow");
  return text ? (JSON.parse(text) as Blow) : undefined;
}

const TAGGED_MOMENTS = { fightStart: "fightStart", turnStart: "turnStart", rest: "resting" };

function scenesOf(snapshot: Snapshot, write: Write): Scene[] {
  const self = snapshot.characters.get(write.after.id);
  if (!self || write.tags.includes("undo")) return [];
  const blow = blowOf(write);
  const striker = blow && snapshot.characters.get(blow.by);
  const hurt = -(moved(write, "health")?.asked ?? 0);
  const facts = { ...blow?.facts, damage: Math.max(0, hurt) };
  const scenes = Object.entries(TAGGED_MOMENTS).flatMap(([name, moment]): Scene[] =>
    write.tags.includes(name) ? [{ snapshot, self, moment }] : [],
  );
  if (striker)
    scenes.push({ snapshot, self: striker, other: self, moment: "hit", item: blow.item, facts, picks: blow.picks });
  // Paying with one's own blood, or being corrected by hand, is no blow.
  if (hurt > 0 && !write.tags.includes("byHand") && !write.tags.includes("price"))
    scenes.push({ snapshot, self, other: striker, moment: "damaged", facts });
  return scenes;
}

/** A rule with a price goes off if it can be paid, unless its holder has said never. */
function goesOff(scene: RuleScene): boolean {
  const { vocabulary, self, held } = scene;
  const refused = self.system.orders.some(({ key, order }) => key === held.key && order === "never");
  return !refused && conditionsHold(scene) && !priceOf(vocabulary, scene, [scene]).objections.length;
}

interface Upkeep {
  cost: Word[];
  spent: number;
  targets: number;
  type: string;
  facts: Scene["facts"];
}

/** What a character pays for as its turn starts, and what it drops for want of the price. */
function upkeepOf({ vocabulary }: Game, snapshot: Snapshot, self: Character): Change[] {
  let mana = 0;
  return self.effects.flatMap((effect) => {
    const upkeep = effect.flags.upkeep as Upkeep | undefined;
    if (!effect.active || typeof upkeep !== "object") return [];
    const rule = ruleWith({ when: { type: "use" }, cost: upkeep.cost, do: [] });
    const held = { key: effect.id, rule, holder: { id: effect.id, type: upkeep.type, name: effect.name, level: 1 } };
    const scene = { snapshot, self, moment: "use", facts: upkeep.facts, picks: { [effect.id]: upkeep.spent } };
    const price = priceOf(vocabulary, scene, [ruleScene(vocabulary, scene, held, upkeep.targets)]);
    if (price.objections.length || mana + price.mana > (self.system.mana.value ?? self.numbers.max.mana))
      return [endEffect(effect)];
    mana += price.mana;
    return price.changes;
  });
}

export interface Triggered {
  uses: Use[];
  /** More rules would have gone off, had the chain not reached `DEEPEST`. */
  stopped: boolean;
}

/** What a write sets off, if anything. Nobody is asked: targets resist at once, and all of it lands. */
export function triggeredBy(game: Game, snapshot: Snapshot, write: Write): Procedure<Triggered> | undefined {
  const { vocabulary } = game;
  const due = scenesOf(snapshot, write).flatMap((scene) => rulesAt(vocabulary, scene, false).filter(goesOff));
  const self = write.tags.includes("turnStart") ? snapshot.characters.get(write.after.id) : undefined;
  const upkeep = self ? upkeepOf(game, snapshot, self) : [];
  if (!due.length && !upkeep.length) return undefined;
  const depth = Number(tagged(write.tags, "depth") ?? 0) + 1;
  const changes: Application[] = upkeep.length ? [{ who: write.after.id, key: "upkeep", changes: upkeep }] : [];

  return (function* (): Procedure<Triggered> {
    if (depth > DEEPEST) return { outcome: { uses: [], stopped: true }, changes };
    const [uses, tallies]: [Use[], Tally[]] = [[], []];
    for (const scene of due) {
      const { to } = scene.held.rule;
      const target = to && vocabulary.of("to", to).who === "other" ? scene.other : scene.self;
      if (!target) continue;
      const price = priceOf(vocabulary, scene, [scene]);
      const use = yield* resist(
        vocabulary,
        snapshot,
        { ...(yield* beginUse(scene, [target.id], depth)), mana: price.mana },
        0,
      );
      const paid = [...price.changes, ...keeping(scene, use)];
      if (paid.length) changes.push({ who: use.user, key: `cost${uses.length}`, changes: paid, cost: true });
      for (const one of landings(vocabulary, snapshot, use)) changes.push({ ...one, key: `use${uses.length}` });
      tallies.push(...price.tallies);
      uses.push(use);
    }
    return { outcome: { uses, stopped: false }, changes, tallies };
  })();
}
