/** Ambiente Especial, Bateria and Dependência: characteristics fall with time, while their rule holds. */
import { addEffect, endEffect, type Change } from "#engine/change.ts";
import { sameJson } from "#engine/json.ts";
import { contextAlone } from "#engine/powers/held.ts";
import { wordsAt, rulesInForce } from "#engine/powers/modifiers.ts";
import { ruleWith } from "#engine/powers/rule.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { clockOf, type Snapshot } from "#engine/snapshot.ts";
import { secondsSince, stampNow, type Stamp } from "#engine/time.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import { HOUR, DAY } from "#alpha/rules/settings.ts";

const PREFIX = "wither ";
/** No characteristic is higher. */
const CHARACTERISTIC_LOSS = 99;
const SECONDS = { hour: HOUR, day: DAY };

/** Each such rule keeps one effect, which remembers when it began and holds the penalty so far. */
export function settleWithering(vocabulary: Vocabulary, self: AlphaCharacter, snapshot: Snapshot): Change[] {
  const running = self.effects.filter(({ flags }) => flags.power?.startsWith(PREFIX));
  if (!running.length && !self.numbers.withers) return [];
  const clock = clockOf(snapshot, self.id);
  const due = wordsAt(rulesInForce(vocabulary, contextAlone(self, "always")), "wither").map(({ word, context }) => {
    const power = PREFIX + context.held.key;
    const earlier = running.find(({ flags }) => flags.power === power);
    const began = earlier?.flags.began as Stamp | undefined;
    // One who has just arrived starts counting now.
    const isLocal = clock.arrived ? sameJson(began, stampNow(clock)) : began?.world === clock.world;
    const local = isLocal ? began : undefined;
    const passed = Math.floor(
      secondsSince(local ?? stampNow(clock), clock) / SECONDS[word.unit as keyof typeof SECONDS],
    );
    const lost = Math.min(CHARACTERISTIC_LOSS, Math.max(0, passed - Math.floor(context.amount(word.after).flat)));
    const verbs = [word.which].flat().map((value) => ({ type: "add", amount: String(-lost), value: value ?? null }));
    const flags = {
      named: true,
      power,
      began: local ?? stampNow(clock),
      lost,
      rules: lost ? [ruleWith({ when: { type: "always" }, do: verbs })] : [],
    };
    const { name, img } = context.held.holder;
    return { earlier, changes: local && earlier?.flags.lost === lost ? [] : [addEffect({ name, img, flags })] };
  });
  const over = running.filter((effect) => !due.some(({ earlier }) => earlier === effect));
  return [...over.map(endEffect), ...due.flatMap(({ changes }) => changes)];
}
