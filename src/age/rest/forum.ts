import type { Card } from "../../core/cards/card.ts";
import { facesText } from "../../core/cards/forum.ts";
import { nameOf, type Subject } from "../../core/subject.ts";
import { seesNumbers } from "../../core/viewer.ts";
import type { RestRoll } from "../rules/resting.ts";
import { passLine } from "../test/forum.ts";

/** A rest in a forum post: what each rolled. The die of an NPC's night would tell of its numbers. */
export const restForum = ({ state }: Card<{ resters: (Omit<RestRoll, "who"> & { subject: Subject })[] }>): string[] =>
  state.resters.flatMap(({ subject, record, die }) => {
    const roll = record ? passLine(record) : die && seesNumbers(subject.uuid) && facesText([die]);
    return roll ? `${nameOf(subject)}: ${roll}` : [];
  });
