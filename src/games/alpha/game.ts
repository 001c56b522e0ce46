import type { Game } from "#engine/game.ts";
import { sheetOf } from "#engine/powers/sheet.ts";
import { actionsOf } from "#alpha/character/rules/actions.ts";
import { isAble } from "#alpha/character/rules/able.ts";
import { prepare, type AlphaCharacter } from "#alpha/character/rules/character.ts";
import { FIGHTING } from "#alpha/battle/rules/fighting.ts";
import { passTime } from "#alpha/hardship/rules/passing-time.ts";
import type { RuleSettings } from "#alpha/rules/settings.ts";
import { settle } from "./settle.ts";
import { leaveFight, startTurn } from "#alpha/turns/rules/turns.ts";
import { VOCABULARY } from "./vocabulary.ts";

/** 3D&T Alpha, as both hosts play it. */
export const ALPHA: Game<AlphaCharacter, RuleSettings> = {
  id: "alpha",
  vocabulary: VOCABULARY,
  fighting: FIGHTING,
  turnSeconds: ({ turnSeconds }) => turnSeconds,
  prepare: (character) => prepare(character, sheetOf(VOCABULARY, character)),
  prepares: ["system.characteristics", "system.health.override", "system.mana.override", "system.hardship.lostR"],
  canAct: isAble,
  actionsOf: (character) => actionsOf(VOCABULARY, character),
  spentWarnings: { major: "Alpha.Turn.Spent.major", minor: "Alpha.Turn.Spent.minor" },
  settle,
  startTurn,
  leaveFight,
  passTime,
};
