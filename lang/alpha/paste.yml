# An exported sheet is read back by its labels: src/statblocks/alpha/text/grammar.ts must know them.
Alpha.Paste:
  Class: ["Classe", "Class"]
  Extra: ["Figurante", "Extra"]
  Experience: ["Experiência", "Experience"]
  List:
    unique: ["Vantagem Única", "Unique Advantage"]
    kit: ["Kit", "Kit"]
    advantage: ["Vantagens", "Advantages"]
    disadvantage: ["Desvantagens", "Disadvantages"]
    skill: ["Perícias", "Skills"]
    spell: ["Magias", "Spells"]
    gear: ["Equipamento", "Equipment"]
  Against: ["Tipo de dano de {name}", "Damage type of {name}"]
  Strange: ["{name}: “{words}” não é um tipo de dano do sistema e fica com a mesa.", "{name}: “{words}” is not one of the system's damage types, and is left to the table."]
  NoType: ["{label}: “{words}” não é um tipo de dano do sistema; vale o de costume.", "{label}: “{words}” is not one of the system's damage types; the usual one counts."]
  OneType: ["{label}: a ficha guarda um só tipo de dano ({words}); ficou {type}.", "{label}: a sheet holds one damage type ({words}); {type} was taken."]
