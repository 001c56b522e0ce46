import { seesNumbers } from "#host/viewer.ts";
import { tokenPartOf } from "./part.ts";
import { isKnownUnit, toMetres } from "#host/foundry/units.ts";

type Base = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = Parameters<Base["_getSegmentStyle"]>[0];

const ONE_MOVE = 0x2eb85c;
const TWO_MOVES = 0xf0c832;
const TOO_FAR = 0xe63c32;

/** Colours a token's path by how many moves it takes. Those who may not know its speed see Foundry's own colour. */
export class FacanhaRuler extends foundry.canvas.placeables.tokens.TokenRuler {
  private colored<Style extends object>(style: Style, { action, measurement }: Waypoint): Style {
    const { actor } = this.token;
    const speed = actor && seesNumbers(actor.uuid, game.user) ? tokenPartOf(actor)?.speed(actor) : undefined;
    const units = canvas?.grid?.units ?? "";
    if (speed === undefined || !isKnownUnit(units) || CONFIG.Token.movement.actions[action]?.teleport) return style;
    const metres = toMetres(measurement.cost, units);
    if (metres <= speed) return { ...style, color: ONE_MOVE };
    return { ...style, color: metres <= 2 * speed ? TWO_MOVES : TOO_FAR };
  }

  protected override _getSegmentStyle(waypoint: Waypoint): ReturnType<Base["_getSegmentStyle"]> {
    return this.colored(super._getSegmentStyle(waypoint), waypoint);
  }

  protected override _getGridHighlightStyle(
    ...args: Parameters<Base["_getGridHighlightStyle"]>
  ): ReturnType<Base["_getGridHighlightStyle"]> {
    return this.colored(super._getGridHighlightStyle(...args), args[0]);
  }
}
