/** The compendium entries that 0.1.0 shipped with an effect, in the fields of format 1: id, name and fields, by type. */
import type { Shipped } from "#host/migration/mend.ts";

export const SHIPPED: Shipped = {
  "alpha-advantage": [
    ["aceleracao000000", "Aceleração", { effects: [{ effect: "acceleration" }] }],
    ["armaduraExtra000", "Armadura Extra", { effects: [{ effect: "extraArmour", damageTypes: ["fire"] }] }],
    ["ataqueEspecial00", "Ataque Especial", { effects: [{ effect: "specialAttack", level: 1 }] }],
    ["ataqueMultiplo00", "Ataque Múltiplo", { effects: [{ effect: "multipleAttack" }] }],
    ["energiaExtra0000", "Energia Extra", { effects: [{ effect: "extraEnergy", level: 1 }] }],
    ["invulnerabilidad", "Invulnerabilidade", { effects: [{ effect: "invulnerability", damageTypes: ["fire"] }] }],
    ["pontosDeMagiaExt", "Pontos de Magia Extras", { effects: [{ effect: "extraPm", level: 1 }] }],
    ["pontosDeVidaExtr", "Pontos de Vida Extras", { effects: [{ effect: "extraPv", level: 1 }] }],
    ["sentidosEspeciai", "Sentidos Especiais", { effects: [{ effect: "specialSenses" }] }],
    ["teleporte0000000", "Teleporte", { effects: [{ effect: "teleport" }] }],
    ["tiroMultiplo0000", "Tiro Múltiplo", { effects: [{ effect: "multipleShot" }] }],
    ["voo0000000000000", "Voo", { effects: [{ effect: "flight" }] }],
  ],
  "alpha-disadvantage": [
    ["municaoLimitada0", "Munição Limitada", { effects: [{ effect: "limitedAmmo" }] }],
    ["vulnerabilidade0", "Vulnerabilidade", { effects: [{ effect: "vulnerability", damageTypes: ["fire"] }] }],
  ],
  "alpha-skill": [
    ["esporte000000000", "Esporte", { effects: [{ effect: "athletics" }] }],
    ["medicina00000000", "Medicina", { effects: [{ effect: "medicine" }] }],
    ["sobrevivencia000", "Sobrevivência", { effects: [{ effect: "athletics" }] }],
    ["especializacaoNa", "Especialização: Natação", { effects: [{ effect: "swimming" }] }],
    ["especializacaoAl", "Especialização: Alpinismo", { effects: [{ effect: "climbing" }] }],
  ],
  "alpha-spell": [
    ["buscaPe000000000", "Busca-Pé", { effect: "attack", attack: { power: 2, damageType: "fire" } }],
    ["trovoada00000000", "Trovoada", { effect: "attack", attack: { power: 4, damageType: "electric" } }],
    ["friagem000000000", "Friagem", { effect: "attack", attack: { power: 3, damageType: "cold" } }],
    ["berranteDoJuizo0", "Berrante do Juízo", { effect: "attack", attack: { bonus: 3, damageType: "sonic" } }],
    ["soproDeMae000000", "Sopro de Mãe", { effect: "healing", healing: { dice: 1, bonus: 1 } }],
    ["garrafada0000000", "Garrafada", { effect: "healing", healing: { dice: 3 } }],
    ["aindaNaoEHora000", "Ainda Não É Hora", { effect: "healing", healing: { dice: 1, revives: true } }],
  ],
  "alpha-unique": [
    ["anfibio000000000", "Anfíbio", { effects: [{ effect: "amphibious" }] }],
    ["androide00000000", "Androide", { effects: [{ effect: "breathless" }] }],
    ["ciborgue00000000", "Ciborgue", { effects: [{ effect: "breathless" }] }],
    ["golem00000000000", "Golem", { effects: [{ effect: "breathless" }] }],
    ["mecha00000000000", "Mecha", { effects: [{ effect: "breathless" }] }],
    ["meioGolem0000000", "Meio-Golem", { effects: [{ effect: "breathless" }] }],
    ["nanomorfo0000000", "Nanomorfo", { effects: [{ effect: "breathless" }] }],
    ["roboPositronico0", "Robô Positrônico", { effects: [{ effect: "breathless" }] }],
    ["esqueleto0000000", "Esqueleto", { effects: [{ effect: "breathless" }] }],
    ["fantasma00000000", "Fantasma", { effects: [{ effect: "breathless" }] }],
    ["mumia00000000000", "Múmia", { effects: [{ effect: "breathless" }] }],
    ["vampiro000000000", "Vampiro", { effects: [{ effect: "breathless" }] }],
    ["zumbi00000000000", "Zumbi", { effects: [{ effect: "breathless" }] }],
  ],
};
