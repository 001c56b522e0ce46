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
    carried: ["para quem está sob o efeito", "for whoever is under the effect"]
    giver: ["se o oponente for quem deixou o efeito", "if the opponent is whoever left the effect"]
  unless:
    giver: ["se o oponente não for quem deixou o efeito", "unless the opponent is whoever left the effect"]
    living: ["se o oponente for um morto-vivo ou um construto", "if the opponent is undead or a construct"]
    undead: ["se o oponente não for um morto-vivo", "unless the opponent is undead"]
  do:
    sap: ["tira {amount} de {which}, {course}, contando em {unit}", "takes {amount} from {which}, {course}, counting in {unit}"]
    sapWorsens: ["causa uma doença que tira {amount} de {which} por {one:unit}, até ser curada", "brings a disease that takes {amount} from {which} each {one:unit}, until it is cured"]
    sapReturns: ["tira {amount} de {which} (a perda se acumula, e volta 1 ponto por {one:unit})", "takes {amount} from {which} (losses add up, and 1 point returns each {one:unit})"]
    sapStays: ["tira {amount} de {which} (a perda se acumula, e fica até ser curada)", "takes {amount} from {which} (losses add up, and stay until cured)"]
    carry: ["aplica as regras “para quem está sob o efeito”[ de nome {names}]", "applies the rules “for whoever is under the effect”[ named {names}]"]
    innate: ["lança {items} {price}", "casts {items} {price}"]
    convert: ["converte até {amount} {into}[ {each}]", "turns up to {amount} {into}[ {each}]"]
    siphon: ["toma para si {amount} PM[ {each}]", "drains {amount} MP[ {each}]"]
    noheal: ["impede que se regenere {amount} de vida", "stops the regeneration of {amount} health"]
  name:
    theirs: ["alvo", "target"]
  Theirs: ["{name} do alvo", "the target's {name}"]
  TheirsHint: ["{name} (do alvo)", "{name} (the target's)"]
  Each:
    forGood: ["do máximo, para sempre", "off the maximum, for good"]
  Innate:
    half: ["pela metade dos PM", "for half the MP"]
    free: ["sem gastar PM", "for no MP"]
  Into:
    health: ["PM em vida", "MP into health"]
    mana: ["de vida em PM", "health into MP"]
  Unhealed: ["{amount} de dano sem regenerar", "{amount} damage not regenerating"]
  Warded:
    immune: ["Essa magia não afeta {name}.", "That spell does not affect {name}."]
    reflects: ["{name} devolve a magia a quem a lançou.", "{name} sends the spell back to its caster."]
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
    theirs: ["Os números do alvo não valem aqui. Use-os num efeito ou teste sobre um alvo, fora da quantidade de dados.", "The target's numbers do not count here. Use them in an effect or a test on a target, and not in a count of dice."]
    nothingCarried: ["Falta a este item outra regra, com a condição “para quem está sob o efeito”.", "This item needs another rule, with the condition “for whoever is under the effect”."]
    neverCarried: ["Falta a este item uma regra que aplique as regras “para quem está sob o efeito”.", "This item needs a rule that applies the rules “for whoever is under the effect”."]
    noGiver: ["Só uma regra “para quem está sob o efeito” sabe quem o deixou.", "Only a rule “for whoever is under the effect” knows who left it."]
    escapeLate: ["Isso acaba antes do primeiro teste. Diga uma duração maior.", "That ends before the first test. Give it a longer duration."]
    escapeZone: ["De uma zona ou aura se escapa andando. Para prender, use uma área.", "One leaves a zone or an aura by walking. To hold someone, use an area."]
  Refused:
    charmed: ["{name} está sob encanto, e não ataca quem o encantou.", "{name} is charmed, and will not attack whoever did it."]
RuleEditor.Parameter:
  which: ["O que se perde", "What is lost"]
  course: ["Evolução", "Course"]
  into: ["Conversão", "Conversion"]
  price: ["Custo", "Cost"]
  gap: ["Diferença", "Gap"]
