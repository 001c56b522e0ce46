import { Refusal } from "#host/notices.ts";
import { alphaData } from "#alpha/data/actor.ts";

/** A 3D&T actor that this user may act for, or a refusal for anything else that a macro may bring. */
export function ownActor(given: Actor | null | undefined): Actor {
  const actor = alphaData(given).parent;
  if (!actor.isOwner) throw new Refusal("Notice.NotYours");
  return actor;
}
