/** Rules that set one another off. Each write carries the chain that led to it, so the limits need no state. */
import { tag, type Change } from "#engine/change.ts";
import type { RuleContext } from "./vocabulary.ts";

/** The most rules that can follow from one that something else set off. */
export const LONGEST_CHAIN = 12;

export interface Chain {
  /** The rules that have gone off on the way here. None goes off again. */
  past: string[];
  /** How many more may. */
  left: number;
}

const PREFIX = "chain:";

export const chainTag = (chain: Chain): Change => tag(PREFIX + JSON.stringify(chain));

export function chainIn(tags: readonly string[]): Chain | undefined {
  const text = tags.find((one) => one.startsWith(PREFIX));
  return text === undefined ? undefined : (JSON.parse(text.slice(PREFIX.length)) as Chain);
}

export const linkOf = ({ self, held }: RuleContext): string => `${self.id} ${held.key}`;

/**
 * The chain that one of some rules passes on. They share out what is left. A character's rules for one moment count
 * as one, so three that answer damage with damage do not answer each other.
 */
export function chainAfter(chain: Chain | undefined, all: readonly RuleContext[], one: RuleContext): Chain {
  const alongside = all.filter(({ self, moment }) => self.id === one.self.id && moment === one.moment);
  return {
    past: [...(chain?.past ?? []), ...alongside.map(linkOf)],
    left: chain ? Math.max(0, Math.floor(chain.left / all.length) - 1) : LONGEST_CHAIN,
  };
}
