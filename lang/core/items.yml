TYPES.ChatMessage:
  core-item: ["Item mostrado", "Item shown"]
Item:
  Show: ["Mostrar no chat", "Show in chat"]
  Twice: ["{name} já está nesta ficha. Se for outra coisa, use nomes diferentes.", "{name} is already on this sheet. If it is something else, give them different names."]
