folder: Perigos
shared:
  type: alpha-hazard
entries:
  dardos-na-parede:
    name: Dardos na Parede
    img: systems/facanha/icons/dart.svg
    text: Uma laje solta dispara dardos untados. Só quem é atingido precisa resistir ao veneno.
    sign: A parede é toda furadinha, e uma laje do piso está mais alta que as outras.
    notice: { test: skill, skill: "Investigação, Crime, Armadilhas", difficulty: average }
    disarm: { test: skill, skill: "Crime, Máquinas, Armadilhas", difficulty: average }
    rules:
      - when: use
        do: { type: impact, amount: 1d6+2, damageType: piercing }
        resisted: { type: trap, degree: -1 }
      - when: { type: use, whom: caught }
        do: { type: condition, status: poisoned }
        until: { type: turns, amount: "3" }
        resisted: { type: test, characteristic: R, threat: poison }
  alcapao:
    name: Alçapão
    img: systems/facanha/icons/trap-mask.svg
    text: Todo vilão tem um diante da mesa. Deixe de fora quem estiver voando.
    sign: O tapete não esconde direito um par de dobradiças.
    notice: { test: H, modifier: -2 }
    disarm: { test: skill, skill: "Máquinas, Crime, Armadilhas", difficulty: easy }
    rules:
      - when: use
        do: { type: fall, metres: 20 }
        resisted: trap
  beira-do-abismo:
    name: Beira do Abismo
    img: systems/facanha/icons/falling.svg
    text: Serve para qualquer queda, com 1d para cada 10 m. Deixe de fora quem estiver voando. Um amigo pode tentar segurar quem cai.
    sign: A trilha vira um degrau de um palmo, com o vento puxando para fora.
    rules:
      - when: use
        do: { type: fall, metres: 30 }
        resisted: { type: skill, skill: "Esporte, Sobrevivência, Alpinismo", difficulty: easy }
  bebedouro-batizado:
    name: Bebedouro Batizado
    img: systems/facanha/icons/well.svg
    text: Alguém quer a equipe fora do torneio. Ponha em jogo só para quem for beber.
    sign: A água tem cheiro de amêndoa e deixa um anel roxo no copo.
    notice: { test: skill, skill: "Sobrevivência, Medicina, Ciência", difficulty: average }
    rules:
      - when: use
        do: [{ type: damage, amount: 1d6 }, { type: condition, status: exhausted }]
        until: { type: time, amount: "1", unit: hour }
        resisted: { type: test, characteristic: R, threat: poison }
  pedra-rolante:
    name: Pedra Rolante
    img: systems/facanha/icons/stone-sphere.svg
    text: Solta-se quando o tesouro sai do pedestal. Um peso igual no lugar engana o mecanismo.
    sign: O corredor é redondo e polido demais, e o pedestal afunda um dedo sob o peso.
    notice: { test: skill, skill: "Investigação, Ciência, Armadilhas", difficulty: average }
    disarm: { test: H, modifier: -2 }
    rules:
      - when: use
        do: { type: impact, amount: 3d6, damageType: crushing }
        resisted: { type: trap, degree: -1, result: halves }
  grade-de-laser:
    name: Grade de Laser
    img: systems/facanha/icons/laser-warning.svg
    text: Está à vista de todos. Ou alguém desliga o painel, ou todos passam se contorcendo.
    sign: Feixes vermelhos varrem o corredor. Um painel pisca ao lado da porta.
    disarm: { test: skill, skill: "Máquinas, Computação, Eletrônica", difficulty: hard }
    rules:
      - when: use
        do:
          - { type: impact, amount: 2d6, damageType: fire }
          - { type: remind, text: O alarme toca. }
        resisted: { type: trap, degree: -2 }
  piso-eletrificado:
    name: Piso Eletrificado
    img: systems/facanha/icons/lightning-arc.svg
    text: Um cabo partido caiu na poça. Não há como se esquivar do chão, mas dá para aguentar o tranco.
    sign: A poça zumbe, e há um rato duro na beirada.
    notice: { test: H, modifier: -1 }
    disarm: { test: skill, skill: "Máquinas, Eletrônica", difficulty: easy }
    rules:
      - when: use
        do: { type: impact, amount: 2d6, damageType: electric }
      - when: use
        do: { type: condition, status: paralysed }
        until: { type: turns, amount: "1" }
        resisted: { type: test, characteristic: R }
  gas-do-sono:
    name: Gás do Sono
    img: systems/facanha/icons/poison-gas.svg
    text: O jeito clássico de levar os heróis até a cela. Não faz nada a quem não respira.
    sign: A porta tem borracha nas frestas, e algo chia no duto de ar.
    notice: { test: H, modifier: -2 }
    disarm: { test: skill, skill: "Máquinas, Ciência, Armadilhas", difficulty: average }
    rules:
      - when: use
        if: breathes
        do: { type: condition, status: asleep }
        until: { type: timeOrDamage, amount: "10", unit: minute }
        resisted: { type: test, characteristic: R, modifier: "-1", threat: poison }
  teia-gigante:
    name: Teia Gigante
    img: systems/facanha/icons/spider-web.svg
    text: Fios grossos como corda, quase invisíveis no escuro. A dona sente cada puxão.
    sign: Uma folha está parada no ar, bem no meio do caminho.
    notice: { test: skill, skill: "Sobrevivência, Animais", difficulty: average }
    rules:
      - when: use
        do: [{ type: condition, status: defenceless }, { type: escape, characteristic: F, modifier: "0" }]
        until: lifted
        resisted: trap
  selo-explosivo:
    name: Selo Explosivo
    img: systems/facanha/icons/fire-ring.svg
    text: Um papel de encantamento colado na porta. O clarão é mágico, mas o fogo é fogo mesmo.
    sign: Os traços de tinta no papel estão ficando vermelhos.
    notice: { test: skill, skill: "Ciência, Ciências Proibidas, Investigação", difficulty: average }
    disarm: { test: H, modifier: -2 }
    rules:
      - when: use
        do: { type: impact, amount: 2d6+2, damageType: fire }
        resisted: { type: trap, result: halves }
      - when: { type: use, whom: caught }
        do: { type: condition, status: blind }
        until: { type: turns, amount: "2" }
        resisted: { type: test, characteristic: R, threat: spell }
