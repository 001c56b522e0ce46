# The 3D&T words for what lasts. The marks are explained in ../core/rules.yml.
Alpha.Rule:
  if:
    breathes: ["se o oponente respirar", "if the opponent breathes"]
    keen: ["se o oponente tiver algum sentido especial", "if the opponent has any special sense"]
    againstSchool: ["se for contra uma magia da escola {schools}", "if it is against a spell of the {schools} school"]
  unless:
    keen: ["se o oponente não tiver nenhum sentido especial", "if the opponent has no special sense"]
    againstSchool: ["se não for contra uma magia da escola {schools}", "unless it is against a spell of the {schools} school"]
    breathes: ["se o oponente não respirar", "if the opponent does not breathe"]
  do:
    escape: ["permite um teste de {characteristic}[ {modifier}] por turno para escapar", "allows a test of {characteristic}[ {modifier}] each turn to escape"]
    ward: ["{how} magias da(s) escola(s) {schools}", "{how} spells of the {schools} school(s)"]
    resized: ["soma aos PV e PM máximos o que vale {amount} de R", "adds to maximum HP and MP the worth of {amount} R"]
    resizedLess: ["tira dos PV e PM máximos o que vale {amount} de R", "takes from maximum HP and MP the worth of {amount} R"]
    falters: ["só lança uma magia se passar num teste de {characteristic}", "casts a spell only by passing a test of {characteristic}"]
    perpetuate: ["faz durar sozinha uma magia mantida que custou até {amount} PM", "makes a kept spell last by itself if it cost up to {amount} MP"]
  resisted:
    passes: ["o alvo precisa passar num teste de {characteristic}[ {modifier}]", "the target must pass a test of {characteristic}[ {modifier}]"]
    outmatched: ["um teste de {characteristic} anula, com −1 por ponto abaixo de {amount}; {gap} pontos abaixo, não há teste", "a test of {characteristic} cancels it, at −1 for each point below {amount}; {gap} points below, there is no test"]
    contest: ["empatar ou vencer quem usa em 1d + {characteristic} anula", "matching or beating its user at 1d + {characteristic} cancels it"]
  Harmed:
    none: ["sem tipo", "untyped"]
    poison: ["Veneno", "Poison"]
  Ward:
    immune: ["é imune a", "is immune to"]
    reflects: ["devolve, se não forem de área, as", "sends back, unless they cover an area,"]
  Outmatched: ["Sem teste", "No test"]
  Contest: ["{total} contra {opposed}", "{total} against {opposed}"]
  NothingKept: ["Falhou: não há em {name} magia mantida que esses PM alcancem.", "It failed: no spell is kept up on {name} that those MP can reach."]
  NoRoom: ["Falhou: {name} já tem tantas magias permanentes quanto a sua R.", "It failed: {name} already bears as many permanent spells as their R."]
Alpha.Power.Faltered: ["A voz falhou: saiu {die}. A magia não sai, e os PM se perdem.", "The voice failed: the die shows {die}. There is no spell, and its MP are spent."]
Alpha.Refusal.coma: ["Nenhuma cura alcança quem está em coma. É preciso acordá-lo antes.", "No healing reaches someone in a coma. They must be woken first."]
Alpha.Term.size: ["Tamanho", "Size"]
