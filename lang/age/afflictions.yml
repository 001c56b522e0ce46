# The AGE words for what lasts. The marks are explained in ../core/rules.yml.
Age.Rule:
  do:
    escape: ["permite um teste de {attribute} contra {target} por turno para escapar", "allows a test of {attribute} against {target} each turn to escape"]
  Idle:
    spellUpkeep: ["Um feitiço é mantido pela ação Manter. Use “enquanto for mantido”.", "A spell is kept up by the Maintain action. Use “while it is kept up”."]
