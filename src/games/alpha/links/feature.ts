import type { Word } from "#engine/powers/rule.ts";
import { lazy } from "#host/lazy.ts";
import { t } from "#host/text.ts";
import { AWARD_RANGE } from "#alpha/experience/card.ts";
import { SKILL_DIFFICULTIES, type SkillDifficulty } from "#alpha/rules/test-table.ts";
import type { Feature } from "#host/feature.ts";
import { readOptions, unknownWord, type LinkAdapter, type Options } from "#features/links/adapter.ts";
import { readQuestion, type Question } from "#alpha/test/question.ts";
import { SpellModel } from "#alpha/data/spell.ts";
import { SkillModel } from "#alpha/data/trait.ts";
import { CHARACTERISTICS, isCharacteristic, type Characteristic } from "#alpha/rules/characteristics.ts";

const WORDS: Record<Characteristic, string[]> = {
  F: ["f", "forca", "strength"],
  H: ["h", "habilidade", "ability"],
  R: ["r", "resistencia", "resistance"],
  A: ["a", "armadura", "armour", "armor"],
  PdF: ["pdf", "firepower"],
};

const DIFFICULTY_WORDS: Record<SkillDifficulty, string[]> = {
  easy: ["facil", "easy"],
  average: ["media", "medio", "average"],
  hard: ["dificil", "hard"],
};

const ANY_TEST = { modifier: ["mod"], hidden: ["oculto", "hidden"] };

function skillQuestion(skill: string, options: Options): Question {
  const words = readOptions(options, { ...ANY_TEST, ...DIFFICULTY_WORDS });
  const difficulty = SKILL_DIFFICULTIES.find((one) => words[one] !== undefined) ?? "average";
  return readQuestion({ skill, difficulty, modifier: words.modifier ?? 0, hidden: words.hidden !== undefined });
}

const links: LinkAdapter<Question> = {
  question(name, options, value) {
    if (name === "pericia" || name === "skill") return skillQuestion(value, options);
    const characteristic = CHARACTERISTICS.find((id) => WORDS[id].includes(name));
    const preset = name === "armadilha" || name === "trap" ? "trap" : undefined;
    if (!characteristic && !preset) throw unknownWord(name, [...CHARACTERISTICS, t("Link.AlphaTests")]);
    const { modifier = 0, hidden } = readOptions(options, ANY_TEST);
    return readQuestion({ characteristic, preset, modifier, hidden: hidden !== undefined });
  },
  rollOptions(_actor, { situation, characteristic, skill, difficulty, modifier, hidden }) {
    if (situation === "skill") return { skill, difficulty, modifier, hidden };
    return situation ? { preset: situation, modifier, hidden } : { characteristic, modifier, hidden };
  },
  resistedBy({ situation, characteristic, skill, difficulty, modifier, hidden }): Word {
    if (situation === "skill") return { type: "skill", skill, difficulty, modifier, hidden };
    if (situation === "trap") return { type: "trap", degree: modifier, hidden };
    return { type: "test", characteristic, modifier: String(modifier), hidden };
  },
  damage: (amount, penetrating) => ({ type: penetrating ? "damage" : "impact", amount }),
  consequence(text) {
    const metres = /^(?:queda|fall) (?:de |of )?(\d+) ?m?$/.exec(text)?.[1];
    return metres ? { type: "fall", metres: Number(metres) } : undefined;
  },
  award: {
    range: [1, AWARD_RANGE[1]],
    text: (amount) => `${amount} ${t("Alpha.Pe.Short")}`,
    give: lazy(() => import("#alpha/experience/start.ts"), "askAward"),
  },
  shortcut(dragged) {
    if (typeof dragged !== "string") {
      const data: unknown = dragged.system;
      if (data instanceof SkillModel) return ["rollTest", { skill: data.names[0], configure: true }];
      return data instanceof SpellModel ? ["cast", dragged] : undefined;
    }
    if (dragged === "melee" || dragged === "ranged") return ["attack", { ranged: dragged === "ranged" }];
    return isCharacteristic(dragged) ? ["rollTest", { characteristic: dragged }] : undefined;
  },
};

export default { links } satisfies Feature;
