/** An effect that its bearer tries to get out of, with a test as each of their turns starts. */
import { endEffect } from "#engine/change.ts";
import { poolOf } from "#engine/character.ts";
import type { Asking, Result } from "#engine/procedure.ts";
import { fightOf } from "#engine/snapshot.ts";
import type { Chain } from "./chain.ts";
import { filled } from "./read.ts";
import { ruleWith, type Word } from "./rule.ts";
import { beginUse, resist, type Use } from "./use.ts";
import type { RuleContext, Verb } from "./vocabulary.ts";

/** A game's verb `escape`. `escapes` gives its test as a `resisted` word. */
export const escapeVerb = (own: Required<Pick<Verb, "text" | "parameters" | "escapes">>): Verb => ({
  part: "do",
  topic: "conditions",
  type: "escape",
  lands: () => [],
  lasts: (word) => ({ rules: [ruleWith({ when: { type: "turnStart" }, do: [word] })] }),
  ...own,
});

/** The test of a rule that is an effect's way out. */
export function escapeTestOf({ vocabulary, held: { rule, holder } }: RuleContext): Word | undefined {
  if (holder.type || rule.until) return undefined;
  const [test] = rule.do.flatMap((word) => vocabulary.of("do", word).escapes?.(word) ?? []);
  return test && filled(vocabulary, "resisted", test);
}

/** The fallen do not struggle, and in a fight nobody does against what has just run out. */
export function mayEscape({ snapshot, self, held }: RuleContext): boolean {
  const isHeld = self.effects.some(({ id }) => id === held.holder.id);
  return poolOf(self, "health").value > 0 && (isHeld || !fightOf(snapshot, self.id));
}

/** Tests once a turn, for at most so many, under the key `use<index>`. `turnsHeld` are those before the one that freed. */
export function* tryEscape(
  context: RuleContext,
  test: Word,
  turns: number,
  chain: Chain,
  index: number,
): Asking<Result<Use> & { turnsHeld: number }> {
  const { vocabulary, snapshot, self, held } = context;
  const begun = yield* beginUse(context, [self.id], chain);
  const untested = { ...begun, rule: { ...begun.rule, resisted: test } };
  for (let tried = 1; ; tried++) {
    const { targets } = yield* resist(vocabulary, snapshot, untested, 0);
    const isFree = targets[0]?.resistance?.resisted === true;
    if (!isFree && tried < turns) continue;
    const verdict: TextKey = isFree ? "Rule.Escape.free" : "Rule.Escape.held";
    const told = targets.map(({ who, resistance }) => ({ who, resistance: resistance && { ...resistance, verdict } }));
    return {
      outcome: { ...untested, targets: told, ...(tried > 1 && { times: tried }) },
      changes: isFree ? [{ who: self.id, key: `use${index}`, changes: [endEffect(held.holder)] }] : [],
      turnsHeld: isFree ? tried - 1 : tried,
    };
  }
}
