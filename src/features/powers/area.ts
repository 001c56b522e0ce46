/** Targets by area. The map only suggests: whoever uses the power has the last word on the list. */
import { isRecord } from "#engine/json.ts";
import type { Area, Place } from "#engine/powers/area.ts";
import type { Phrase } from "#engine/text.ts";
import { actorsIn, directionTo, isCutOff, isOnSide, placeAt, spacesOf } from "#features/map/inside.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { combatOf, targetedTokens, tokenOf } from "#host/foundry/scene.ts";
import { isKnownUnit, toMetres } from "#host/foundry/units.ts";
import { lazy } from "#host/lazy.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, type RulesetId } from "#host/ruleset.ts";
import { knowsOf } from "#host/subject.ts";
import { formatNumber, t } from "#host/text.ts";
import { fixedChoice, type Choice } from "#ui/actions/choices.ts";
import { knownActors, party, readTargets, targetChoice } from "#ui/party.ts";

const aimArea = lazy(() => import("#features/map/aim.ts"), "aimArea");

function onMap(actor: Actor | undefined): TokenDocument | undefined {
  const token = actor && canvas?.ready ? tokenOf(actor) : null;
  return token?.object ? token : undefined;
}

/** Where an area lies until it is aimed: on or towards the first target. It is never set off at the user's own feet. */
function suggestedPlace(user: Actor, area: Area, first?: Actor): Place | null {
  const [own, target] = [onMap(user), targetedTokens()[0] ?? onMap(first)];
  if (area.from === "self" && !area.shape) return own ? placeAt(own) : null;
  if (!target) return null;
  const { token, ...spot } = placeAt(target);
  if (!area.shape) return area.lasts ? spot : { ...spot, token };
  return own ? { ...placeAt(own), direction: directionTo(placeAt(own), spot) } : null;
}

/** Those that this user sees within an area. To tick one who is only in the tracker would tell where it is. */
function knownIn(user: Actor, area: Area, place: Place): Actor[] {
  const inside = actorsIn(user, area, place);
  return knownActors(rulesetOf(user)).filter((one) => inside.includes(one) && knowsOf(one));
}

/** Whom a power is used on if nobody says: those in its area, or else the user's targets. */
export function suggestedTargets(user: Actor, area: Area | undefined): Actor[] {
  if (!area) return targetedTokens().flatMap(({ actor }) => actor ?? []);
  const place = suggestedPlace(user, area);
  if (place) return knownIn(user, area, place);
  if (onMap(user)) return [];
  // With no map they are the fight's members by side, or else the party.
  const [combat, ruleset] = [combatOf(user), rulesetOf(user)];
  if (!combat && area.side !== "allies") return [];
  const near = combat?.combatants.map(({ actor }) => actor) ?? [user, ...party(ruleset)];
  const side = area.withUser ? undefined : (area.side ?? "foes");
  return knownActors(ruleset).filter((one) => near.includes(one) && isOnSide(user, one, side));
}

function hintFor(user: Actor, { metres, shape, lasts }: Area): string {
  if (onMap(user)) return t("Map.Within");
  if (lasts) return t("Map.NoMapZone");
  return t(shape ? "Map.NoMapShape" : "Map.NoMap", { metres: formatNumber(metres) });
}

/** An action's targets, as one of its choices: the user's on the map, unless given. */
export const targetsChoice = (
  user: Actor,
  ruleset: RulesetId,
  { area, self = false }: { area?: Area; self?: boolean } = {},
): Choice<Actor[]> => ({
  check: (given) => readTargets(ruleset, given),
  control: (name, chosen) => ({
    fields: [{ ...targetChoice(user, chosen, { self }), hint: area && hintFor(user, area) }],
    // Someone may be deleted while the dialog is open.
    read: (values) => values.list(name).filter((uuid) => actorAt(uuid)),
  }),
});

/** What the map has against where a circle lies. It is within a range, in metres, if any of it is. */
export function placeObjections(
  user: Actor,
  area: Area | undefined,
  place: Place | null,
  range?: number | null,
): Phrase[] {
  const own = onMap(user);
  const [scene, grid] = [own?.parent, canvas?.grid];
  if (!area || area.from === "self" || !own || !scene || !grid || place?.scene !== scene.id) return [];
  const spaces = spacesOf(own);
  const objections: Phrase[] = isCutOff(scene, place, spaces) ? [{ key: "Map.BeyondWall" }] : [];
  if (!range || !isKnownUnit(grid.units)) return objections;
  const end = { x: place.x, y: place.y, elevation: place.elevation };
  const lengths = spaces.map((space) => grid.measurePath([{ ...space, elevation: own.elevation }, end], {}).distance);
  if (toMetres(Math.min(...lengths), grid.units) > range + area.metres)
    objections.push({ key: "Map.OutOfRange", slots: { range } });
  return objections;
}

const isPlace = (given: unknown): given is Place =>
  isRecord(given) &&
  typeof given.scene === "string" &&
  [given.x, given.y, given.elevation, given.direction].every((one) => Number.isFinite(one));

/**
 * Where an action's area lies, as one of its choices. Aiming it ticks those within it among the `targets`. `sized` gives
 * an area that grows with the PM `spent`.
 */
export function placeChoice(
  user: Actor,
  area: Area | undefined,
  targets: unknown,
  sized?: (spent: number) => Area | undefined,
): Choice<Place | null> {
  if (!area) return fixedChoice(null);
  return {
    check(given) {
      if (given === null || isPlace(given)) return given;
      if (given !== undefined) throw new Refusal("Notice.BadRequest");
      return suggestedPlace(user, area, readTargets(rulesetOf(user)?.id as RulesetId, targets)[0]);
    },
    control(name, value) {
      if (!onMap(user) || (area.from === "self" && !area.shape)) return undefined;
      let place = value;
      const aim = async (now: Area): Promise<string[] | undefined> => {
        const own = onMap(user);
        const aimed = own && (await aimArea(now, placeAt(own)));
        if (!aimed) return undefined;
        place = aimed;
        return knownIn(user, now, aimed).map(({ uuid }) => uuid);
      };
      return {
        fields: [
          {
            kind: "button",
            name,
            label: t("Map.Aim"),
            hint: t(area.lasts && !place ? "Map.Unplaced" : "Map.AimHint"),
            wide: true,
          },
        ],
        read: () => place,
        onInput(changed, values) {
          const now = sized?.(values.number("spent")) ?? area;
          if (changed === name) void values.setLater("targets", aim(now));
          else if (changed === "spent" && sized && place)
            values.set(
              "targets",
              knownIn(user, now, place).map(({ uuid }) => uuid),
            );
        },
      };
    },
  };
}
