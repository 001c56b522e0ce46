import type { Point } from "#engine/powers/area.ts";
import type { Data } from "#engine/system.ts";
import { readPrepared } from "#features/prepared/find.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { Refusal } from "#host/notices.ts";
import { ownerUuid } from "#host/owner.ts";
import { t } from "#host/text.ts";
import { ask, holdsShift } from "#ui/forms/ask.ts";
import { multiField } from "#ui/forms/field.ts";
import { actorOptions, party } from "#ui/party.ts";
import { isHero } from "../at-hand.ts";
import { beginFight } from "../begin-fight.ts";
import type { Fight, Line } from "../fight.ts";
import { fightOf, gameOfEncounter } from "./read.ts";

/** The party's side, with the heroes that the narrator ticks. Null if cancelled. */
function askWho(encounter: Item, { sides }: Fight): Promise<Line[] | null> {
  const ruleset = gameOfEncounter(encounter);
  const likely = sides.heroes.map(({ actor }) => actor).filter(isHero);
  const heroes = [...new Set([...likely, ...party(ruleset)])];
  const allies = sides.heroes.filter(({ actor }) => !isHero(actor));
  const ticked = likely.map(({ uuid }) => uuid);
  return ask({
    title: encounter.name,
    ruleset: ruleset.id,
    fields: [multiField("heroes", "Battle.Muster.Title", ticked, actorOptions(heroes))],
    buttons: { begin: t("Battle.Muster.Begin") },
    read(values) {
      const chosen = heroes.filter(({ uuid }) => values.list("heroes").includes(uuid));
      if (!chosen.length && !allies.length) throw new Refusal("Battle.Muster.Nobody");
      const staysOut = ({ actor }: Line): boolean =>
        heroes.some((hero) => !chosen.includes(hero) && hero.uuid === ownerUuid(actor));
      return [...chosen.map((actor) => ({ actor, count: 1 })), ...allies.filter((line) => !staysOut(line))];
    },
  });
}

/** `game.facanha.startEncounter`, and its buttons. Only `configure`, or Shift, has it ask anything. */
export async function startEncounter(given: unknown, options?: Data | null): Promise<Combat | null> {
  requireNarrator();
  const encounter = await readPrepared(given, "encounter");
  const asks = Boolean(options?.configure ?? holdsShift(options?.event));
  const fight = await fightOf(encounter);
  const heroes = asks ? await askWho(encounter, fight) : fight.sides.heroes;
  return heroes && beginFight({ ...fight, sides: { ...fight.sides, heroes } }, asks && !fight.places?.foes);
}

/** Dropped on the map, its foes gather there, whatever place it was prepared for. */
export async function startEncounterAt(encounter: Item, point: Point): Promise<Combat | null> {
  const fight = await fightOf(encounter, true);
  return beginFight({ ...fight, places: { foes: point } }, false);
}
