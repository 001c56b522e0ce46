import type { Card } from "../../core/cards/card.ts";
import { Refusal } from "../../core/notices.ts";
import { requireActor, seesNumbers, type Subject } from "../../core/subject.ts";
import { alphaData, type AlphaActorModel } from "../data/actor.ts";

/** Whom a card is about, or a refusal worded for a user if they are gone. */
export function about({ subject }: Card, user?: User): { subject: Subject; actor: Actor; data: AlphaActorModel } {
  if (!subject) throw new Refusal("Notice.BadRequest");
  const actor = requireActor(subject, user);
  return { subject, actor, data: alphaData(actor) };
}

/** Whether this viewer may see the numbers of whom a card is about. */
export const showsNumbers = ({ subject }: Card): boolean => seesNumbers(subject?.uuid ?? "");
