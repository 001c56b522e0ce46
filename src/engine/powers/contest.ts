/** A verb that is rolled against each target by itself, as a blow against its defence. */
import type { Tally } from "#engine/snapshot.ts";
import type { Json } from "#engine/system.ts";
import type { Phrase } from "#engine/text.ts";

export interface Contest {
  /** What it came to, which the verb takes as its amount. */
  amount: number;
  /** Each roll, for those who see the numbers of whoever made it. */
  rolls: { who: string; dice: number[]; says: Phrase }[];
  /** What the target has used up in this round, such as a dodge. */
  spent: Omit<Tally, "who">[];
  /** Whatever else the verb needs as it lands. */
  detail: Json;
}

/** A target of a use, with the contest of each verb that has one, at that verb's place. */
export interface Contested {
  who: string;
  contests?: (Contest | null)[];
}

export const contestsOf = ({ contests = [] }: Contested): Contest[] => contests.filter((one) => one !== null);

export const contestTallies = (targets: readonly Contested[]): Tally[] =>
  targets.flatMap((target) =>
    contestsOf(target).flatMap(({ spent }) => spent.map((one) => ({ ...one, who: target.who }))),
  );

/** Whether a target has kept off all that a use does. */
export const hasParriedAll = ({ contests }: Contested): boolean => contests?.every((one) => one?.amount === 0) ?? false;
