/** A party's stash is an NPC with a fixed id, one for each ruleset. It is made when it is first needed. */
import { stableId } from "#engine/json.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "./notices.ts";
import type { Ruleset } from "./ruleset.ts";
import { rulesetOf } from "./ruleset.ts";
import type { Subject } from "./subject.ts";
import { gameIcon } from "#engine/system.ts";
import { t } from "./text.ts";

const stashId = ({ id }: Ruleset): string => stableId(`stash.${id}`);

export const stashUuid = (ruleset: Ruleset): string => `Actor.${stashId(ruleset)}`;

export const stashOf = (ruleset: Ruleset): Actor | null => actorAt(stashUuid(ruleset));

export function isStash(actor: Actor): boolean {
  const ruleset = rulesetOf(actor);
  return ruleset !== undefined && actor.uuid === stashUuid(ruleset);
}

export const npcType = ({ actors }: Ruleset): string | undefined =>
  Object.keys(actors).find((type) => !actors[type]?.prototype.isHero);

/** It has a name before it exists, and is no secret. */
export const stashSubject = (ruleset: Ruleset): Subject => ({
  uuid: stashUuid(ruleset),
  name: stashOf(ruleset)?.name ?? t("Belongings.Stash"),
  img: gameIcon("open-treasure-chest"),
  masked: false,
});

/** Must run in the executor's queue, or on a narrator's client. */
export async function ensureStash(ruleset: Ruleset): Promise<void> {
  if (stashOf(ruleset)) return;
  if (!game.user.isGM) throw new Refusal("Belongings.NoNarrator");
  const { name, img } = stashSubject(ruleset);
  const prototypeToken = { actorLink: true, texture: { src: img }, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
  const system = { concept: t(`Ruleset.${ruleset.id}`) };
  const data = { _id: stashId(ruleset), type: npcType(ruleset), name, img, prototypeToken, system };
  // The cast: the League's types know only the sub-types declared to them at compile time.
  await foundry.documents.Actor.implementation.createDocuments([data as never], { keepId: true });
}
