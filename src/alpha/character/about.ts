import type { Card } from "../../core/cards/card.ts";
import { seesNumbers } from "../../core/viewer.ts";

/** Whether this viewer may see the numbers of whom a card is about. */
export const showsNumbers = ({ subject }: Card): boolean => seesNumbers(subject?.uuid);
