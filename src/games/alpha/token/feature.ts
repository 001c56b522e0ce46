import type { Feature } from "#host/feature.ts";
import { underNames } from "#features/tokens/part.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { CHARACTERISTICS, type Characteristics } from "#alpha/rules/characteristics.ts";
import { gatherInitiative } from "#alpha/turns/rules/turns.ts";

export default {
  token: {
    rollData(actor) {
      const data = alphaData(actor);
      // Missing while effects are being applied.
      const stats = data.stats as Characteristics | undefined;
      return underNames([
        ...CHARACTERISTICS.map((id): [string[], number] => [
          [id, id.toUpperCase()],
          stats?.[id] ?? data.characteristics[id].value,
        ]),
        [["PV", "HP"], data.health.value],
        [["PM", "MP"], data.mana.value],
      ]);
    },
    speed: (actor) => alphaData(actor).numbers.metresPerTurn.total,
    initiativeRoll(actor) {
      const modifier = gatherInitiative(alphaCharacter(actor), 1).total - 1;
      return new foundry.dice.Roll(`1d6 ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`);
    },
  },
} satisfies Feature;
