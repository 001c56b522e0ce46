import type { Feature } from "../../core/feature.ts";
import { readNumber } from "../../core/forms/values.ts";
import { readOptions, unknownWord, type LinkAdapter } from "../../core/links/adapter.ts";
import { t } from "../../core/text.ts";
import type { Question } from "../actions/request.ts";
import { SpellModel } from "../data/spell.ts";
import { CHARACTERISTICS, type Characteristic } from "../rules/characteristics.ts";
import { isCharacteristic } from "../terms.ts";

const WORDS: Record<Characteristic, string[]> = {
  F: ["f", "forca", "strength"],
  H: ["h", "habilidade", "ability"],
  R: ["r", "resistencia", "resistance"],
  A: ["a", "armadura", "armour", "armor"],
  PdF: ["pdf", "firepower"],
};

const links: LinkAdapter<Question> = {
  question(name, options) {
    const characteristic = CHARACTERISTICS.find((id) => WORDS[id].includes(name));
    if (!characteristic) throw unknownWord(name, [...CHARACTERISTICS]);
    const { modifier = 0, hidden } = readOptions(options, { modifier: ["mod"], hidden: ["oculto", "hidden"] });
    return {
      situation: "",
      degree: null,
      difficulty: "average",
      characteristic,
      modifier: readNumber(modifier, t("Alpha.Term.modifier"), -99, 99),
      hidden: hidden !== undefined,
    };
  },
  rollOptions: (_actor, { characteristic, modifier, hidden }) => ({ characteristic, modifier, hidden }),
  shortcut(dragged) {
    if (typeof dragged !== "string") return dragged.system instanceof SpellModel ? ["cast", dragged] : undefined;
    return isCharacteristic(dragged) ? ["rollTest", { characteristic: dragged }] : undefined;
  },
};

export default { links } satisfies Feature;
