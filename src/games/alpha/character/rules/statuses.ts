/** The conditions that rules may set, and what each does to its bearer. */
import { lostStatus, setStatus, type Update, type Change } from "#engine/change.ts";
import { effectsWith, hasStatus } from "#engine/character.ts";
import { lastingFor } from "#engine/lasting.ts";
import { ruleWith, type Word, type Rule } from "#engine/powers/rule.ts";
import { clockOf, type Snapshot } from "#engine/snapshot.ts";
import { endOf } from "#engine/time.ts";
import type { AlphaCharacter } from "./character.ts";
import type { Air } from "#alpha/rules/privation.ts";
import { HOUR } from "#alpha/rules/settings.ts";

export const RULE_STATUSES = [
  "surprised",
  "defenceless",
  "asleep",
  "held",
  "paralysed",
  "poisoned",
  "blind",
  "invisible",
  "panicked",
  "furious",
  "exhausted",
  "disarmed",
  "prone",
  "slowed",
  "deaf",
  "charmed",
  "suffocating",
  "petrified",
  "coma",
  "diseased",
  "sapped",
] as const;

const add = (amount: string, value: string): Word => ({ type: "add", amount, value });
const forbid = (what: string): Word => ({ type: "forbid", what });
const at = (type: string, verbs: Word[], more?: Partial<Rule>): Rule =>
  ruleWith({ when: { type }, do: verbs, ...more });
const ranged = (is: boolean): Word => ({ type: "ranged", not: !is });
const preserved: Word[] = [{ type: "trait", effect: "breathless" }, { type: "tireless" }];
const unseen = (is: boolean): Partial<Rule> => ({
  if: [ranged(is), { type: "otherSense", sense: "invisible", not: true }],
  to: { type: "other" },
});

export const STATUS_RULES: Readonly<Record<string, Rule[]>> = {
  poisoned: [
    at("always", [add("-1", "all")]),
    at("turnStart", [{ type: "damage", amount: "1" }], { if: [{ type: "standing" }] }),
  ],
  blind: [
    at("attacking", [add("-1", "attackH")], { if: [ranged(false)] }),
    at("attacking", [add("-3", "attackH")], { if: [ranged(true)] }),
    at("defending", [add("-3", "dodge")]),
  ],
  invisible: [
    at("defending", [add("-1", "attackH")], unseen(false)),
    at("defending", [add("-3", "attackH")], unseen(true)),
  ],
  panicked: [at("always", [forbid("dodge"), forbid("mana")])],
  furious: [at("always", [forbid("dodge"), forbid("spells"), forbid("mana")])],
  exhausted: [at("always", [add("-1", "all")])],
  deaf: [at("testing", [add("-1", "test")], { if: [{ type: "situation", situation: "senseEnemy" }] })],
  petrified: [at("always", preserved)],
  coma: [at("always", preserved)],
};

/** V4: how a character stands for air. Whoever is being choked holds their breath under strain. */
export const airOf = (character: AlphaCharacter): Air =>
  hasStatus(character, "suffocating") ? "strained" : character.system.marks.air;

/** A fury leaves an hour of exhaustion. */
export function settleFury(character: AlphaCharacter, update: Update, snapshot: Snapshot): Change[] {
  if (!lostStatus(update, "furious") || hasStatus(character, "furious") || update.tags.includes("undo")) return [];
  // The hour runs from when the fury ran out, which a jump of the clock may have left far behind.
  const { timer } = effectsWith(update.before, "furious").at(-1)?.flags ?? {};
  const clock = clockOf(snapshot, character.id);
  const left =
    HOUR - (timer?.world === clock.world && !clock.arrived ? Math.max(0, clock.now - endOf(timer, clock)) : 0);
  return left > 0 ? [setStatus("exhausted", true, { flags: lastingFor(snapshot, character.id, left, "second") })] : [];
}
