/** Starts a fight that was forecast or prepared. */
import { stableId } from "#engine/json.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { write } from "#host/foundry/documents.ts";
import { combatOf, PLACE_FACTS, placeOf } from "#host/foundry/scene.ts";
import { Refusal } from "#host/notices.ts";
import { joinCombat, preparedCombats, refuseIfFightingElsewhere, rollMissing } from "./begin.ts";
import { castFight, releaseCast } from "./cast.ts";
import { encountersIn, lentTo } from "./encounters/in-combat.ts";
import { conditionsOf, lineupFor, type Fight } from "./fight.ts";

/** The encounters that this client is starting, which takes many writes. */
const starting = new Set<string>();

/** Whoever comes while the party is fighting joins that fight. A prepared combat serves only if it holds nobody else. */
async function combatFor(fight: Fight, actors: readonly Actor[]): Promise<Combat | undefined> {
  const running = actors.map(combatOf).find((one) => one && (!one.scene || one.scene === game.scenes.current));
  if (running) return running;
  const othersIn = ({ combatants }: Combat): string[] =>
    combatants.contents.flatMap(({ id, actor }) => (id && actor && !actors.includes(actor) ? id : []));
  const own = preparedCombats().find((combat) => combat === fight.combat);
  if (own && othersIn(own).length) await own.deleteEmbeddedDocuments("Combatant", othersIn(own));
  return own ?? preparedCombats().find((combat) => !othersIn(combat).length);
}

/** The scene has them until the combat ends. */
async function lendConditions(fight: Fight, combat: Combat): Promise<void> {
  const scene = game.scenes.current;
  const lacking = PLACE_FACTS.filter((fact) => conditionsOf(fight)[fact] && !placeOf()[fact]);
  if (!scene || !lacking.length) return;
  const lent = { scene: scene.id, facts: [...(lentTo(combat)?.facts ?? []), ...lacking] };
  await write(combat, { [`flags.${SYSTEM_ID}.lent`]: lent });
  await write(scene, Object.fromEntries(lacking.map((fact) => [`flags.${SYSTEM_ID}.${fact}`, true])));
}

/** Brings everyone to a scene. Activating one starts its drawing, and does not wait for it. */
async function goTo(scene: Scene): Promise<void> {
  const hasCanvas = Boolean(canvas?.ready);
  if (!scene.active) await scene.activate();
  else if (scene !== game.scenes.current) await scene.view();
  if (hasCanvas && !(canvas?.ready && canvas.scene === scene))
    await new Promise((resolve) => Hooks.once("canvasReady", resolve));
  if (game.scenes.current !== scene) throw new Refusal("Encounter.Place.NotInView", { name: scene.name });
}

/**
 * Places the tokens and rolls initiative. With `byHand`, on v14 the narrator says where each new token goes. If it is
 * cut off, starting it again does only what is left.
 */
export async function beginFight(fight: Fight, byHand: boolean): Promise<Combat | null> {
  const { scene, encounter } = fight;
  const key = encounter?.uuid ?? "";
  const isRunning = (combat: Combat): boolean =>
    combat.started && encountersIn(combat).some(({ uuid }) => uuid === key);
  if (starting.has(key) || game.combats.some(isRunning)) throw new Refusal("Encounter.UnderWay");
  const heroes = fight.sides.heroes.map(({ actor }) => actor);
  refuseIfFightingElsewhere(heroes, scene ?? game.scenes.current);
  starting.add(key);
  try {
    await lineupFor(fight);
    if (scene) await goTo(scene);
    const actors = await castFight(fight, byHand);
    const combat = await joinCombat(actors, await combatFor(fight, actors));
    if (!combat) return null;
    await lendConditions(fight, combat);
    await rollMissing(combat);
    // In a running combat this is what says that it has started, so it comes after all that a second try must finish.
    if (encounter) await write(combat, { [`flags.${SYSTEM_ID}.encounters.${stableId(encounter.uuid)}`]: encounter });
    if (!combat.started) await combat.startCombat();
    await releaseCast(fight);
    return combat;
  } finally {
    starting.delete(key);
  }
}
