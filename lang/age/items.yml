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
  Refused: ["“{formula}” não serve como fórmula: {reason}", "“{formula}” will not do as a formula: {reason}"]
  empty: ["está em branco.", "it is blank."]
  tooLong: ["passa de {length} caracteres.", "it is over {length} characters long."]
  syntax: ["use só dados e números, como 2d6+3.", "use only dice and numbers, such as 2d6+3."]
  tooMany: ["tem mais de {dice} dados.", "it has more than {dice} dice."]
  faces: ["um dado tem de 2 a {faces} faces.", "a die has 2 to {faces} faces."]
  tooLarge: ["o bônus passa de {bonus}.", "its bonus is over {bonus}."]
Field:
  focus: ["Foco", "Focus"]
  parts:
    label: ["Dano ou cura", "Damage or healing"]
    formula: ["Fórmula", "Formula"]
    penetrating: ["Penetrante (ignora a RD)", "Penetrating (ignores DR)"]
