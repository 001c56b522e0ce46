import type { Card } from "#host/cards/card.ts";
import { seesNumbers } from "#host/viewer.ts";

/** Whether this viewer may see the numbers of whom a card is about. */
export const showsNumbers = ({ subject }: Card): boolean => seesNumbers(subject?.uuid);
