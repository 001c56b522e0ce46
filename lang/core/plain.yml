TYPES.ChatMessage.core-change: ["Dano ou cura", "Damage or healing"]
Plain:
  damage: ["Dano", "Damage"]
  penetrating: ["Dano penetrante", "Penetrating damage"]
  healing: ["Cura", "Healing"]
  Amount: ["Quantidade", "Amount"]
  ApplyTo: ["Aplicar: {name}", "Apply: {name}"]
  NoActor: ["Escolha pelo menos um personagem em jogo.", "Choose at least one character in play."]
  NotYours: ["Você não controla {name}. Nada foi alterado.", "You do not control {name}. Nothing was changed."]
