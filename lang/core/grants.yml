Rule:
  do:
    grant: ["concede {items}", "grants {items}"]
    grantChoice: ["concede {count} à escolha entre {items}", "grants a choice of {count} among {items}"]
  Problem:
    grantFact: ["O que é concedido só pode depender de uma marcação.", "What is granted can depend only on a switch."]
Grant:
  From: ["de {name}", "from {name}"]
  Dormant: ["inativo", "inactive"]
  Open: ["Escolher o que {name} concede", "Choose what {name} grants"]
  Restore: ["Restaurar de {name}: {items}", "Restore from {name}: {items}"]
  Pick: ["Escolha {count}", "Pick {count}"]
  Choose: ["Escolher", "Choose"]
  Later: ["O que você não escolher agora fica em aberto na ficha.", "What you do not choose now stays open on the sheet."]
  TooMany: ["Escolha no máximo {count}.", "Pick at most {count}."]
  Lost: ["{name} concede algo que não foi encontrado neste jogo: {items}.", "{name} grants something that was not found in this game: {items}."]
