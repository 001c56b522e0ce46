import { MODES } from "#host/foundry/visibility.ts";
import { callMacro } from "#host/macros.ts";
import { Refusal } from "#host/notices.ts";
import { holdsPower } from "#features/powers/held.ts";
import { featuresFor, rulesetOf } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";
import { showItem } from "./card.ts";

/** The macro function, and its argument after the actor, that an actor's item or tile stands for. */
export const shortcutFor = (actor: Actor, used: Item | string): [macro: string, argument: unknown] | undefined =>
  featuresFor(actor)
    .find(({ links }) => links)
    ?.links?.shortcut(used);

/** Shows an item in the chat, with the `mode` among a macro's options. */
export function showWith(item: Item, options: Data | null = {}): Promise<ChatMessage> {
  const mode = MODES.find((one) => one === options?.mode);
  if (!mode && options?.mode !== undefined) throw new Refusal("Notice.BadRequest");
  return showItem(item, mode);
}

/** Does what an item's main button does, with a macro's options. An item with no such button is shown in the chat. */
export function useItem(item: Item, options: Data | null = {}): Promise<unknown> {
  const { actor } = item;
  const call = actor && shortcutFor(actor, item);
  if (!call && actor && holdsPower(item)) return callMacro(undefined, "usePower", actor, item, options);
  if (!call) return showWith(item, options);
  const [macro, argument] = call;
  const rest = argument === item ? [item, { ...options }] : [{ ...(argument as Data), ...options }];
  return callMacro(rulesetOf(actor), macro, actor, ...rest);
}
