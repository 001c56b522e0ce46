# The 3D&T words for what lasts. The marks are explained in ../core/rules.yml.
Alpha.Rule:
  if:
    breathes: ["se o oponente respirar", "if the opponent breathes"]
  unless:
    breathes: ["se o oponente não respirar", "if the opponent does not breathe"]
  do:
    escape: ["permite um teste de {characteristic}[ {modifier}] por turno para escapar", "allows a test of {characteristic}[ {modifier}] each turn to escape"]
