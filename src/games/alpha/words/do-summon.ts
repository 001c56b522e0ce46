import { summonWords } from "#engine/powers/summon-words.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";

export default summonWords({
  text: "Summon.do.alpha",
  scores: Object.fromEntries(
    CHARACTERISTICS.map((id) => [id, { path: `characteristics.${id}.value`, initial: id === "PdF" ? 0 : 1 }]),
  ),
  builds: { melee: ["R", "F", "H", "A"], ranged: ["R", "PdF", "H", "A"] },
});
