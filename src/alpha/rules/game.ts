import type { Game } from "../../core/engine/game.ts";
import { sheetOf } from "../../core/engine/powers/sheet.ts";
import { isAble } from "./able.ts";
import { prepare, type AlphaCharacter } from "./character.ts";
import { FIGHTING } from "./fighting.ts";
import { passTime } from "./passing-time.ts";
import type { RuleSettings } from "./settings.ts";
import { settle } from "./settle.ts";
import { leaveFight, startTurn } from "./turns.ts";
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
  settle,
  startTurn,
  leaveFight,
  passTime,
};
