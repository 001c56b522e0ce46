/** Turns the lines of a fight into creatures: each on its side, and in the state in which it was forecast. */
import { ownerOf } from "#host/owner.ts";
import { SIDES, type Side } from "#engine/battle/fighting.ts";
import type { Point } from "#engine/powers/area.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { flagOf, write } from "#host/foundry/documents.ts";
import { combatOf, tokenOf } from "#host/foundry/scene.ts";
import { centreOf } from "#host/foundry/walls.ts";
import { isHidden } from "#ui/party.ts";
import { isHero } from "./at-hand.ts";
import type { Fight, Line } from "./fight.ts";
import { imported, isAsWholeAs, isJustAs } from "./fresh.ts";
import { placeTokens } from "./place.ts";
import { COPY_OF, isIn } from "./sides.ts";

/** A foe whose token is secret stays so. */
function dispositionFor(side: Side, { disposition }: { disposition: number }): number {
  const { FRIENDLY, HOSTILE, SECRET } = CONST.TOKEN_DISPOSITIONS;
  if (side === "heroes") return FRIENDLY;
  return disposition === SECRET ? SECRET : HOSTILE;
}

/** On a token or a copy, until its fight has begun: that fight's key. A start that was cut off finds them by it. */
const CAST_FOR = "castFor";

const keyOf = ({ encounter }: Fight): string => encounter?.uuid ?? "forecast";

class Casting {
  private readonly scene = game.scenes.current;
  private readonly cast = new Set<Actor>();
  /** Those that some line names one by one, and that so stand in for no other. */
  private readonly named: Set<Actor>;

  constructor(
    private readonly fight: Fight,
    private readonly byHand: boolean,
  ) {
    this.named = new Set(SIDES.flatMap((side) => fight.sides[side].map(({ actor }) => actor)));
  }

  async all(): Promise<Actor[]> {
    for (const side of SIDES)
      for (const line of this.fight.sides[side]) for (const one of await this.creatures(line, side)) this.cast.add(one);
    return [...this.cast];
  }

  /** Whether an actor is one creature, and not the model of many. */
  private isIndividual(actor: Actor): boolean {
    const { isToken, prototypeToken } = actor;
    const isCopy = Boolean(flagOf(actor, COPY_OF));
    return isToken || prototypeToken.actorLink || isHero(actor) || isCopy || isIn(this.fight.combat, actor);
  }

  private tokenFor(actor: Actor): TokenDocument | undefined {
    return tokenOf(actor) ?? this.scene?.tokens.find((token) => token.actor === actor);
  }

  /** Allies with no place of their own gather by a hero. */
  private placeFor({ at }: Line, side: Side): Point | undefined {
    const hero = [...this.cast].filter(isHero).flatMap((one) => this.tokenFor(one) ?? [])[0];
    return at ?? this.fight.places?.[side] ?? (side === "heroes" && hero ? centreOf(hero) : undefined);
  }

  private async creatures(line: Line, side: Side): Promise<Actor[]> {
    const actor = line.actor.pack ? await imported(line.actor) : line.actor;
    const near = this.placeFor(line, side);
    // Of several of a hero, one is the hero.
    const isItself = (line.count === 1 || isHero(actor)) && this.isIndividual(actor) && !this.cast.has(actor);
    if (isItself) await this.bringOn(actor, side, near);
    const copies = await this.copies(actor, line.count - Number(isItself), side, near);
    return isItself ? [actor, ...copies] : copies;
  }

  private async copies(actor: Actor, wanted: number, side: Side, near: Point | undefined): Promise<Actor[]> {
    const { scene, byHand } = this;
    const disposition = dispositionFor(side, actor.prototypeToken);
    const waiting = this.standIns(actor, disposition).slice(0, wanted);
    const [count, flags] = [wanted - waiting.length, { [SYSTEM_ID]: { [CAST_FOR]: keyOf(this.fight) } }];
    if (!count) return waiting;
    if (!scene) return [...waiting, ...(await copiesOf(actor, count, { prototypeToken: { disposition }, flags }))];
    const made = await placeTokens(scene, actor, { count, disposition, near, byHand, flags });
    return [...waiting, ...made.flatMap((token) => token.actor ?? [])];
  }

  /** The copies of a model on one side: its unlinked tokens or, with no scene, actors. */
  private madeFrom(model: Actor, disposition: number): Actor[] {
    if (!this.scene)
      return game.actors.filter(
        (one) => flagOf(one, COPY_OF) === model.id && one.prototypeToken.disposition === disposition,
      );
    return this.scene.tokens
      .filter((token) => token.disposition === disposition && !token.hidden && Boolean(token.object ?? !canvas?.ready))
      .flatMap(({ actor }) => (actor?.isToken && actor.id === model.id ? actor : []));
  }

  /** Those that a start which was cut off has made, and those on the map, in plain view, that are just as a new one would be. */
  private standIns(model: Actor, disposition: number): Actor[] {
    const free = this.madeFrom(model, disposition).filter(
      (one) => !this.named.has(one) && !this.cast.has(one) && !ownerOf(one),
    );
    const leftOver = free
      .filter((one) => flagOf(one.token ?? one, CAST_FOR) === keyOf(this.fight))
      .filter((one) => combatOf(one) ?? isAsWholeAs(one, model));
    const fresh = free.filter((one) => one.isToken && !combatOf(one) && !isHidden(one) && isJustAs(one, model));
    return [...new Set([...leftOver, ...fresh])];
  }

  /** Puts one creature on the map, if it is not there, and on its side. */
  private async bringOn(actor: Actor, side: Side, near: Point | undefined): Promise<void> {
    const { scene, byHand } = this;
    const token = this.tokenFor(actor);
    const disposition = dispositionFor(side, token ?? actor.prototypeToken);
    const needsToken = isHero(actor)
      ? Boolean(this.fight.scene ?? this.fight.places?.heroes)
      : !isIn(this.fight.combat, actor);
    if (scene && !token && needsToken)
      await placeTokens(scene, actor, { count: 1, linked: true, disposition, near, byHand });
    else if (isHero(actor) || (token ?? actor.prototypeToken).disposition === disposition) return;
    else if (token) await write(token, { disposition });
    else await write(actor, { prototypeToken: { disposition } });
  }
}

/** With no scene there are no tokens, and copies of the actor have pools of their own. */
function copiesOf(actor: Actor, count: number, own: Data): Promise<Actor[]> {
  const earlier = game.actors.filter((one) => flagOf(one, COPY_OF) === actor.id).length;
  const copies = Array.from({ length: count }, (_, at) =>
    foundry.utils.mergeObject(foundry.utils.mergeObject(actor.toObject(), own), {
      name: `${actor.name} ${earlier + at + 1}`,
      flags: { [SYSTEM_ID]: { [COPY_OF]: actor.id } },
      // A copy is not the import that it was made from.
      _stats: { compendiumSource: null },
    }),
  );
  // The cast: the League's types know only the sub-types declared to them at compile time.
  return foundry.documents.Actor.implementation.createDocuments(copies as never[]);
}

/** Everyone who takes part, on the viewed scene. With `byHand`, on v14 the narrator places each new token. */
export const castFight = (fight: Fight, byHand: boolean): Promise<Actor[]> => new Casting(fight, byHand).all();

/** Once their fight has begun, those who were made for it are like any others. The casts: see foundry/documents.ts. */
export async function releaseCast(fight: Fight): Promise<void> {
  const scene = game.scenes.current;
  const all: (Actor | TokenDocument)[] = scene ? scene.tokens.contents : game.actors.contents;
  const marked = all.filter((one) => flagOf(one, CAST_FOR) === keyOf(fight));
  const updates = marked.map(({ id }) => ({ _id: id, [`flags.${SYSTEM_ID}.${CAST_FOR}`]: "" })) as never[];
  if (!updates.length) return;
  if (scene) await scene.updateEmbeddedDocuments("Token", updates);
  else await foundry.documents.Actor.implementation.updateDocuments(updates);
}
