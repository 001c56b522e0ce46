TYPES.Item:
  alpha-gear: ["Equipamento", "Gear"]
  alpha-consumable: ["Consumível", "Consumable"]
  alpha-magic-item: ["Item mágico", "Magic item"]
Hint:
  alpha-gear.equipped: ["Fora de uso, as regras do item não valem.", "A stowed item's rules do not count."]
  alpha-consumable.equipped: ["Fora de uso, as regras do item não valem.", "A stowed item's rules do not count."]
  alpha-magic-item.equipped: ["Fora de uso, as regras do item não valem.", "A stowed item's rules do not count."]
Alpha.Gear:
  magic-item: ["Itens mágicos", "Magic items"]
  consumable: ["Consumíveis", "Consumables"]
  gear: ["Equipamento", "Gear"]
