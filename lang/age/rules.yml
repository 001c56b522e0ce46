# The AGE words of a rule's sentence. The marks are explained in ../core/rules.yml.
Age.Rule:
  when:
    stunt: ["ao comprar esta façanha", "on buying this stunt"]
  value:
    attack: ["ataques", "attacks"]
    damage: ["dano", "damage"]
    defense: ["Defesa", "Defense"]
    reduction: ["RD", "DR"]
    damageTaken: ["dano sofrido", "damage taken"]
    otherReduction: ["RD do alvo", "the target's DR"]
    test: ["testes", "tests"]
    stuntPoints: ["PF de uma rolagem que renda algum", "the SP of a roll that gives any"]
    casting: ["testes para lançar feitiços", "casting tests"]
    initiative: ["iniciativa", "initiative"]
    spellpower: ["Poder de Feitiço", "Spellpower"]
    speed: ["movimento", "speed"]
    maxHealth: ["Saúde máxima", "maximum Health"]
    maxMana: ["PM máximos", "maximum MP"]
  if:
    attribute: ["se for de {attribute}", "if it is of {attribute}"]
    focus: ["se usar o foco {focuses}", "if it uses the focus {focuses}"]
    testKind: ["se for {kind}", "if it is {kind}"]
    damageType: ["se o dano for de {damageTypes}", "if the damage is {damageTypes}"]
    aimed: ["se tiver mirado", "after aiming"]
    armored: ["se estiver de armadura", "if in armor"]
    standing: ["se tiver alguma Saúde", "if above 0 Health"]
  unless:
    attribute: ["se não for de {attribute}", "unless it is of {attribute}"]
    focus: ["se não usar o foco {focuses}", "unless it uses the focus {focuses}"]
    testKind: ["se não for {kind}", "unless it is {kind}"]
    damageType: ["se o dano não for de {damageTypes}", "unless the damage is {damageTypes}"]
    aimed: ["se não tiver mirado", "without aiming"]
    armored: ["se estiver sem armadura", "if in no armor"]
    standing: ["se estiver com 0 de Saúde", "if at 0 Health"]
  cost:
    action: ["{kind}", "{kind}"]
  do:
    damage: ["causa {amount} de dano[ ({damageType})][ {armor}][ {each}]", "deals {amount} damage[ ({damageType})][ {armor}][ {each}]"]
    heal: ["cura {amount} de Saúde[ {each}]", "heals {amount} Health[ {each}]"]
    extraDamage: ["causa mais {amount} de dano[ ({damageType})][ {with}][ {armor}]", "deals {amount} more damage[ ({damageType})][ {with}][ {armor}]"]
    affinity: ["{how} {damageTypes}", "{how} {damageTypes}"]
    fatigue: ["muda a fadiga em {levels}", "changes fatigue by {levels}"]
    extraAction: ["dá mais {amount} de ação neste turno", "gives {amount} more action(s) this turn"]
    extraActionOnce: ["dá mais uma ação neste turno", "gives one more action this turn"]
    move: ["move alguém {amount} m", "moves someone {amount} m"]
  resisted:
    test: ["um teste de {attribute} contra {target} {result}", "a test of {attribute} against {target} {result}"]
  Idle:
    spellFact: ["Um feitiço é lançado sem condições.", "A spell is cast with no conditions."]
    spellCost: ["O custo de um feitiço fica nos campos dele, e não na regra.", "A spell's cost is in its own fields, and not in its rule."]
    spellLuck: ["A um feitiço só se resiste com um teste.", "A spell is resisted only by a test."]
    notStunt: ["Esse momento só existe num item de façanha.", "That moment exists only on a stunt item."]
    stuntCost: ["Uma façanha só custa os seus PF.", "A stunt costs only its SP."]
    stuntRoll: ["Na própria rolagem, uma façanha só soma d6 ao dano, corta a RD pela metade, aumenta o Poder de Feitiço ou baixa o custo em PM, numa regra só com isso. Para outra coisa, diga quanto dura.", "On its own roll, a stunt can only add d6 to damage, halve DR, raise Spellpower or lower the MP cost, in a rule with nothing else. For anything else, say how long it lasts."]
  With:
    any: ["com armas e feitiços", "with weapons and spells"]
    weapons: ["com armas", "with weapons"]
  Action:
    major: ["uma ação maior", "a major action"]
    minor: ["uma ação menor", "a minor action"]
  Armor:
    counts: ["contra a RD", "against DR"]
    ignores: ["penetrante", "penetrating"]
  Affinity:
    resistant: ["sofre metade do dano de", "takes half damage from"]
    immune: ["não sofre dano de", "takes no damage from"]
    weak: ["sofre o dobro do dano de", "takes double damage from"]
  TestKind:
    attack: ["um ataque", "an attack"]
    casting: ["para lançar um feitiço", "to cast a spell"]
    initiative: ["de iniciativa", "initiative"]
  Spellpower: ["Poder", "Spellpower"]
  Says: ["{total} contra {target}", "{total} against {target}"]
Age.DamageType:
  physical: ["golpe", "physical"]
  fire: ["fogo", "fire"]
  cold: ["frio", "cold"]
  lightning: ["raio", "lightning"]
  acid: ["ácido", "acid"]
  poison: ["veneno", "poison"]
  holy: ["luz", "holy"]
  shadow: ["sombra", "shadow"]
Age.Strike:
  Typed: ["{text} de {type}", "{text} {type}"]
  NoReaction: ["Não reagir", "Do not react"]
  MayReact: ["Pode reagir…", "May react…"]
  Affinity:
    resistant: ["Resistência:", "Resistance:"]
    immune: ["Imunidade:", "Immunity:"]
    weak: ["Fraqueza:", "Weakness:"]
Age.Spell.Broken: ["A regra deste feitiço tem um erro. Abra o feitiço para corrigi-la.", "This spell's rule has a fault. Open the spell to mend it."]
Age.Gear.Consumables: ["Consumíveis", "Consumables"]
TYPES.Item.age-consumable: ["Consumível", "Consumable"]
