import { featuresFor } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";

/** What a ruleset tells Foundry about the character behind a token. */
export interface TokenPart {
  /** Names for formulas, as in `1d6 + @F`. Effects may ask for them before derived numbers are worked out. */
  rollData(actor: Actor): Data;
  /** The metres that one move covers. */
  speed(actor: Actor): number;
  /** The side of its token, by the size in an actor's data or in an update. Undefined if that names none. */
  squares?(data: object): number | undefined;
  /** Not yet evaluated. */
  initiativeRoll(actor: Actor): Roll;
}

export const tokenPartOf = (actor: Actor): TokenPart | undefined =>
  featuresFor(actor).find(({ token }) => token)?.token;

/** Roll data in which each number goes by all its names, as written and in lower case. */
export const underNames = (numbers: [names: string[], value: number][]): Data =>
  Object.fromEntries(
    numbers.flatMap(([names, value]) =>
      [...names, ...names.map((name) => name.toLowerCase())].map((name) => [name, value]),
    ),
  );

declare module "#host/feature.ts" {
  interface Feature {
    token?: TokenPart;
  }
}
