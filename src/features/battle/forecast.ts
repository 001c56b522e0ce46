/** A forecast at the table: from actors to a lineup, and playing it without freezing the window. */
import { characterOf } from "#host/data/character.ts";
import { SIDES, type Side } from "#engine/battle/fighting.ts";
import { MOST_FIGHTERS, Forecast, MOST_FIGHTS, type Lineup, type Outlook } from "#engine/battle/forecast.ts";
import type { Character } from "#engine/character.ts";
import { isRecord, stableId } from "#engine/json.ts";
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { withItemsGranted } from "#features/grants/follow.ts";
import { mouldsFor } from "#features/companions/moulds.ts";
import { Refusal } from "#host/notices.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";
import { readCharacter } from "#host/executor/snapshot.ts";
import { t } from "#host/text.ts";
import { hireWorkers } from "./forecast-workers.ts";
import { groupInitiative } from "./settings.ts";
import { kindOf } from "./sides.ts";
import { battlePartOf, suppliesFor } from "./part.ts";

/** In milliseconds: the longest that fights are played before the browser gets a turn. */
const SLICE = 25;
export const USUAL_FIGHTS = 1000;

/** A compendium's actor has yet to get what its items grant. The casts: a temporary actor is made from plain data. */
async function prepared(actor: Actor): Promise<Actor> {
  if (!actor.pack) return actor;
  return new foundry.documents.Actor.implementation((await withItemsGranted(actor.toObject())) as never) as Actor;
}

function readSide(given: unknown, side: Side): Actor[] {
  const actors = (Array.isArray(given) ? given : [given ?? []].flat()).map((one: unknown) => {
    const actor =
      one instanceof foundry.documents.Actor ? one : ((one as { actor?: Actor } | null)?.actor ?? actorAt(one));
    if (!actor || !characterOf(actor)) throw new Refusal("Forecast.NotActor");
    return actor;
  });
  if (!actors.length) throw new Refusal(`Forecast.Empty.${side}`);
  return actors;
}

/** Checks two sides, and reads them as they are now. */
export async function lineupOf(
  given: Record<Side, unknown>,
  seed: number,
  tactics?: Lineup["tactics"],
): Promise<Lineup> {
  const sides = { heroes: readSide(given.heroes, "heroes"), foes: readSide(given.foes, "foes") };
  const all = [...sides.heroes, ...sides.foes];
  const ruleset = rulesetOf(all[0]) as Ruleset;
  if (all.some((actor) => rulesetOf(actor) !== ruleset)) throw new Refusal("Forecast.Mixed");
  if (all.length > MOST_FIGHTERS) throw new Refusal("Forecast.TooMany", { max: MOST_FIGHTERS });
  const part = battlePartOf(ruleset);
  if (!part) throw new Refusal("Notice.BadRequest");
  const distinct = [...new Set(all)];
  const ready = await Promise.all(distinct.map(prepared));
  const characters = new Map(
    distinct.map((actor, at) => [actor, { ...readCharacter(ruleset.game, ready[at]), id: actor.uuid }]),
  );
  const read = (side: Side): Character[] => sides[side].flatMap((actor) => characters.get(actor) ?? []);
  const kinds = Object.fromEntries(
    distinct.map((actor) => [actor.uuid, characterOf(actor)?.isHero ? actor.uuid : kindOf(actor)]),
  );
  return {
    game: ruleset.game,
    simulation: await part.simulation(),
    settings: ruleset.settings(),
    seed,
    tactics,
    sides: { heroes: read("heroes"), foes: read("foes") },
    supplies: await suppliesFor(part, distinct),
    moulds: await mouldsFor(ruleset, characters.values()),
    grouped: groupInitiative.get(),
    kinds,
  };
}

/** A timer would be held back to once a second in a tab that is out of sight. */
const breathe = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** Plays until there are so many fights, or `goesOn` says no. That is asked after each slice. */
export async function playForecast(
  forecast: Forecast,
  fights: number,
  goesOn: () => boolean = () => true,
): Promise<Outlook> {
  let dismiss: (() => void) | undefined;
  try {
    while (forecast.fights < fights) {
      const end = performance.now() + SLICE;
      do forecast.next();
      while (forecast.fights < fights && performance.now() < end);
      await breathe();
      if (!goesOn()) break;
      // Only now, so that starting them does not hold up the first figure.
      dismiss ??= hireWorkers(forecast, fights);
    }
  } finally {
    dismiss?.();
  }
  return forecast.outlook;
}

/** Plays only until the difficulty is certain, or `goesOn` says no. The result depends on the seed alone. */
export async function playUntilCertain(forecast: Forecast, goesOn: () => boolean = () => true): Promise<Outlook> {
  while (!forecast.isCertain) {
    const end = performance.now() + SLICE;
    do forecast.next();
    while (!forecast.isCertain && performance.now() < end);
    await breathe();
    if (!goesOn()) break;
  }
  return forecast.outlook;
}

function readTactics(given: unknown): Lineup["tactics"] {
  const allowed: Record<string, readonly unknown[]> = {
    aim: ["focus", "spread"],
    mana: ["spend", "save"],
    heal: [true, false],
  };
  const fits = ([side, own]: [string, unknown]): boolean =>
    SIDES.some((one) => one === side) &&
    isRecord(own) &&
    Object.entries(own).every(([name, value]) => allowed[name]?.includes(value));
  if (given !== undefined && !(isRecord(given) && Object.entries(given).every(fits)))
    throw new Refusal("Forecast.BadTactics");
  return given as Lineup["tactics"];
}

/** `game.facanha.forecast`. */
export async function forecastFor({ heroes, foes, fights = USUAL_FIGHTS, seed, tactics }: Data): Promise<Outlook> {
  requireNarrator();
  const count = readNumber(fights, t("Forecast.Fights"), 1, MOST_FIGHTS);
  const number =
    typeof seed === "string" ? parseInt(stableId(seed).slice(0, 8), 16) : (seed ?? Math.floor(Math.random() * 2 ** 32));
  const lineup = await lineupOf(
    { heroes, foes },
    readNumber(number, t("Forecast.Seed"), -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, false),
    readTactics(tactics),
  );
  return playForecast(new Forecast(lineup), count);
}
