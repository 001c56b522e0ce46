# Words of both games about what a blow does. The marks are explained in rules.yml.
Rule:
  do:
    slay: ["{fate}", "{fate}"]
    push: ["{way} {amount} m", "{way} {amount} m"]
  cost:
    allHealth: ["toda a vida que lhe resta", "all remaining health"]
  Fate:
    dead: ["mata na hora", "kills outright"]
    zero: ["leva a vida a 0", "drops health to 0"]
    unconscious: ["leva a vida a 0 e deixa inconsciente, sem risco de morte", "drops health to 0 and knocks out, with no risk of death"]
  Way:
    away: ["arremessa o alvo por", "throws the target"]
    towards: ["puxa o alvo por", "pulls the target"]
  Problem:
    lastAct: ["Quem paga com toda a vida cai em seguida: só vale ao usar, e sem manter nada.", "Whoever pays with all their health then falls: it works only on use, with nothing kept up."]
