/** Item Piles makes its piles, chests and merchants as NPCs. The cast: the League's types do not know modules. */
export function isPile(token: TokenDocument): boolean {
  if (!game.modules.get("item-piles")?.active) return false;
  const { itempiles } = game as { itempiles?: { API: { isValidItemPile(target: TokenDocument): boolean } } };
  return Boolean(itempiles?.API.isValidItemPile(token));
}
