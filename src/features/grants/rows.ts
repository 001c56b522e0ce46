import { ItemModel } from "#host/data/item.ts";
import { t } from "#host/text.ts";
import { granterOf, isDormant } from "#host/data/granter.ts";

const nests = (item: Item): boolean => item.system instanceof ItemModel && item.system.listedUnderGranter;

/** A granted trait is listed under its granter. Any other granted item stays in its own list, and says whose it is. */
export function withGrantedRows<R extends { item: Item; tags?: string[] }>(
  rows: readonly R[],
): (Partial<R> & { item: Item; depth?: number; dormant?: boolean })[] {
  const under = (granter: Item, depth: number): ReturnType<typeof withGrantedRows<R>> =>
    (granter.actor?.items.filter((item) => granterOf(item) === granter && nests(item)) ?? [])
      .sort((a, b) => a.sort - b.sort)
      .flatMap((item) => [
        { ...(rows.find((row) => row.item === item) as R), item, depth, dormant: isDormant(item) },
        ...under(item, depth + 1),
      ]);
  if (!rows[0]?.item.actor?.items.some((item) => Boolean(granterOf(item)))) return [...rows];
  return rows.flatMap((row) => {
    const { item } = row;
    const granter = granterOf(item);
    if (!granter) return [row, ...under(item, 1)];
    if (nests(item)) return [];
    const own = row.tags ?? (item.system instanceof ItemModel ? item.system.tags : []);
    const tags = [...own, t("Grant.From", { name: granter.name })];
    return [{ ...row, tags, dormant: isDormant(item) }, ...under(item, 1)];
  });
}
