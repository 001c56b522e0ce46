/** How 3D&T's spells, advantages and abilities are written. */
import type { PowerDialect } from "../../text/power/model.ts";

const traits = {
  PdF: "pdf|poder de fogo|firepower",
  F: "f|forca(?! de (?:ataque|defesa|vontade))|strength",
  H: "h|habilidade|ability|skill",
  R: "r|resistencia|resistance",
  A: "A|armadura|armou?r",
};

export const POWER_DIALECT: PowerDialect = {
  traits,
  tests: "modifier",
  conditions: [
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
  ],
  damageTypes: {
    cutting: "corte|cutting",
    piercing: "perfuracao|piercing",
    crushing: "esmagamento|contusao|crushing",
    fire: "fogo|calor|fire",
    cold: "frio|gelo|cold",
    electric: "eletrico|eletricidade|electric",
    chemical: "quimico|acido|chemical|acid",
    sonic: "sonico|sonic",
  },
  values: { attack: "fa|forca de ataque", defence: "fd|forca de defesa", ...traits },
  learned: "kit",
  marks:
    /\b(?:fa|fd|pdf|pvs|pms|forca de ataque|habilidade|exigencias|sustentavel|turnos?|branca|negra|elemental|kits?|(?:des)?vantage(?:m|ns)|\d+d|teste de (?:resistencia|[rhfa])|alcance: (?:curto|longo))\b|\(-?\d pontos?\)|\b[fhra][+-]\d/g,
};
