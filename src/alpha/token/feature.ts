import type { Feature } from "../../core/feature.ts";
import { gameIcon } from "../../core/system.ts";
import { total } from "../../core/engine/terms.ts";
import { underNames } from "../../core/tokens/part.ts";
import { alphaData } from "../data/actor.ts";
import { alphaCharacter } from "../data/snapshot.ts";
import { bonusTerms } from "../rules/character.ts";
import { CHARACTERISTICS, type Characteristics } from "../rules/characteristics.ts";

export default {
  // Foundry's vision goes by these two. They change no roll.
  statuses: [
    { id: "blind", label: "Status.blind", img: gameIcon("blindfold") },
    { id: "invisible", label: "Status.invisible", img: gameIcon("invisible") },
  ],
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
      const data = alphaData(actor);
      const modifier = data.numbers.initiative.total + total(bonusTerms(alphaCharacter(actor), "initiative"));
      return new foundry.dice.Roll(`1d6 ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`);
    },
  },
} satisfies Feature;
