Rule:
  do:
    grant: ["concede {items}", "grants {items}"]
    grantChoice: ["concede {count} à escolha entre {items}", "grants a choice of {count} among {items}"]
  Problem:
    grantFact: ["O que é concedido só pode depender de uma marcação.", "What is granted can depend only on a switch."]
