TYPES.Item:
  alpha-advantage: ["Vantagem", "Advantage"]
  alpha-disadvantage: ["Desvantagem", "Disadvantage"]
  alpha-unique: ["Vantagem única", "Unique advantage"]
  alpha-kit: ["Kit", "Kit"]
  alpha-skill: ["Perícia", "Skill"]
  alpha-spell: ["Magia", "Spell"]
Alpha:
  Cost: ["{cost} pt", "{cost} pt"]
  Level: ["Nível {level}", "Level {level}"]
  Effect:
    none: ["Fica com a mesa", "Left to the table"]
    acceleration: ["Aceleração", "Acceleration"]
    teleport: ["Teleporte", "Teleport"]
    multipleAttack: ["Ataque Múltiplo", "Multiple Attack"]
    multipleShot: ["Tiro Múltiplo", "Multiple Shot"]
    limitedAmmo: ["Munição Limitada", "Limited Ammunition"]
    flight: ["Voo", "Flight"]
    amphibious: ["Anfíbio", "Amphibious"]
    breathless: ["Não respira", "Does not breathe"]
    specialSenses: ["Sentidos Especiais", "Special Senses"]
    medicine: ["Treino em Medicina", "Trained in Medicine"]
    athletics: ["Nada e escala melhor", "Swims and climbs better"]
    swimming: ["Nada melhor", "Swims better"]
    climbing: ["Escala melhor", "Climbs better"]
    extraPv: ["Pontos de Vida Extras", "Extra Hit Points"]
    extraPm: ["Pontos de Magia Extras", "Extra Magic Points"]
    extraEnergy: ["Energia Extra", "Extra Energy"]
    specialAttack: ["Ataque Especial", "Special Attack"]
    extraArmour: ["Armadura Extra", "Extra Armour"]
    vulnerability: ["Vulnerabilidade", "Vulnerability"]
    invulnerability: ["Invulnerabilidade", "Invulnerability"]
  SpellEffect:
    healing: ["Cura", "Healing"]
Field:
  alpha-advantage.cost: &points ["Custo em pontos", "Cost in points"]
  alpha-disadvantage.cost: *points
  alpha-unique.cost: *points
  alpha-kit.cost: *points
  alpha-skill:
    cost: *points
    specialisations:
      label: ["Só estas especializações", "Only these specialisations"]
      name: ["Especialização (três por ponto)", "Specialisation (three to a point)"]
  alpha-spell:
    cost: ["Custo em PM", "Cost in MP"]
    schools: ["Escolas", "Schools"]
Hint.alpha-spell.schools: ["Basta ter uma delas. Sem nenhuma, qualquer um pode lançar.", "Any one of them is enough. With none, anyone may cast it."]
