/** An item that is dropped on a token does what it would on that token's sheet. Another character's power is used on it. */
import { dropGear, heldGear } from "#features/belongings/drop.ts";
import { shortcutFor, useItem } from "#features/items/use.ts";
import { holdsPower } from "#features/powers/held.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { inform, Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";

interface Sheet {
  _onDropItem(event: DragEvent, item: Item): Promise<Item | null>;
}

function isUsable(item: Item): boolean {
  const holder = actorAt(item.actor?.uuid);
  return Boolean(holder?.isOwner && (shortcutFor(holder, item) || holdsPower(item)));
}

export async function dropOnToken(token: TokenDocument, uuid: string): Promise<unknown> {
  const { actor } = token;
  // The cast: the League's types want a UUID that is known at compile time.
  const item: unknown = await foundry.utils.fromUuid(uuid as never);
  if (!actor || !(item instanceof foundry.documents.Item)) throw new Refusal("Link.Gone");
  if (rulesetOf(item) !== rulesetOf(actor)) throw new Refusal("Notice.OtherRuleset", { name: item.name });

  const isOwn = item.actor?.uuid === actor.uuid;
  if (heldGear(item) && item.isOwner) return isOwn ? null : dropGear(actor, item);
  if (isUsable(item)) {
    token.object?.setTarget(true, { releaseOthers: true });
    // A drop may miss its token, so nothing is spent unasked.
    return useItem(item, { configure: true });
  }
  if (isOwn) return null;
  if (!actor.isOwner) throw new Refusal("Notice.NotYours");
  // The double cast: the method is protected, and it holds the rules of what may join a sheet.
  const added = await (actor.sheet as unknown as Sheet)._onDropItem(new DragEvent("drop"), item);
  if (added) inform(t("TokenDrop.Added", { name: token.name, item: added.name }));
  return added;
}
