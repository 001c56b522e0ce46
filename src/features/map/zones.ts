/**
 * Keeps the map and the zones in step, on the executor. The effects are the truth, and each function here starts from
 * them anew, so any may run twice or after a cut.
 */
import { endEffect, type Change } from "#engine/change.ts";
import { areaOf, type Area, type Place, type Point } from "#engine/powers/area.ts";
import { crossings, zonesOf, type HeldZone } from "#engine/powers/zone.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { carryOut } from "#host/executor/follow-up.ts";
import { readCharacter, sourcesIn } from "#host/executor/snapshot.ts";
import { plan } from "#host/executor/store.ts";
import { actorAt, flagOf, write } from "#host/foundry/documents.ts";
import { isConcealed } from "#host/foundry/sight.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { isStash } from "#host/stash.ts";
import { actorsIn, isCutOff, originOf, placeAt, spacesOf } from "./inside.ts";
import type { Move } from "./moves.ts";
import { picturesIn, zoneHolders } from "./present.ts";
import { hasRegions, regionOf, templateOf } from "./shapes.ts";

interface Laid extends HeldZone {
  actor: Actor;
  area: Area;
  /** Where it is now. Undefined once its scene, or an aura's token, is gone. */
  place?: Place;
}

function placeNow(place: Place): Place | undefined {
  if (!place.token) return game.scenes.has(place.scene) ? place : undefined;
  const token = originOf(place);
  return token && placeAt(token);
}

const laidZones = (): Laid[] =>
  zoneHolders().flatMap((actor) => {
    const rules = rulesetOf(actor)?.game;
    if (!rules) return [];
    return zonesOf(readCharacter(rules, actor)).flatMap((held) => {
      const [area, { place }] = [areaOf(rules.vocabulary, held.zone.rule), held.zone];
      return area && place ? { ...held, actor, area, place: placeNow(place) } : [];
    });
  });

async function change(actor: Actor, changes: Change[]): Promise<void> {
  if (!changes.length) return;
  const id = foundry.utils.randomID();
  await carryOut(plan([actor, ...sourcesIn(changes)], (play) => play.apply(actor.uuid, changes, { id })));
}

/** Lets an actor enter and leave the zones of a scene, by where its tokens stand. */
async function cross(
  actor: Actor | null,
  scene: string,
  only?: (zone: Laid) => boolean,
  spaces?: (token: TokenDocument) => Point[],
): Promise<void> {
  const rules = rulesetOf(actor)?.game;
  if (!actor || !rules || isStash(actor) || !actorAt(actor.uuid)) return;
  const zones = laidZones().filter(
    (one) => one.place?.scene === scene && rulesetOf(one.actor)?.game === rules && (only?.(one) ?? true),
  );
  const within = zones.filter(
    ({ actor: user, area, place }) => place && actorsIn(user, area, place, spaces).includes(actor),
  );
  const without = zones.filter((one) => !within.includes(one));
  await change(actor, crossings(readCharacter(rules, actor), within, without));
}

/** How often a path is looked at in the length of one space. */
const LOOKS_IN_SPACE = 4;

/**
 * Lets a token enter the zones that lie on the straight path of its move and at neither end. `afterMove` then lets it
 * leave them. A path that crosses a wall is not the one that it took.
 */
export async function passThrough(token: TokenDocument, { from, to }: Move): Promise<void> {
  const { actor, parent: scene } = token;
  if (!actor || !scene?.id) return;
  const middleAt = ({ x, y }: Point): Point => {
    const { width, height } = token.getSize();
    return { x: x + width / 2, y: y + height / 2 };
  };
  if (isCutOff(scene, { ...placeAt(token), ...middleAt(from) }, [middleAt(to)])) return;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const looks = Math.ceil((LOOKS_IN_SPACE * Math.hypot(dx, dy)) / scene.grid.size);
  const path = Array.from({ length: looks }, (_, at) => ({
    x: from.x + (dx * at) / looks,
    y: from.y + (dy * at) / looks,
  }));
  const along = (points: Point[]) => (one: TokenDocument) =>
    one === token ? points.flatMap((point) => spacesOf(token, point)) : [];
  const isPassed = ({ actor: user, area, place }: Laid): boolean => {
    if (!place || place.token === token.id) return false;
    const meets = (points: Point[]): boolean => actorsIn(user, area, place, along(points)).length > 0;
    return meets(path) && !meets([from, to]);
  };
  await cross(actor, scene.id, isPassed, along(path));
}

/** A token was moved, placed or removed, or its turn starts. An aura of its own may now reach others. */
export async function afterMove(token: TokenDocument, actor: Actor | null, { withAura = true } = {}): Promise<void> {
  const scene = token.parent;
  if (!scene?.id) return;
  await cross(actor, scene.id);
  const isOwn = ({ place }: Laid): boolean => place?.token === token.id;
  if (!withAura || !laidZones().some(isOwn)) return;
  for (const other of scene.tokens.contents) if (other !== token) await cross(other.actor, scene.id, isOwn);
}

/** Its picture would give away a private use, or where an unseen bearer is. */
function isSecret({ actor, effect }: Laid, place: Place): boolean {
  const token = originOf(place);
  if (effect.flags.audience) return true;
  if (!token || actor.hasPlayerOwner) return false;
  return isConcealed(token) || actor.statuses.has("invisible") || Boolean(token.parent?.tokenVision);
}

function pictureOf(scene: Scene, zone: Laid, place: Place): Data {
  const hidden = isSecret(zone, place);
  if (!hasRegions()) return { ...templateOf(scene, zone.area, place), hidden };
  const { GAMEMASTER, ALWAYS } = CONST.REGION_VISIBILITY;
  return { ...regionOf(scene, zone.area, place, zone.effect.name), visibility: hidden ? GAMEMASTER : ALWAYS };
}

async function drawIn(scene: Scene, zones: readonly Laid[]): Promise<void> {
  // The cast: v13's types stand for both.
  const name = (hasRegions() ? "Region" : "MeasuredTemplate") as "Region";
  const stale = new Set(picturesIn(scene));
  for (const zone of zones) {
    if (zone.place?.scene !== scene.id) continue;
    const [id, picture] = [`${zone.user.id} ${zone.effect.id}`, pictureOf(scene, zone, zone.place)];
    const drawn = JSON.stringify(picture);
    const data = { ...picture, flags: { [SYSTEM_ID]: { zone: id, drawn } } };
    const found = [...stale].find((one) => flagOf(one, "zone") === id);
    if (found) stale.delete(found);
    if (!found) await scene.createEmbeddedDocuments(name, [data as never]);
    else if (flagOf(found, "drawn") !== drawn) await write(found, data);
  }
  if (stale.size)
    await scene.deleteEmbeddedDocuments(
      name,
      [...stale].map(({ id }) => id ?? ""),
    );
}

/** Ends the zones that have lost their place, draws the others, and removes the pictures of those that are gone. */
export async function drawZones(): Promise<void> {
  for (const { actor, effect, place } of laidZones()) if (!place) await change(actor, [endEffect(effect)]);
  const zones = laidZones();
  for (const scene of game.scenes) await drawIn(scene, zones);
}
