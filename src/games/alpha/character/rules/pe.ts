/** C8: PE spent in play, before the die is rolled. */
import type { Change } from "#engine/change.ts";
import type { Phrase } from "#engine/text.ts";
import type { AlphaCharacter } from "./character.ts";

/** What 1 PE adds to an impossible test. */
export const PE_BONUS = 3;

/** One for that bonus, and one for the success. */
export const MOST_TEST_PE = 2;

export const spendPe = (pe = 0): Change[] => (pe > 0 ? [{ op: "add", path: "system.pe", amount: -Math.ceil(pe) }] : []);

export const lacksPe = ({ system }: AlphaCharacter, pe = 0): Phrase | false =>
  pe > system.pe && { key: "Alpha.Spend.TooFew", slots: { pe, left: system.pe } };
