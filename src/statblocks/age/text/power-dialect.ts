/** How AGE's spells, talents, stunts and abilities are written. */
import type { PowerDialect } from "../../text/power/model.ts";

/** The abilities that our variant lacks count as the nearest that it has. */
const traits = {
  communication: "comunicacao|communication",
  constitution: "constituicao|constitution",
  dexterity: "destreza|dexterity|precisao|accuracy",
  willpower: "forca de vontade|vontade|willpower",
  strength: "forca|strength|fighting",
  intelligence: "inteligencia|intelligence|astucia|cunning",
  magic: "magia|magic",
  perception: "percepcao|perception",
};

export const POWER_DIALECT: PowerDialect = {
  traits,
  tests: "target",
  conditions: [
    "prone",
    "disarmed",
    "surprised",
    "blind",
    "invisible",
    "unconscious",
    "poisoned",
    "slowed",
    "restrained",
    "charmed",
    "petrified",
  ],
  damageTypes: {
    fire: "fogo|fire",
    cold: "frio|gelo|cold|frost",
    lightning: "eletrico|eletricidade|raio|lightning|electrical",
    acid: "acido|acid",
    poison: "veneno|poison",
    holy: "sagrado|holy",
    shadow: "sombrio|sombra|trevas|shadow",
  },
  values: {
    defense: "defesa|defen[cs]e",
    reduction: "rd|armou?r rating",
    speed: "deslocamento|speed",
    attack: "(?:jogadas|rolagens|testes) de ataque|ataques?|attack rolls",
    damage: "dano|damage",
    initiative: "iniciativa|initiative",
  },
  learned: "talent",
  marks:
    /\b(?:tn|sp|pf|mp|spellpower|poder de feitico|destreza|constituicao|vontade|percepcao|dexterity|constitution|willpower|perception|saude|health|yards?|penetrante|penetrating|novato|novice|facanhas?|stunts?|talentos?|talents?|requisitos?|requirements?|acao (?:maior|menor)|m(?:aj|in)or action|\dd6|na:? \d\d?)\b/g,
};
