/** Targets by area. The map only suggests: whoever uses the power has the last word on the list. */
import { rulesetOf, type RulesetId } from "#host/ruleset.ts";
import type { Choice } from "#ui/actions/choices.ts";
import { readTargets, actorOptions, knownActors, party, targetChoice } from "#ui/party.ts";
import type { Area } from "#engine/powers/area.ts";
import { checkField, numberField, selectField, type Field } from "#ui/forms/field.ts";
import type { Values } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { combatOf, distanceBetween, targetedTokens, tokenOf } from "#host/foundry/scene.ts";
import { formatNumber, t } from "#host/text.ts";
import { toMetres } from "#host/foundry/units.ts";

/** Where a radius starts: a token or, so many metres east and north of it, a point. */
export interface Centre {
  actor: Actor;
  east?: number;
  north?: number;
}

const FARTHEST = 9999;

const isOnMap = (actor: Actor): boolean => Boolean(canvas?.ready && tokenOf(actor)?.object);

/** 1 for the party's side, -1 against it, and 0 for a bystander. */
const sideOf = (actor: Actor): number => Math.sign((tokenOf(actor) ?? actor.prototypeToken).disposition ?? 0);

function isOnSide(user: Actor, other: Actor, side: Area["side"]): boolean {
  if (!side) return true;
  const [own, theirs] = [sideOf(user), sideOf(other)];
  return side === "allies" ? own === theirs : own !== theirs && theirs !== 0;
}

function metresFrom({ actor, east = 0, north = 0 }: Centre, other: Actor): number | null {
  const [from, to, grid] = [tokenOf(actor), tokenOf(other), canvas?.grid];
  if (!east && !north) return distanceBetween(from, to);
  if (!grid || !from?.object || !to?.object) return null;
  const pixels = grid.size / toMetres(grid.distance, grid.units);
  const { x, y } = from.object.center;
  const path = [
    { x: x + east * pixels, y: y - north * pixels, elevation: from.elevation },
    { ...to.object.center, elevation: to.elevation },
  ];
  return toMetres(grid.measurePath(path, {}).distance, grid.units);
}

const targetedActors = (): Actor[] => targetedTokens().flatMap(({ actor }) => actor ?? []);

/** Those that this user knows of within an area. With no map they are the fight's members by side, or else the party. */
export function withinArea(user: Actor, { metres, side }: Area, centre: Centre): Actor[] {
  const known = knownActors(rulesetOf(user));
  if (isOnMap(centre.actor))
    return known.filter((one) => (metresFrom(centre, one) ?? Infinity) <= metres && isOnSide(user, one, side));
  const fighters = combatOf(user)?.combatants.map(({ actor }) => actor) ?? [user, ...party(rulesetOf(user))];
  const near = side === "allies" || combatOf(user) ? known.filter((one) => fighters.includes(one)) : [];
  return near.filter((one) => isOnSide(user, one, side ?? "foes"));
}

/** Whom a power is used on if nobody says: those in its area, or else the user's targets. */
export function suggestedTargets(user: Actor, area: Area | undefined): Actor[] {
  const targeted = targetedActors();
  if (!area) return targeted;
  const actor = area.from === "target" ? targeted[0] : user;
  // A blast with no target is not set off at the user's own feet.
  return actor || !isOnMap(user) ? withinArea(user, area, { actor: actor ?? user }) : [];
}

export interface TargetPicker {
  /** The list is the field "targets", of UUIDs. */
  fields: Field[];
  onInput(name: string, values: Values): void;
}

/** The fields for a power's targets. Moving an area's centre ticks those within it again. */
export function targetPicker(
  user: Actor,
  area: Area | undefined,
  chosen = suggestedTargets(user, area),
  { self } = { self: true },
): TargetPicker {
  const hint =
    area && t(isOnMap(user) ? "Power.Area.Within" : "Power.Area.NoMap", { metres: formatNumber(area.metres) });
  const list = { ...targetChoice(user, chosen, { self }), hint };
  if (area?.from !== "target" || !isOnMap(user)) return { fields: [list], onInput: () => undefined };
  const centres = [{ value: "", label: "—" }, ...actorOptions(knownActors(rulesetOf(user)).filter(isOnMap))];
  const offset = { when: "point=on", step: "any", optional: true } as const;
  return {
    fields: [
      selectField("centre", "Power.Area.Centre", targetedActors()[0]?.uuid ?? "", centres),
      checkField("point", "Power.Area.Point", false),
      numberField("east", "Power.Area.East", 0, -FARTHEST, FARTHEST, offset),
      numberField("north", "Power.Area.North", 0, -FARTHEST, FARTHEST, offset),
      list,
    ],
    onInput(name, values) {
      if (!["centre", "point", "east", "north"].includes(name)) return;
      const point = values.flag("point") && { east: values.number("east"), north: values.number("north") };
      const actor = actorAt(values.text("centre")) ?? (point && user);
      values.set("targets", actor ? withinArea(user, area, { actor, ...point }).map(({ uuid }) => uuid) : []);
    },
  };
}

/** An action's targets, as one of its choices: the user's on the map, unless given. */
export const targetsChoice = (
  user: Actor,
  ruleset: RulesetId,
  { area, self = false }: { area?: Area; self?: boolean } = {},
): Choice<Actor[]> => ({
  check: (given) => readTargets(ruleset, given),
  control: (name, chosen) => ({
    ...targetPicker(user, area, chosen, { self }),
    // Someone may be deleted while the dialog is open.
    read: (values) => values.list(name).filter((uuid) => actorAt(uuid)),
  }),
});
