/** Who takes part in a fight that starts on the map. */
import { distanceBetween } from "#host/foundry/scene.ts";
import { isConcealed, isOfParty, isWalledOff } from "#host/foundry/sight.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, rulesets, type Ruleset } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { ask } from "#ui/forms/ask.ts";
import { multiField } from "#ui/forms/field.ts";
import { actorOptions } from "#ui/party.ts";
import { SIDES, type Side } from "#engine/battle/fighting.ts";
import { isBystander, isStandingCreature, type Standing } from "./melee.ts";
import { sideOf } from "./sides.ts";

/** In metres: how far from the party someone is offered. */
const NEAR = 30;

const actorsOf = (tokens: readonly Standing[]): Actor[] => [...new Set(tokens.map(({ actor }) => actor))];

const hasSide = (tokens: readonly Standing[], side: Side): boolean =>
  tokens.some(({ actor }) => sideOf(actor) === side);

function commonestGame(tokens: readonly Standing[]): Ruleset | undefined {
  const count = (ruleset: Ruleset): number => tokens.filter(({ actor }) => rulesetOf(actor) === ruleset).length;
  return tokens.length ? rulesets.toSorted((a, b) => count(b) - count(a))[0] : undefined;
}

/** What cannot be measured counts as near. */
const isNear = (one: Standing, other: Standing): boolean => (distanceBetween(one, other) ?? 0) <= NEAR;

const faces = (one: Standing, other: Standing): boolean =>
  isNear(one, other) && !(one.object && other.object && isWalledOff(one.object.center, other.object.center, "sight"));

/** Offers those near the party. The selection is ticked, and of a side that it lacks, those in plain view. */
function propose(present: readonly Standing[], selected: readonly Standing[]): Promise<Actor[] | null> {
  const party = present.filter(isOfParty);
  const around = [party, selected, present].find(({ length }) => length) ?? [];
  const offered = present.filter((token) => selected.includes(token) || around.some((one) => isNear(one, token)));
  const isLikely = (token: Standing): boolean =>
    !hasSide(selected, sideOf(token.actor)) &&
    !isBystander(token) &&
    !isConcealed(token) &&
    around.some((one) => faces(one, token));
  const ticked = actorsOf(offered.filter((token) => selected.includes(token) || isLikely(token)));
  const actors = actorsOf(offered);
  const fields = SIDES.flatMap((side) => {
    const own = actors.filter((actor) => sideOf(actor) === side);
    const chosen = own.filter((actor) => ticked.includes(actor)).map(({ uuid }) => uuid);
    return own.length ? multiField(side, `Battle.Muster.${side}`, chosen, actorOptions(own)) : [];
  });
  return ask({
    title: t("Battle.Muster.Title"),
    ruleset: rulesetOf(actors[0])?.id,
    text: t("Battle.Muster.Hint"),
    fields,
    buttons: { begin: t("Battle.Muster.Begin") },
    read(values) {
      const chosen = actors.filter(({ uuid }) => fields.some(({ name }) => values.list(name).includes(uuid)));
      if (!chosen.length) throw new Refusal("Battle.Muster.Nobody");
      return chosen;
    },
  });
}

/** The selected tokens, if they hold both sides; otherwise the narrator is asked. Null if cancelled. */
export async function muster(): Promise<Actor[] | null> {
  // A token on another level is not drawn.
  const all = (game.scenes.current?.tokens.contents ?? [])
    .filter(isStandingCreature)
    .filter(({ object }) => object || !canvas?.ready);
  const picked = all.filter((token) => token.object?.controlled && !isBystander(token));
  const lots = [picked.filter(isOfParty), picked, all.filter(isOfParty), all];
  const ruleset = lots.map(commonestGame).find(Boolean);
  if (!ruleset) throw new Refusal("Battle.EmptyScene");
  const present = all.filter(({ actor }) => rulesetOf(actor) === ruleset);
  const selected = picked.filter((token) => present.includes(token));
  return SIDES.every((side) => hasSide(selected, side)) ? actorsOf(selected) : propose(present, selected);
}
