# The words for what lasts. The marks are explained in rules.yml.
Status:
  slowed: ["Lento", "Slowed"]
  deaf: ["Surdo", "Deaf"]
  charmed: ["Encantado", "Charmed"]
  suffocating: ["Sufocando", "Suffocating"]
  petrified: ["Petrificado", "Petrified"]
  coma: ["Em coma", "In a coma"]
  restrained: ["Preso", "Restrained"]
  diseased: ["Doente", "Diseased"]
  sapped: ["Debilitado", "Sapped"]
Rule:
  if:
    living: ["se o oponente for um ser vivo", "if the opponent is a living being"]
    undead: ["se o oponente for um morto-vivo", "if the opponent is undead"]
  unless:
    living: ["se o oponente for um morto-vivo ou um construto", "if the opponent is undead or a construct"]
    undead: ["se o oponente não for um morto-vivo", "unless the opponent is undead"]
  do:
    sap: ["tira {amount} de {which}, {course}, contando em {unit}", "takes {amount} from {which}, {course}, counting in {unit}"]
    sapWorsens: ["causa uma doença que tira {amount} de {which} por {one:unit}, até ser curada", "brings a disease that takes {amount} from {which} each {one:unit}, until it is cured"]
    sapReturns: ["tira {amount} de {which} (a perda se acumula, e volta 1 ponto por {one:unit})", "takes {amount} from {which} (losses add up, and 1 point returns each {one:unit})"]
    sapStays: ["tira {amount} de {which} (a perda se acumula, e fica até ser curada)", "takes {amount} from {which} (losses add up, and stay until cured)"]
  until:
    timeOrDamage: ["por {amount} {unit} ou até sofrer dano", "for {amount} {unit} or until damaged"]
    attacked: ["até sofrer um ataque ou dano", "until attacked or damaged"]
    keptOrAttacked: ["enquanto for mantido ou até sofrer um ataque ou dano", "while it is kept up or until attacked or damaged"]
    keptOrHurt: ["até quem usou soltar ou sofrer {damage} de dano de uma vez", "until its user lets go or takes {damage} damage at once"]
  Course:
    worsens: ["como doença que piora", "as a disease that worsens"]
    returns: ["que volta aos poucos", "which returns bit by bit"]
    stays: ["até uma cura", "until a cure"]
  Sap:
    worsens: ["piora em {time}", "worsens in {time}"]
    returns: ["melhora em {time}", "eases in {time}"]
    stays: ["até ser curado", "until cured"]
  Escape:
    free: ["Escapou", "Escaped"]
    held: ["Não escapou", "Did not escape"]
  Idle:
    nothingHolds: ["Não há do que escapar. Junte uma condição ou outro efeito que dure, e diga a duração.", "There is nothing to escape from. Add a condition or something else that lasts, and say for how long."]
    escapeLate: ["Isso acaba antes do primeiro teste. Diga uma duração maior.", "That ends before the first test. Give it a longer duration."]
    escapeZone: ["De uma zona ou aura se escapa andando. Para prender, use uma área.", "One leaves a zone or an aura by walking. To hold someone, use an area."]
  Refused:
    charmed: ["{name} está sob encanto, e não ataca quem o encantou.", "{name} is charmed, and will not attack whoever did it."]
