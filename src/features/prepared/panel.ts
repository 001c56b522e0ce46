/** The panel's list of prepared things. */
import { openSheet } from "#host/foundry/documents.ts";
import { offeredRulesets } from "#host/offered.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { t, typeLabel } from "#host/text.ts";
import { inPacks, inWorld, type Listed } from "./find.ts";
import { kindOf, kindsIn, typeOf } from "./kind.ts";
import { follow } from "./link.ts";

const MENUS = { creating: "prepared new", browsing: "prepared packs" };

const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, t("Locale"), { numeric: true });

function rowOf(thing: Listed): object {
  const { uuid, name, img, type } = thing;
  const kind = kindOf(thing);
  return { uuid, name, img, kind: typeLabel("Item", type), start: kind && t(kind.startLabel) };
}

/** `played` are the games that have a party. `openMenu` is the key of the panel's one open menu. */
export function preparedView(played: Ruleset[], openMenu: string): object {
  const games = played.length ? played : offeredRulesets();
  const own = inWorld().sort(byName);
  const folders = [...new Set(own.map(({ folder }) => folder?.name ?? ""))].sort();
  const packed = inPacks();
  const types = games.flatMap((ruleset) =>
    kindsIn(ruleset).map((kind) => ({ type: typeOf(ruleset, kind), icon: kind.icon })),
  );
  return {
    menus: MENUS,
    groups: folders.map((name) => ({
      name,
      rows: own.filter(({ folder }) => (folder?.name ?? "") === name).map(rowOf),
    })),
    creating: openMenu === MENUS.creating,
    types: types.map((one) => ({ ...one, text: typeLabel("Item", one.type) })),
    browsing: openMenu === MENUS.browsing,
    packed: types.flatMap(({ type }) =>
      packed
        .filter((entry) => entry.type === type)
        .sort(byName)
        .map(rowOf),
    ),
  };
}

export async function onPrepared(data: DOMStringMap, event: Event): Promise<unknown> {
  const { create: type } = data;
  if (!type) return follow(data, event);
  // The cast: the League's types know only the sub-types declared to them at compile time.
  return openSheet(
    await foundry.documents.Item.implementation.create({ name: typeLabel("Item", type), type } as never),
  );
}
