/** An actor as its code holds it: only what differs from a blank sheet and from the compendium's entries. */
import { LENT_BY } from "#engine/belongings/loan.ts";
import { isRecord } from "#engine/json.ts";
import { grantedOf } from "#engine/grants/read.ts";
import { spentUsesOf } from "#engine/powers/spent-uses.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import type { Catalogue, ItemData } from "#statblocks/common/catalogue.ts";
import type { ActorData } from "#statblocks/common/game.ts";
import { publicHtml } from "#statblocks/common/html.ts";
import { tryOut } from "#statblocks/common/totals.ts";

const EFFECT_KEYS = ["name", "img", "description", "changes", "system", "statuses", "disabled", "transfer", "showIcon"];
const RICH_TEXT = ["description", "biography"];
const MAX_ITEMS = 1000;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const unless = <T>(value: T, usual: unknown): T | undefined => (same(value, usual) ? undefined : value);

/** The entries that pass a test, with their rich text made safe to publish and to show. */
const entriesOf = (data: Data, keep: (key: string) => boolean = () => true): Data =>
  Object.fromEntries(
    Object.entries(data)
      .filter(([key]) => keep(key))
      .map(([key, value]) => [key, RICH_TEXT.includes(key) ? publicHtml(String(value)) : value]),
  );

const differences = (system: Data, usual: Data): Data =>
  entriesOf(system, (key) => key === "format" || !same(system[key], usual[key]));

const portableEffects = (effects: Data[] = []): Data[] =>
  effects.map((effect) => ({
    ...entriesOf(effect, (key) => EFFECT_KEYS.includes(key)),
    flags: { [SYSTEM_ID]: (effect.flags as Data | undefined)?.[SYSTEM_ID] ?? {} },
  }));

/** Which items grant an item and whether it was bought as well, the uses that it has spent, its draft and its lender. */
function ownFlags(item: ItemData): Data | undefined {
  const granted = grantedOf(item);
  const uses = spentUsesOf({ flags: { ...(item.flags?.[SYSTEM_ID] as Data) } });
  const own: Data = {};
  if (granted.by.length) own.granted = granted;
  if (uses.length) own.uses = uses;
  const { prose, [LENT_BY]: lender } = { ...(item.flags?.[SYSTEM_ID] as Data) };
  if (isRecord(prose)) own.prose = prose;
  if (typeof lender === "string") own[LENT_BY] = lender;
  return Object.keys(own).length ? { [SYSTEM_ID]: own } : undefined;
}

function tokenOf({ prototypeToken: token = {}, img }: ActorData): Data {
  return { width: token.width, height: token.height, texture: { src: img } };
}

/** The cast: the League's types know only the sub-types declared to them at compile time. */
const blankItem = ({ name, type }: ItemData): ItemData =>
  new foundry.documents.Item.implementation({ name, type } as never).toObject() as ItemData;

export function packActor(actor: Actor, catalogue: Catalogue): ActorData {
  const source = actor.toObject() as ActorData;
  const { name, type, img, system, effects } = source;
  const mentioned = JSON.stringify([
    entriesOf(system, (key) => key !== "biography"),
    source.items.map((item) => [item.system, ownFlags(item)]),
  ]);
  const items = [...actor.items]
    .sort((a, b) => a.sort - b.sort)
    .map((one): ItemData => {
      const item = one.toObject() as Required<ItemData>;
      const usual = catalogue.shipped.find(item.name, item.type) ?? blankItem(item);
      return {
        _id: mentioned.includes(item._id) ? item._id : undefined,
        name: item.name,
        type: item.type,
        img: unless(item.img, usual.img),
        system: differences(item.system, usual.system),
        effects: unless(portableEffects(item.effects), portableEffects(usual.effects)),
        flags: ownFlags(item),
      };
    });
  const blank = tryOut({ name, type, system: {}, items: [] }).toObject() as ActorData;
  const { width, height } = tokenOf(source);
  const own = differences(system, blank.system);
  return { name, type, img, system: own, items, effects: portableEffects(effects), prototypeToken: { width, height } };
}

/** What a code would create, taking nothing from it but a character's own fields. Throws if it holds no character. */
export function unpackActor(packed: ActorData, ruleset: Ruleset, catalogue: Catalogue): ActorData {
  const { name, type, img } = packed;
  const items = packed.items.map((item) => {
    const usual = catalogue.shipped.find(item.name, item.type);
    return {
      ...usual,
      _id: item._id ?? foundry.utils.randomID(),
      name: item.name,
      type: item.type,
      ...(item.img && { img: item.img }),
      system: { ...usual?.system, ...entriesOf(item.system) },
      flags: ownFlags(item) ?? {},
      effects: item.effects ? portableEffects(item.effects) : (usual?.effects ?? []),
    };
  });
  const isOurs = Object.hasOwn(ruleset.actors, type) && items.every((item) => Object.hasOwn(ruleset.items, item.type));
  if (!isOurs || items.length > MAX_ITEMS) throw new TypeError("The code holds no character of this ruleset.");
  const system = entriesOf(packed.system);
  const data = {
    name,
    type,
    img,
    system,
    items,
    effects: portableEffects(packed.effects),
    prototypeToken: tokenOf(packed),
  };
  if (tryOut(data).items.size !== items.length) throw new TypeError("The code holds an invalid item.");
  return data;
}
