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
    effect: damage
    parts: [{ formula: 1d6+1 }]
    addMagic: true
    againstDefense: true
  sopro-do-boitata:
    name: Sopro do Boitatá
    img: systems/facanha/icons/fire-breath.svg
    text: Uma serpente de fogo corre pelo chão e envolve os alvos. Quem resiste com Destreza sofre a metade. Cada PM a mais, até 6, soma 1d6.
    target: 13
    cost: 4
    maxCost: 6
    perMana: 1d6
    range: 12
    effect: damage
    parts: [{ formula: 2d6 }]
    addMagic: true
    resist: dexterity
    resisted: half
  corisco:
    name: Corisco
    img: systems/facanha/icons/lightning-branches.svg
    text: Um raio em céu limpo, que não respeita armadura. Quem resiste com Constituição sofre a metade.
    target: 14
    cost: 5
    range: 30
    effect: damage
    parts: [{ formula: 3d6, penetrating: true }]
    resist: constitution
    resisted: half
  redemoinho:
    name: Redemoinho
    img: systems/facanha/icons/tornado.svg
    text: Um pé de vento levanta poeira, chapéu e gente. Quem não resiste com Força sofre o dano e cai.
    target: 11
    cost: 3
    range: 16
    effect: damage
    parts: [{ formula: 1d6 }]
    resist: strength
    resisted: none
    condition: prone
  geada:
    name: Geada
    img: systems/facanha/icons/ice-bolt.svg
    text: O frio da serra entra direto nos ossos, ignorando a RD. É preciso vencer também a Defesa do alvo.
    target: 11
    cost: 2
    range: 16
    effect: damage
    parts: [{ formula: 1d6+2, penetrating: true }]
    againstDefense: true
  vaga-lumes:
    name: Vaga-lumes
    img: systems/facanha/icons/candle-light.svg
    text: Um enxame de luzinhas segue você e clareia dez metros ao redor, enquanto for mantido.
    target: 7
    cost: 1
    action: minor
    upkeep: true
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
    perMana: 1d6
    range: 2
    effect: healing
    parts: [{ formula: 1d6 }]
    addMagic: true
  chuva-mansa:
    name: Chuva Mansa
    img: systems/facanha/icons/raining.svg
    text: Uma garoa morna cai só sobre quem você escolher e leva a dor embora.
    target: 14
    cost: 6
    range: 10
    effect: healing
    parts: [{ formula: 2d6 }]
    addMagic: true
  laco-de-cipo:
    name: Laço de Cipó
    img: systems/facanha/icons/vine-whip.svg
    text: Cipós brotam do chão e puxam os tornozelos. Quem não resiste com Destreza cai.
    target: 10
    cost: 2
    range: 16
    resist: dexterity
    resisted: none
    condition: prone
  espinhos-de-mandacaru:
    name: Espinhos de Mandacaru
    img: systems/facanha/icons/cactus.svg
    text: Uma saraivada de espinhos do tamanho de um dedo. É preciso vencer também a Defesa do alvo.
    target: 10
    cost: 2
    range: 16
    effect: damage
    parts: [{ formula: 2d6 }]
    againstDefense: true
  lingua-dos-bichos:
    name: Língua dos Bichos
    img: systems/facanha/icons/parrot-head.svg
    text: Enquanto mantiver o feitiço, você conversa com os animais. Nem todos têm assunto.
    target: 9
    cost: 2
    upkeep: true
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
    effect: damage
    parts: [{ formula: 2d6, penetrating: true }]
    resist: willpower
    resisted: none
  acalanto:
    name: Acalanto
    img: systems/facanha/icons/night-sleep.svg
    text: Uma cantiga que pesa nas pálpebras. Quem não resiste com Vontade fica inconsciente até ser sacudido.
    target: 14
    cost: 5
    range: 10
    resist: willpower
    resisted: none
    condition: unconscious
  breu:
    name: Breu
    img: systems/facanha/icons/sight-disabled.svg
    text: A noite gruda nos olhos do alvo. Quem não resiste com Percepção fica cego enquanto você mantiver o feitiço.
    target: 12
    cost: 3
    range: 16
    resist: perception
    resisted: none
    condition: blind
    upkeep: true
  manto-de-neblina:
    name: Manto de Neblina
    img: systems/facanha/icons/invisible.svg
    text: Quem você tocar se desfaz em cerração e fica invisível enquanto o feitiço for mantido.
    target: 13
    cost: 4
    range: 2
    condition: invisible
    upkeep: true
