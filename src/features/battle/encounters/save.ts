import { MONEY_MAX } from "#engine/belongings/coins.ts";
import type { Data } from "#engine/system.ts";
import { documentAt } from "#features/grants/library.ts";
import { typeOf } from "#features/prepared/kind.ts";
import { requireNarrator } from "#features/requests/request.ts";
import { carriedOf } from "#host/data/carried.ts";
import { characterOf } from "#host/data/character.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { readNumber } from "#ui/forms/values.ts";
import { refuseAsFoes } from "../at-hand.ts";
import { kindOf } from "../sides.ts";
import { AWARD_MAX, COUNT_MAX, type Row } from "./model.ts";

/** A token or a copy comes and goes, so an encounter names the actor that it was made from. */
export const modelOf = (actor: Actor): Actor => (actor.pack ? actor : (game.actors.get(kindOf(actor)) ?? actor));

/** A row for each document, which is repeated for copies. */
export const rowsOf = (documents: readonly (Actor | Item)[]): Row[] =>
  [...new Map(documents.map(({ uuid, name }) => [uuid, name]))].map(([uuid, name]) => ({
    uuid,
    name,
    count: documents.filter((one) => one.uuid === uuid).length,
  }));

const readList = (given: unknown): Promise<unknown[]> =>
  Promise.all([given ?? []].flat().map((one: unknown) => (typeof one === "string" ? documentAt(one) : one)));

/** From actors, tokens or UUIDs. */
async function readActors(given: unknown): Promise<Actor[]> {
  return (await readList(given)).map((one) => {
    const actor = one instanceof foundry.documents.Item ? null : ((one as { actor?: unknown } | null)?.actor ?? one);
    if (!(actor instanceof foundry.documents.Actor) || !actor.id || !characterOf(actor))
      throw new Refusal("Forecast.NotActor");
    return modelOf(actor);
  });
}

async function readGear(given: unknown): Promise<Item[]> {
  return (await readList(given)).map((one) => {
    if (!(one instanceof foundry.documents.Item) || !one.id || !carriedOf(one)) throw new Refusal("Encounter.NotGear");
    return one;
  });
}

/** `game.facanha.saveEncounter`. */
export async function saveEncounter(options?: Data | null): Promise<Item | null> {
  requireNarrator();
  const { name, money = 0, award = 0, dark, underwater, ...lists } = options ?? {};
  const [foes, allies] = [await readActors(lists.foes), await readActors(lists.allies)];
  const treasure = await readGear(lists.treasure);
  const ruleset = rulesetOf(foes[0]);
  if (!ruleset) throw new Refusal("Forecast.Empty.foes");
  if ([...foes, ...allies, ...treasure].some((one) => rulesetOf(one) !== ruleset)) throw new Refusal("Forecast.Mixed");
  if (foes.length + allies.length > COUNT_MAX) throw new Refusal("Encounter.TooMany", { max: COUNT_MAX });
  if (name !== undefined && (typeof name !== "string" || !name.trim())) throw new Refusal("Notice.NoName");
  refuseAsFoes(foes);
  const system = {
    foes: rowsOf(foes),
    allies: rowsOf(allies),
    treasure: rowsOf(treasure),
    money: readNumber(money, t("Belongings.Money"), 0, MONEY_MAX),
    award: readNumber(award, t("Encounter.Award"), 0, AWARD_MAX),
    dark: Boolean(dark),
    underwater: Boolean(underwater),
  };
  const type = typeOf(ruleset, { id: "encounter" });
  const data = { name: name ?? nameFor(system.foes), type, img: foes[0]?.img, system };
  // The cast: the League's types know only the sub-types declared to them at compile time.
  return ((await foundry.documents.Item.implementation.create(data as never)) as Item | undefined) ?? null;
}

export const nameFor = (foes: readonly Row[]): string =>
  foes.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
