TYPES.Item:
  age-weapon: ["Arma", "Weapon"]
  age-armor: ["Armadura", "Armour"]
  age-shield: ["Escudo", "Shield"]
  age-gear: ["Equipamento", "Gear"]
  age-spell: ["Feitiço", "Spell"]
  age-stunt: ["Façanha", "Stunt"]
  age-wound: ["Ferimento", "Wound"]
  age-trauma: ["Trauma", "Trauma"]
  age-contact: ["Contato", "Contact"]
Age.Formula:
  empty: ["“{formula}” não serve como fórmula: está em branco.", "“{formula}” will not do as a formula: it is blank."]
  tooLong: ["“{formula}” não serve como fórmula: passa de {length} caracteres.", "“{formula}” will not do as a formula: it is over {length} characters long."]
  syntax: ["“{formula}” não serve como fórmula: use só dados e números, como 2d6+3.", "“{formula}” will not do as a formula: use only dice and numbers, such as 2d6+3."]
  tooMany: ["“{formula}” não serve como fórmula: tem mais de {dice} dados.", "“{formula}” will not do as a formula: it has more than {dice} dice."]
  faces: ["“{formula}” não serve como fórmula: um dado tem de 2 a {faces} faces.", "“{formula}” will not do as a formula: a die has 2 to {faces} faces."]
  tooLarge: ["“{formula}” não serve como fórmula: o bônus passa de {bonus}.", "“{formula}” will not do as a formula: its bonus is over {bonus}."]
Field:
  focus: ["Foco", "Focus"]
  parts:
    label: ["Dano ou cura", "Damage or healing"]
    formula: ["Fórmula", "Formula"]
    penetrating: ["Penetrante (ignora a RD)", "Penetrating (ignores DR)"]
    type: ["Tipo de dano", "Damage type"]
