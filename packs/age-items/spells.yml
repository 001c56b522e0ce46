folder: Feitiços
shared:
  type: age-spell
  focus: magia-elemental
entries:
  dardo-de-brasa:
    name: Dardo de Brasa
    img: systems/facanha/icons/small-fire.svg
    text: Um tição salta dos seus dedos. É preciso vencer também a Defesa do alvo.
    target: 9
    cost: 1
    range: 20
    againstDefense: true
    rules:
      - when: use
        do: { type: damage, amount: "1d6+1 + Magia", damageType: fire }
        to: targets
  sopro-do-boitata:
    name: Sopro do Boitatá
    img: systems/facanha/icons/fire-breath.svg
    text: Uma serpente de fogo corre pelo chão e envolve os alvos. Quem resiste com Destreza sofre a metade. Cada PM a mais, até 6, soma 1d6.
    target: 13
    cost: 4
    maxCost: 6
    range: 12
    rules:
      - when: use
        do: { type: damage, amount: "2d6 + (PM - 4)d6 + Magia", damageType: fire }
        to: targets
        resisted: { type: test, attribute: dexterity, result: halves }
  corisco:
    name: Corisco
    img: systems/facanha/icons/lightning-branches.svg
    text: Um raio em céu limpo, que não respeita armadura. Quem resiste com Constituição sofre a metade.
    target: 14
    cost: 5
    range: 30
    rules:
      - when: use
        do: { type: damage, amount: "3d6", damageType: lightning, armor: ignores }
        to: targets
        resisted: { type: test, attribute: constitution, result: halves }
  redemoinho:
    name: Redemoinho
    img: systems/facanha/icons/tornado.svg
    text: Um pé de vento levanta poeira, chapéu e gente. Quem não resiste com Força sofre o dano e cai.
    target: 11
    cost: 3
    range: 16
    rules:
      - when: use
        do: [{ type: damage, amount: "1d6" }, { type: condition, status: prone }]
        to: targets
        resisted: { type: test, attribute: strength }
  geada:
    name: Geada
    img: systems/facanha/icons/ice-bolt.svg
    text: O frio da serra entra direto nos ossos, ignorando a RD. É preciso vencer também a Defesa do alvo.
    target: 11
    cost: 2
    range: 16
    againstDefense: true
    rules:
      - when: use
        do: { type: damage, amount: "1d6+2", damageType: cold, armor: ignores }
        to: targets
  vaga-lumes:
    name: Vaga-lumes
    img: systems/facanha/icons/candle-light.svg
    text: Um enxame de luzinhas segue você e clareia dez metros ao redor, enquanto for mantido.
    target: 7
    cost: 1
    action: minor
    upkeep: true
  fogueira-de-sao-joao:
    name: Fogueira de São João
    img: systems/facanha/icons/campfire.svg
    text: "O chão pega fogo de uma vez, com direito a estalo de milho."
    target: 14
    cost: 6
    range: 24
    rules:
      - when: use
        do: { type: damage, amount: "2d6 + Magia", damageType: fire }
        to: { type: area, metres: 4 }
        resisted: { type: test, attribute: dexterity, result: halves }
  ferro-em-brasa:
    name: Ferro em Brasa
    img: systems/facanha/icons/fire-axe.svg
    text: "A arma sai da bainha como se saísse da forja."
    target: 11
    cost: 3
    range: 2
    rules:
      - when: use
        do: { type: extraDamage, amount: "1d6", damageType: fire, with: weapons }
        to: targets
        until: { type: turns, amount: "3" }
  pele-de-pedra:
    name: Pele de Pedra
    img: systems/facanha/icons/stone-block.svg
    text: "Por um tempo, você é mais lajedo que gente."
    target: 12
    cost: 4
    rules:
      - when: use
        do: [{ type: add, amount: "+3", value: reduction }, { type: add, amount: "-2", value: speed }]
        until: { type: turns, amount: "4" }
  chuva-de-caju:
    name: Chuva de Caju Bravo
    img: systems/facanha/icons/acid.svg
    text: "Um sumo que queima a pele e continua queimando."
    target: 13
    cost: 4
    range: 16
    rules:
      - when: use
        do: { type: damage, amount: "1d6", damageType: acid, each: turn }
        to: { type: area, metres: 3 }
        resisted: { type: test, attribute: dexterity }
        until: { type: turns, amount: "2" }
---
folder: Feitiços
shared:
  type: age-spell
  focus: magia-da-vida
entries:
  benzedura:
    name: Benzedura
    img: systems/facanha/icons/healing.svg
    text: Um ramo verde, três palavras, e o corte se fecha. Cada PM a mais, até 4, cura mais 1d6.
    target: 10
    cost: 2
    maxCost: 4
    range: 2
    rules:
      - when: use
        do: { type: heal, amount: "1d6 + (PM - 2)d6 + Magia" }
        to: targets
  chuva-mansa:
    name: Chuva Mansa
    img: systems/facanha/icons/raining.svg
    text: Uma garoa morna cai só sobre quem você escolher e leva a dor embora.
    target: 14
    cost: 6
    range: 10
    rules:
      - when: use
        do: { type: heal, amount: "2d6 + Magia" }
        to: targets
  laco-de-cipo:
    name: Laço de Cipó
    img: systems/facanha/icons/vine-whip.svg
    text: Cipós brotam do chão e puxam os tornozelos. Quem não resiste com Destreza cai.
    target: 10
    cost: 2
    range: 16
    rules:
      - when: use
        do: { type: condition, status: prone }
        to: targets
        resisted: { type: test, attribute: dexterity }
  espinhos-de-mandacaru:
    name: Espinhos de Mandacaru
    img: systems/facanha/icons/cactus.svg
    text: Uma saraivada de espinhos do tamanho de um dedo. É preciso vencer também a Defesa do alvo.
    target: 10
    cost: 2
    range: 16
    againstDefense: true
    rules:
      - when: use
        do: { type: damage, amount: "2d6" }
        to: targets
  lingua-dos-bichos:
    name: Língua dos Bichos
    img: systems/facanha/icons/parrot-head.svg
    text: Enquanto mantiver o feitiço, você conversa com os animais. Nem todos têm assunto.
    target: 9
    cost: 2
    upkeep: true
  bencao-de-madrinha:
    name: Bênção de Madrinha
    img: systems/facanha/icons/prayer.svg
    text: "Quem sai de casa abençoado erra menos."
    target: 11
    cost: 3
    rules:
      - when: use
        do: { type: add, amount: "+1", value: attack }
        to: { type: allies, metres: 10 }
        until: { type: turns, amount: "3" }
  seiva-viva:
    name: Seiva Viva
    img: systems/facanha/icons/sprout.svg
    text: "A ferida fecha no tempo das plantas, só que depressa."
    target: 12
    cost: 4
    range: 2
    rules:
      - when: use
        do: { type: heal, amount: "3", each: turn }
        to: targets
        until: { type: turns, amount: "4" }
  luz-do-meio-dia:
    name: Luz do Meio-Dia
    img: systems/facanha/icons/sunbeams.svg
    text: "O sol a pino desce onde você mandar. O que é da noite não gosta."
    target: 13
    cost: 5
    range: 20
    rules:
      - when: use
        do: [{ type: damage, amount: "2d6", damageType: holy }, { type: condition, status: blind }]
        to: { type: area, metres: 3 }
        resisted: { type: test, attribute: perception, result: halves }
        until: { type: turns, amount: "1" }
  capa-de-orvalho:
    name: Capa de Orvalho
    img: systems/facanha/icons/dew.svg
    text: "Uma umidade de madrugada que fogo nenhum seca."
    target: 10
    cost: 2
    range: 2
    rules:
      - when: use
        do: { type: affinity, how: resistant, damageTypes: [fire, acid] }
        to: targets
        until: { type: time, amount: "10", unit: minute }
---
folder: Feitiços
shared:
  type: age-spell
  focus: magia-das-sombras
entries:
  quebranto:
    name: Quebranto
    img: systems/facanha/icons/evil-eyes.svg
    text: Um olhar atravessado murcha o alvo por dentro, ignorando a RD. Quem resiste com Vontade nada sofre.
    target: 11
    cost: 3
    range: 12
    rules:
      - when: use
        do: { type: damage, amount: "2d6", damageType: shadow, armor: ignores }
        to: targets
        resisted: { type: test, attribute: willpower }
  acalanto:
    name: Acalanto
    img: systems/facanha/icons/night-sleep.svg
    text: Uma cantiga que pesa nas pálpebras. Quem não resiste com Vontade fica inconsciente até ser sacudido.
    target: 14
    cost: 5
    range: 10
    rules:
      - when: use
        do: { type: condition, status: unconscious }
        to: targets
        resisted: { type: test, attribute: willpower }
  breu:
    name: Breu
    img: systems/facanha/icons/sight-disabled.svg
    text: A noite gruda nos olhos do alvo. Quem não resiste com Percepção fica cego enquanto você mantiver o feitiço.
    target: 12
    cost: 3
    range: 16
    upkeep: true
    rules:
      - when: use
        do: { type: condition, status: blind }
        to: targets
        resisted: { type: test, attribute: perception }
        until: kept
  manto-de-neblina:
    name: Manto de Neblina
    img: systems/facanha/icons/invisible.svg
    text: Quem você tocar se desfaz em cerração e fica invisível enquanto o feitiço for mantido.
    target: 13
    cost: 4
    range: 2
    upkeep: true
    rules:
      - when: use
        do: { type: condition, status: invisible }
        to: targets
        until: kept
  peconha:
    name: Peçonha
    img: systems/facanha/icons/snake-tongue.svg
    text: "Você diz o nome do alvo como quem cospe."
    target: 12
    cost: 3
    range: 12
    rules:
      - when: use
        do:
          - { type: damage, amount: "2", damageType: poison, armor: ignores, each: turn }
          - { type: condition, status: poisoned }
        to: targets
        resisted: { type: test, attribute: constitution }
        until: { type: turns, amount: "4" }
  assombro:
    name: Assombro
    img: systems/facanha/icons/haunting.svg
    text: "Cada inimigo vê, de canto de olho, aquilo de que tem medo."
    target: 13
    cost: 4
    rules:
      - when: use
        do: { type: add, amount: "-2", value: attack }
        to: { type: foes, metres: 8 }
        resisted: { type: test, attribute: willpower }
        until: { type: turns, amount: "2" }
  urucubaca:
    name: Urucubaca
    img: systems/facanha/icons/voodoo-doll.svg
    text: "Enquanto você segurar o nó, nada dá certo para o alvo."
    target: 12
    cost: 3
    range: 16
    upkeep: true
    rules:
      - when: use
        do: [{ type: add, amount: "-1", value: test }, { type: add, amount: "-1", value: defense }]
        to: targets
        resisted: { type: test, attribute: willpower }
        until: kept
