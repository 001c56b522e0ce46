import type { Card } from "#host/cards/card.ts";
import { facesText } from "#ui/cards/forum.ts";
import { nameOf, type Subject } from "#host/subject.ts";
import { seesNumbers } from "#host/viewer.ts";
import type { RestRoll } from "./rules/take-rest.ts";
import { passLine } from "#age/test/forum.ts";

/** A rest in a forum post: what each rolled. The die of an NPC's night would tell of its numbers. */
export const restForum = ({ state }: Card<{ resters: (Omit<RestRoll, "who"> & { subject: Subject })[] }>): string[] =>
  state.resters.flatMap(({ subject, record, die }) => {
    const roll = record ? passLine(record) : die && seesNumbers(subject.uuid) && facesText([die]);
    return roll ? `${nameOf(subject)}: ${roll}` : [];
  });
