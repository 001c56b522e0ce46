TYPES.Item:
  alpha-advantage: ["Vantagem", "Advantage"]
  alpha-disadvantage: ["Desvantagem", "Disadvantage"]
  alpha-unique: ["Vantagem única", "Unique advantage"]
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
  AttackMode:
    any: ["Força e PdF", "Strength and Firepower"]
    melee: ["Só Força", "Strength only"]
    ranged: ["Só PdF", "Firepower only"]
  SpellEffect:
    none: ["Fica com a mesa", "Left to the table"]
    attack: ["Ataque", "Attack"]
    healing: ["Cura", "Healing"]
Field:
  alpha-advantage.cost: &points ["Custo em pontos", "Cost in points"]
  alpha-disadvantage.cost: *points
  alpha-unique.cost: *points
  alpha-skill:
    cost: *points
    specialisations:
      label: ["Só estas especializações", "Only these specialisations"]
      name: ["Especialização (três por ponto)", "Specialisation (three to a point)"]
  effects:
    label: ["Regras automáticas", "Automated rules"]
    effect: ["Regra", "Rule"]
    level: ["Nível", "Level"]
    mode: ["Vale para", "Applies to"]
    damageTypes: ["Contra", "Against"]
  alpha-spell:
    cost: ["Custo em PM", "Cost in MP"]
    effect: ["Efeito", "Effect"]
    attack:
      power: ["Poder", "Power"]
      bonus: ["Bônus na FA", "Bonus to FA"]
      damageType: ["Tipo de dano", "Damage type"]
    healing:
      dice: ["Dados de cura", "Healing dice"]
      bonus: ["PV fixos", "Flat HP"]
      revives: ["Ressuscita", "Raises the dead"]
Hint.alpha-spell.attack.power: ["Em branco, vale o PdF de quem lança.", "When blank, the caster's Firepower counts."]
