import { endEffect, type Change } from "#engine/change.ts";
import type { Game } from "#engine/game.ts";
import { sheetOf } from "#engine/powers/sheet.ts";
import { present, type Procedure } from "#engine/procedure.ts";
import { newTurn } from "#engine/turn-actions.ts";
import { fightOver } from "#age/turns/rules/take-action.ts";
import { canAct } from "#age/harm/rules/fallen.ts";
import { prepare, type AgeCharacter } from "#age/character/rules/character.ts";
import { FIGHTING } from "#age/battle/rules/fighting.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { settle } from "./settle.ts";
import { ROUND_SECONDS } from "#age/rules/turns.ts";
import { fallDue, unkept } from "#age/magic/rules/upkeep.ts";
import { VOCABULARY } from "./vocabulary.ts";

function* atTurn(who: string, changes: readonly Change[]): Procedure<null> {
  return { outcome: null, changes: [{ who, key: "turn", changes: [...changes] }] };
}

/** AGE, as both hosts play it. */
export const AGE: Game<AgeCharacter, RuleSettings> = {
  id: "age",
  vocabulary: VOCABULARY,
  fighting: FIGHTING,
  turnSeconds: () => ROUND_SECONDS,
  prepare: (character) => prepare(character, sheetOf(VOCABULARY, character)),
  prepares: [
    "attributes",
    "size",
    "extra",
    "health.override",
    "mana.override",
    "defense",
    "speed",
    "spellpower",
    "reduction",
  ].map((path) => `system.${path}`),
  canAct,
  actionsOf: ({ system }) => system.actions,
  spentWarnings: { major: "Age.Turn.Spent.major", minor: "Age.Turn.Spent.minor" },
  startTurn: (snapshot, who, { fight, round }) =>
    atTurn(who, [
      ...newTurn(present(snapshot, who).system.actions),
      ...fallDue(present(snapshot, who), `${fight}.${round}`),
    ]),
  endTurn: (snapshot, who) => atTurn(who, unkept(present(snapshot, who)).map(endEffect)),
  leaveFight: (snapshot, who) => atTurn(who, fightOver(present(snapshot, who))),
  settle,
};
