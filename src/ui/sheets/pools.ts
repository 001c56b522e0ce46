import { POOLS, characterOf } from "#host/data/character.ts";
import { readNumber } from "#ui/forms/values.ts";
import { write } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { POOL_MAX } from "#host/data/fields.ts";
import { clamp } from "#engine/system.ts";
import { t } from "#host/text.ts";

/** Stores what was typed in a pool. A number with a sign is added to it, as far as its bounds allow. */
export async function setPool(actor: Actor, id: string | undefined, text: string): Promise<void> {
  const name = POOLS.find((one) => one === id);
  const [character, ruleset] = [characterOf(actor), rulesetOf(actor)];
  if (!name || !character || !ruleset) return;
  const { value, max } = character[name];
  const label = t(ruleset.poolLabels[name]);
  const [, sign, digits] = /^\s*(?:([+\-−–])\s*)?(.*)$/.exec(text) ?? [];
  const amount = readNumber(digits, label, 0, sign ? POOL_MAX : max);
  const next = sign ? clamp(value + (sign === "+" ? amount : -amount), 0, max) : amount;
  await write(actor, { [`system.${name}.value`]: next });
}
