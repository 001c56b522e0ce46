folder: Magias
shared:
  type: alpha-spell
entries:
  busca-pe:
    name: Busca-Pé
    img: systems/facanha/icons/firework-rocket.svg
    text: Um foguetinho teimoso persegue o alvo. Ataque de fogo com PdF 2.
    cost: 1
    effect: attack
    attack: { power: 2, damageType: fire }
  trovoada:
    name: Trovoada
    img: systems/facanha/icons/lightning-storm.svg
    text: O tempo fecha só em cima do inimigo. Ataque elétrico com PdF 4.
    cost: 3
    effect: attack
    attack: { power: 4, damageType: electric }
  friagem:
    name: Friagem
    img: systems/facanha/icons/ice-spell-cast.svg
    text: Um vento do sul que racha pedra. Ataque de frio com PdF 3.
    cost: 2
    effect: attack
    attack: { power: 3, damageType: cold }
  berrante-do-juizo:
    name: Berrante do Juízo
    img: systems/facanha/icons/hunting-horn.svg
    text: Um toque que sacode os dentes. Ataque sônico com o seu PdF e +3 na FA.
    cost: 2
    effect: attack
    attack: { bonus: 3, damageType: sonic }
  sopro-de-mae:
    name: Sopro de Mãe
    img: systems/facanha/icons/healing.svg
    text: "Você assopra, e passa: cura 1d+1 PV."
    cost: 2
    effect: healing
    healing: { dice: 1, bonus: 1 }
  garrafada:
    name: Garrafada
    img: systems/facanha/icons/heart-bottle.svg
    text: "Amarga que só, mas levanta qualquer um: cura 3d PV."
    cost: 5
    effect: healing
    healing: { dice: 3 }
  ainda-nao-e-hora:
    name: Ainda Não É Hora
    img: systems/facanha/icons/angel-wings.svg
    text: "Você discute com a Morte e ganha: um morto volta com 1d PV."
    cost: 30
    effect: healing
    healing: { dice: 1, revives: true }
  luz-de-candeeiro:
    name: Luz de Candeeiro
    img: systems/facanha/icons/old-lantern.svg
    text: Uma chama fria flutua ao seu lado até o fim da cena.
    cost: 1
