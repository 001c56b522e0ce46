Alpha:
  RuleExample:
    meditate: ["Meditação", "Meditation"]
    thrift: ["Poder econômico", "Thrifty power"]
    bolt: ["Ataque mágico", "Magic attack"]
    heal: ["Cura", "Healing"]
    ground: ["Bônus em certa situação", "Bonus in some situation"]
    parry: ["Aparar", "Parry"]
    hex: ["Praga resistida", "Resisted hex"]
