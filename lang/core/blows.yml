# Words of both games about what a blow does. The marks are explained in rules.yml.
Rule:
  if:
    allies: ["se houver {count} aliado(s)[ {whom}] no corpo a corpo com o oponente", "if {count} or more allies[ {whom}] are in melee with the opponent"]
    alliesOnce: ["se um aliado[ {whom}] estiver no corpo a corpo com o oponente", "if an ally[ {whom}] is in melee with the opponent"]
  unless:
    allies: ["se não houver {count} aliado(s)[ {whom}] no corpo a corpo com o oponente", "unless {count} or more allies[ {whom}] are in melee with the opponent"]
    alliesOnce: ["se nenhum aliado[ {whom}] estiver no corpo a corpo com o oponente", "if no ally[ {whom}] is in melee with the opponent"]
  name:
    allies: ["aliados", "allies"]
    alliesSaid: ["o número desses aliados", "the number of those allies"]
  Allies:
    any: ["de qualquer tipo", "of any kind"]
    pack: ["com este mesmo item", "with this same item"]
  do:
    slay: ["{fate}", "{fate}"]
    push: ["{way} {amount} m", "{way} {amount} m"]
    pushAmountVaries: ["{way} tantos metros quanto {amount}", "{way} as many metres as {amount}"]
  cost:
    allHealth: ["toda a vida que lhe resta", "all remaining health"]
  Fate:
    dead: ["mata na hora", "kills outright"]
    zero: ["leva a vida a 0", "drops health to 0"]
    unconscious: ["nocauteia, com vida 0 e sem risco de morte", "knocks out, at 0 health and with no risk of death"]
  Way:
    away: ["arremessa o alvo", "throws the target"]
    towards: ["puxa o alvo", "pulls the target"]
  Problem:
    lastAct: ["Quem paga com toda a vida cai em seguida: só vale ao usar, e sem manter nada.", "Whoever pays with all their health then falls: it works only on use, with nothing kept up."]
Power.Parried: ["Sem dano", "No damage"]
RuleEditor.Parameter:
  defence: ["Defesa do alvo", "The target's defence"]
  fate: ["O que acontece", "What happens"]
  way: ["Sentido", "Direction"]
