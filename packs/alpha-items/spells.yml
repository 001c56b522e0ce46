folder: Magias
shared:
  type: alpha-spell
entries:
  ataque-magico:
    name: Ataque Mágico
    img: systems/facanha/icons/magic-swirl.svg
    text: "Magia crua, arremessada sem cerimônia. Com vários alvos, os PM se repartem entre eles."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5" }
        do: [{ type: attack, skill: with, amount: "1d + PM" }, split]
        to: targets
  cancelamento-de-magia:
    name: Cancelamento de Magia
    img: systems/facanha/icons/cancel.svg
    text: "Você acha a ponta do feitiço alheio e puxa. Custa o dobro do que ele custou."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaRange, least: "2", most: "40" }
        do: { type: dispel, amount: PM/2 }
        to: targets
  forca-magica:
    name: Força Mágica
    img: systems/facanha/icons/glowing-hands.svg
    text: "Uma mão que ninguém vê empurra, ergue, carrega e até bate por você."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaRange, least: "2", most: "10" }
        do: { type: replace, amount: "PM/2", value: testF }
        until: kept
      - name: "Força Mágica: atacar"
        when: use
        if: active
        do: { type: attack, power: "PMativos/2", amount: "1d" }
        to: targets
  protecao-magica:
    name: Proteção Mágica
    img: systems/facanha/icons/bolt-shield.svg
    text: "O ar endurece em volta de quem você escolher. Não se soma a outras magias de proteção."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10", each: turn }
        do:
          - { type: add, amount: "PM/2", value: A }
          - { type: end, names: "Proteção Mágica Superior, Barreira Mística, Armadura de Allihanna" }
        to: targets
        until: kept
  aumento-de-dano:
    name: Aumento de Dano
    img: systems/facanha/icons/shining-sword.svg
    text: "Punho ou lâmina ganham um brilho de quem não está para conversa."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5", each: turn }
        do: [{ type: add, amount: "PM", value: F }, imbue]
        to: targets
        until: kept
  bola-de-fogo:
    name: Bola de Fogo
    img: systems/facanha/icons/fireball.svg
    text: "A resposta clássica para inimigos que andam juntos."
    schools: [fire]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "10" }
        do: { type: attack, skill: with, damageType: fire, amount: "1d + PM" }
        to: { type: area, metres: 5 }
  explosao:
    name: Explosão
    img: systems/facanha/icons/explosion-rays.svg
    text: "Um estrondo, uma cratera e nenhuma sutileza."
    schools: [black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10" }
        do: { type: attack, skill: with, amount: "(PM/2)d" }
        to: { type: area, metres: 15 }
      - when: attacking
        do: [{ type: falloff, amount: 1d, metres: 3 }, { type: graze, amount: "2" }]
  inferno-de-gelo:
    name: Inferno de Gelo
    img: systems/facanha/icons/icicles-aura.svg
    text: "Um frio que entra pelas juntas de qualquer couraça, e pode deixar o ferido congelado por um turno."
    schools: [white, water]
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do:
          - { type: attack, skill: with, damageType: cold, defence: noArmour, amount: "2d" }
          - { type: condition, status: paralysed }
        to: targets
        resisted: { type: test }
        until: { type: turns, amount: "1" }
  ferroes-venenosos:
    name: Ferrões Venenosos
    img: systems/facanha/icons/wasp-sting.svg
    text: "Uma nuvem de agulhas, cada uma com a sua gota."
    schools: [black, water]
    rules:
      - when: use
        cost: { type: mana, amount: "3" }
        do:
          - { type: attack, skill: with, damageType: piercing, amount: "2d" }
          - { type: condition, status: poisoned }
        to: targets
        resisted: { type: test, modifier: "-1", threat: poison }
  cura-magica:
    name: Cura Mágica
    img: systems/facanha/icons/health-potion.svg
    text: "Fecha feridas, ou tira do corpo o que não devia estar nele."
    schools: [white]
    rules:
      - name: Cura Mágica
        when: use
        cost: { type: manaRange, least: "2", most: "20" }
        do: { type: heal, amount: "(PM/2)d" }
        to: targets
      - name: "Cura Mágica: purificar"
        when: use
        cost: { type: mana, amount: "4" }
        do: [{ type: lift, status: poisoned }, { type: lift, status: blind }, { type: lift, status: paralysed }]
        to: targets
  cura-total:
    name: Cura Total
    img: systems/facanha/icons/heart-wings.svg
    text: "Nem cicatriz fica."
    schools: [white]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do: healAll
        to: targets
  cegueira:
    name: Cegueira
    img: systems/facanha/icons/sight-disabled.svg
    text: "Para o alvo, alguém apagou o mundo."
    schools: [white, black]
    rules:
      - when: use
        cost: { type: mana, amount: "3" }
        do: { type: condition, status: blind }
        to: targets
        resisted: { type: test }
        until: lifted
  magia-paralisia:
    name: Paralisia
    img: systems/facanha/icons/stoned-skull.svg
    text: "O corpo do alvo deixa de atender a pedidos."
    schools: [white, black]
    rules:
      - when: use
        if: [living, otherAtMost]
        cost: { type: mana, amount: "2", each: target }
        do: { type: condition, status: paralysed }
        to: targets
        resisted: { type: test }
        until: keptOrAttacked
  panico:
    name: Pânico
    img: systems/facanha/icons/screaming.svg
    text: "O alvo lembra de repente que tem de estar em outro lugar."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "2", each: target }
        do: [{ type: condition, status: panicked }, { type: remind, text: "Quem entra em pânico foge." }]
        to: targets
        resisted: { type: test }
        until: kept
  sono:
    name: Sono
    img: systems/facanha/icons/night-sleep.svg
    text: "As pálpebras pesam, e o chão parece um ótimo lugar."
    schools: [spirit]
    rules:
      - when: use
        if: [living, otherAtMost]
        cost: { type: manaSteps, step: 3, most: "24", each: target }
        do: { type: condition, status: asleep }
        to: targets
        resisted: { type: test, modifier: "+1" }
        until: { type: timeOrDamage, amount: "PM/3", unit: hour }
  furia-guerreira:
    name: Fúria Guerreira
    img: systems/facanha/icons/angry-eyes.svg
    text: "Troca o juízo por braço, com juros depois."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do: &fury
          - { type: add, amount: "+1", value: H }
          - { type: add, amount: "+1", value: F }
          - { type: add, amount: "+1", value: PdF }
          - { type: condition, status: furious }
        to: targets
        until: kept
      - name: "Fúria Guerreira: à força"
        when: use
        cost: { type: mana, amount: "2" }
        do: *fury
        to: targets
        resisted: { type: test }
        until: kept
  roubo-de-vida:
    name: Roubo de Vida
    img: systems/facanha/icons/life-tap.svg
    text: "Um fio escuro liga você ao alvo, e só corre num sentido."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "1", each: turn }
        do: { type: drain, amount: 1d, each: turn }
        to: targets
        until: kept
---
folder: Magias
shared:
  type: alpha-spell
  note: "**Interpretação:** não muda número nenhum. Vale o que a mesa fizer dela."
entries:
  deteccao-de-magia:
    name: Detecção de Magia
    img: systems/facanha/icons/third-eye.svg
    text: "O que é encantado passa a brilhar só para você."
    schools: [white, black, water, air, fire, earth, spirit]
    cost: 1
  pequenos-desejos:
    name: Pequenos Desejos
    img: systems/facanha/icons/sparkles.svg
    text: "Truques de salão: acender uma vela, secar uma meia, achar uma moeda atrás da orelha."
    schools: [white, black, water, air, fire, earth, spirit]
    cost: 0
---
folder: Magias do Façanha
shared:
  type: alpha-spell
  note: "Criada para o Façanha: não está no manual."
entries:
  pe-de-vento:
    name: Pé de Vento
    img: systems/facanha/icons/wind-slap.svg
    text: "Uma rajada empurra os seus pelas costas."
    schools: [air]
    rules:
      - when: use
        cost: { type: mana, amount: "2", each: target }
        do: { type: add, amount: "+2", value: dodge }
        to: targets
        until: { type: turns, amount: "3" }
  casca-de-jabuti:
    name: Casca de Jabuti
    img: systems/facanha/icons/turtle-shell.svg
    text: "Lento para cair, difícil de furar."
    schools: [earth]
    rules:
      - when: use
        cost: { type: mana, amount: "3" }
        do: [{ type: add, amount: "+3", value: A }, { type: add, amount: "-1", value: H }]
        to: targets
        until: { type: turns, amount: "3" }
  atoleiro:
    name: Atoleiro
    img: systems/facanha/icons/quicksand.svg
    text: "O chão amolece e cobra pedágio de quem pisa."
    schools: [water, earth]
    rules:
      - when: use
        cost: { type: mana, amount: "4" }
        do: { type: add, amount: "-2", value: combatH }
        to: { type: zone, metres: 5 }
        resisted: { type: test, characteristic: F }
        until: { type: turns, amount: "3" }
  mau-olhado:
    name: Mau-Olhado
    img: systems/facanha/icons/evil-eyes.svg
    text: "Nada dá certo para quem você encarou assim."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "3" }
        do: { type: add, amount: "-1", value: all }
        to: targets
        resisted: { type: test }
        until: fight
  benzedura:
    name: Benzedura
    img: systems/facanha/icons/herbs-bundle.svg
    text: "Um ramo de arruda e meia dúzia de palavras antigas."
    schools: [white]
    rules:
      - when: use
        cost: { type: mana, amount: "3" }
        do: [{ type: add, amount: "+1", value: attack }, { type: add, amount: "+1", value: defence }]
        to: { type: allies, metres: 10 }
        until: { type: turns, amount: "3" }
  fogo-de-boitata:
    name: Fogo de Boitatá
    img: systems/facanha/icons/snake-spiral.svg
    text: "Uma cobra de brasa se enrola no alvo e fica."
    schools: [fire]
    rules:
      - when: use
        cost: { type: mana, amount: "3" }
        do: { type: damage, amount: "2", each: turn }
        to: targets
        resisted: { type: test }
        until: { type: turns, amount: "3" }
  cha-de-sumico:
    name: Chá de Sumiço
    img: systems/facanha/icons/teapot-leaves.svg
    text: "Um gole, e ninguém mais sabe de você."
    schools: [air, spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "4" }
        do: { type: condition, status: invisible }
        to: targets
        until: { type: turnsOrDamage, amount: "3" }
  pororoca:
    name: Pororoca
    img: systems/facanha/icons/big-wave.svg
    text: "O rio inteiro passa por onde não havia rio."
    schools: [water]
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do: { type: attack, skill: with, damageType: crushing, amount: "1d + 3" }
        to: { type: line, metres: 10, width: 4.5 }
  corpo-fechado:
    name: Corpo Fechado
    img: systems/facanha/icons/aura.svg
    text: "Faca entorta, bala desvia, e o que passa chega cansado."
    schools: [white, spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do: { type: multiply, amount: "1/2", value: damageTaken }
        to: targets
        until: { type: turns, amount: "2" }
  busca-pe:
    name: Busca-Pé
    img: systems/facanha/icons/firework-rocket.svg
    text: Um foguetinho teimoso persegue o alvo. Ataque de fogo com PdF 2.
    rules:
      - when: use
        cost: { type: mana, amount: "1" }
        do: { type: attack, skill: with, power: "2", damageType: fire, amount: "1d" }
        to: targets
  trovoada:
    name: Trovoada
    img: systems/facanha/icons/lightning-storm.svg
    text: O tempo fecha só em cima do inimigo. Ataque elétrico com PdF 4.
    rules:
      - when: use
        cost: { type: mana, amount: "3" }
        do: { type: attack, skill: with, power: "4", damageType: electric, amount: "1d" }
        to: targets
  friagem:
    name: Friagem
    img: systems/facanha/icons/ice-spell-cast.svg
    text: Um vento do sul que racha pedra. Ataque de frio com PdF 3.
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do: { type: attack, skill: with, power: "3", damageType: cold, amount: "1d" }
        to: targets
  berrante-do-juizo:
    name: Berrante do Juízo
    img: systems/facanha/icons/hunting-horn.svg
    text: Um toque que sacode os dentes. Ataque sônico com o seu PdF e +3 na FA.
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do: { type: attack, skill: with, power: "PdF", damageType: sonic, amount: "1d+3" }
        to: targets
  sopro-de-mae:
    name: Sopro de Mãe
    img: systems/facanha/icons/healing.svg
    text: "Você assopra, e passa: cura 1d+1 PV."
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do: { type: heal, amount: "1d+1" }
        to: targets
  garrafada:
    name: Garrafada
    img: systems/facanha/icons/heart-bottle.svg
    text: "Amarga que só, mas levanta qualquer um: cura 3d PV."
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do: { type: heal, amount: "3d" }
        to: targets
  ainda-nao-e-hora:
    name: Ainda Não É Hora
    img: systems/facanha/icons/angel-wings.svg
    text: "Você discute com a Morte e ganha: um morto volta com 1d PV."
    rules:
      - when: use
        cost: { type: mana, amount: "30" }
        do: { type: heal, amount: "1d", source: resurrection }
        to: targets
---
folder: Magias do Façanha
shared:
  type: alpha-spell
  note: "**Interpretação:** não muda número nenhum. Vale o que a mesa fizer dela. Criada para o Façanha: não está no manual."
entries:
  luz-de-candeeiro:
    name: Luz de Candeeiro
    img: systems/facanha/icons/old-lantern.svg
    text: Uma chama fria flutua ao seu lado até o fim da cena.
    cost: 1
