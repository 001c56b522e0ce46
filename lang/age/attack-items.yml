Age:
  WeaponKind:
    melee: ["Corpo a corpo", "Melee"]
    ranged: ["À distância", "Ranged"]
    thrown: ["De arremesso", "Thrown"]
    crossbow: ["Besta", "Crossbow"]
    net: ["Rede", "Net"]
  SpellEffect:
    damage: ["Dano", "Damage"]
    healing: ["Cura", "Healing"]
  StuntKind:
    combat: ["Combate", "Combat"]
    spell: ["Feitiço", "Spell"]
    exploration: ["Exploração", "Exploration"]
    social: ["Social", "Social"]
Field:
  age-weapon:
    kind: ["Tipo", "Kind"]
    attackAttribute: ["Atributo do ataque", "Attack attribute"]
    damageAttribute: ["Atributo do dano", "Damage attribute"]
    attack: ["Ataque fixo", "Fixed attack"]
    parts.label: ["Dano", "Damage"]
    range:
      normal: ["Alcance normal (m)", "Normal range (m)"]
      maximum: ["Alcance máximo (m)", "Maximum range (m)"]
    piercing: ["Perfurante", "Piercing"]
    nonLethal: ["Não letal", "Non-lethal"]
    natural: ["Arma natural", "Natural weapon"]
  age-spell:
    target: ["NA", "TN"]
    cost: ["Custo em PM", "Cost in MP"]
    maxCost: ["Custo máximo", "Maximum cost"]
    action: ["Ação", "Action"]
    range: ["Alcance (m)", "Range (m)"]
    againstDefense: ["Precisa superar a Defesa", "Must beat Defense"]
    upkeep: ["Exige concentração", "Needs concentration"]
  age-stunt:
    cost: ["Custo em PF", "Cost in SP"]
    kind: ["Tipo", "Kind"]
    limit: ["Vezes por rolagem", "Times a roll"]
Hint:
  age-weapon:
    attackAttribute: ["Padrão: FOR de perto, DES de longe.", "Default: STR in melee, DEX at range."]
    attack: ["Substitui atributo e foco.", "Stands for attribute and focus."]
    range.normal: ["Além dele, −2 no ataque.", "Beyond it, −2 to attack."]
    piercing: ["Só conta debaixo d’água.", "Matters only under water."]
    natural: ["Faz parte do corpo, como garras, e não pode ser saqueada.", "It is part of the body, as claws are, and cannot be looted."]
    nonLethal: ["Quem cai fica estável. Dá para desligar a cada ataque.", "Whoever falls is stable. Each attack can turn it off."]
  age-spell:
    target: ["A conjuração precisa superá-lo.", "The casting must exceed it."]
    maxCost: ["Em branco, o custo é fixo.", "When blank, the cost is fixed."]
    upkeep: ["Termina se um turno passar sem a ação Manter.", "Ends if a turn passes without the Maintain action."]
  age-stunt:
    limit: ["0 é sem limite.", "0 is any number."]
