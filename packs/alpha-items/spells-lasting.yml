folder: Magias
shared:
  type: alpha-spell
entries:
  armadura-espiritual:
    name: Armadura Espiritual
    img: systems/facanha/icons/brain.svg
    text: "A sua mente fecha as janelas. Telepatia também não entra."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do: { type: ward, schools: [spirit] }
        until: kept
  ataque-vorpal:
    name: Ataque Vorpal
    img: systems/facanha/icons/decapitation.svg
    text: "A arma do alvo passa a procurar pescoços."
    schools: [white, air]
    rules:
      - when: use
        cost: { type: mana, amount: "1", each: turn }
        do: carry
        to: targets
        until: kept
      - when: hit
        if: [carried, critical]
        do: slay
        to: other
        resisted: { type: test, characteristic: A, threat: other }
  barreira-mistica:
    name: Barreira Mística
    img: systems/facanha/icons/magic-shield.svg
    text: "Um escudo que só os feitiços percebem. Não se soma a Proteção Mágica."
    schools: [white]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5", each: turn }
        do:
          - carry
          - { type: end, names: "Proteção Mágica" }
        until: kept
      - when: defending
        if: [carried, { type: damageType, damageTypes: [magic] }]
        do: { type: add, amount: "2*PM", value: armour }
  contra-ataque-mental:
    name: Contra-Ataque Mental
    img: systems/facanha/icons/psychic-waves.svg
    text: "Como Armadura Espiritual, só que a porta morde. Use o revide em quem tentar uma magia de Espírito ou Telepatia contra você."
    schools: [spirit]
    rules:
      - name: "Contra-Ataque Mental"
        when: use
        cost: { type: mana, amount: "10" }
        do: { type: ward, schools: [spirit] }
        until: kept
      - name: "Contra-Ataque Mental: revide"
        when: use
        if: active
        do:
          - { type: damage, amount: 1d }
          - { type: remind, text: "Quem chega assim a 0 PV fica em coma." }
        to: targets
        resisted: { type: test }
  criar-vento:
    name: Criar Vento
    img: systems/facanha/icons/windy-stripes.svg
    text: "Uma ventania se põe entre você e uma criatura, que não consegue se aproximar."
    schools: [air]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5", each: turn }
        do:
          - carry
          - { type: remind, text: "Não consegue se aproximar de quem lançou a magia." }
        to: targets
        until: kept
      - when: attacking
        if: [carried, giver]
        do: { type: add, amount: "PM", value: defence }
        to: other
  desvio-de-disparos:
    name: Desvio de Disparos
    img: systems/facanha/icons/divert.svg
    text: "Flechas e balas comuns mudam de ideia no último palmo. Não confirmada: os números vêm de uma só fonte."
    schools: [white, air]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5" }
        do: carry
        until: kept
      - when: defending
        if: [carried, ranged, { type: damageType, damageTypes: [magic], not: true }]
        do: { type: add, amount: "-PM", value: attack }
        to: other
  furtividade-de-hyninn:
    name: A Furtividade de Hyninn
    img: systems/facanha/icons/tread.svg
    text: "Os passos do alvo pedem licença ao assoalho. Mesmo sem a perícia, ele pode tentar tarefas difíceis de Furtividade."
    schools: [white, black]
    rules:
      - when: use
        cost: { type: mana, amount: "1" }
        do: carry
        to: targets
        until: kept
      - when: testing
        if: [carried, { type: skill, skills: Furtividade }]
        do: { type: add, amount: "+2", value: test }
  gagueira-de-raviollius:
    name: A Gagueira de Raviollius
    img: systems/facanha/icons/conversation.svg
    text: "As palavras do alvo tropeçam umas nas outras, e nenhuma perícia falada funciona. Se ele resistir, quem gagueja é você."
    schools: [white, water, air]
    rules:
      - name: "A Gagueira de Raviollius"
        when: use
        cost: { type: mana, amount: "2" }
        do: { type: falters, characteristic: H }
        to: targets
        resisted: { type: test }
        until: kept
      - name: "Gagueira: o alvo resistiu"
        when: use
        do: { type: falters, characteristic: H }
        until: kept
  imagem-turva:
    name: Imagem Turva
    img: systems/facanha/icons/shadow-follower.svg
    text: "O contorno do alvo treme como estrada quente, e só sentidos especiais o acham direito."
    schools: [white, black]
    rules:
      - when: use
        cost: { type: mana, amount: "3" }
        do: carry
        to: targets
        until: kept
      - when: defending
        if: [carried, { type: keen, not: true }]
        do: { type: add, amount: "-1", value: attackH }
        to: other
      - when: attacking
        if: [carried, { type: keen, not: true }]
        do: { type: add, amount: "-1", value: defenceH }
        to: other
  impulso:
    name: Impulso
    img: systems/facanha/icons/run.svg
    text: "O alvo passa a agir primeiro e pensar depois."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do:
          - { type: add, amount: "+1", value: initiative }
          - { type: add, amount: "-1", value: A }
          - carry
        to: targets
        resisted: { type: test }
        until: kept
      - when: testing
        if: [carried, { type: characteristic, characteristic: R }]
        do: { type: add, amount: "-1", value: test }
  permanencia:
    name: Permanência
    img: systems/facanha/icons/infinity.svg
    text: "Você deixa um pedaço de si amarrado a uma magia sustentada, e ela segue sozinha. Custa metade dos PM dela, arredondada para cima. Um corpo aguenta até R delas."
    schools: [earth]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5", each: forGood }
        do: { type: perpetuate, amount: "2*PM" }
        to: targets
  poder-telepatico:
    name: Poder Telepático
    img: systems/facanha/icons/telepathy.svg
    text: "Enquanto durar, você tem Telepatia."
    schools: [spirit]
    rules:
      - name: "Poder Telepático"
        when: use
        cost: { type: mana, amount: "5" }
        do: carry
        until: kept
      - name: "Ler os movimentos"
        when: use
        if: carried
        cost: { type: mana, amount: "2" }
        do: { type: add, amount: "+1", value: initiative }
        until: fight
      - when: defending
        if: [carried, active, otherAtMost]
        do: { type: add, amount: "+1", value: dodge }
      - name: Ler intenções
        when: testing
        if: [carried, skill]
        cost: { type: mana, amount: "2" }
        do: { type: add, amount: "+2", value: test }
  recuperacao:
    name: Recuperação
    img: systems/facanha/icons/heart-plus.svg
    text: "O corpo do alvo paga o conserto com a própria magia."
    schools: [white]
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do: { type: convert, amount: 1d }
        to: targets
  recuperacao-natural:
    name: Recuperação Natural
    img: systems/facanha/icons/regeneration.svg
    text: "Como Recuperação, um pouco a cada turno. Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do: { type: convert, amount: 1d, each: turn }
        to: targets
        until: kept
  ressurreicao:
    name: Ressurreição
    img: systems/facanha/icons/ankh.svg
    text: "Você chama de volta quem morreu, que acorda com 1 PV se tiver forças para atender. Um morto-vivo que ouve o chamado se desfaz. Exige Clericato."
    schools: [white]
    rules:
      - name: "Ressurreição"
        when: use
        if: [{ type: undead, not: true }, { type: otherHealth, percent: 0 }]
        cost: { type: mana, amount: "1", each: forGood }
        do: { type: heal, amount: "1", source: resurrection }
        to: targets
        resisted: { type: passes, modifier: "+2" }
      - name: "Ressurreição: num morto-vivo"
        when: use
        if: undead
        cost: { type: mana, amount: "1", each: forGood }
        do: slay
        to: targets
        resisted: { type: test, modifier: "-2" }
  retribuicao-de-wynna:
    name: A Retribuição de Wynna
    img: systems/facanha/icons/mirror-mirror.svg
    text: "Toda magia endereçada a você volta ao remetente."
    schools: [white]
    rules:
      - when: use
        cost: { type: mana, amount: "4", each: turn }
        do: { type: ward, how: reflects, schools: [white, black, water, air, fire, earth, spirit] }
        until: kept
  roubo-de-magia:
    name: Roubo de Magia
    img: systems/facanha/icons/magic-palm.svg
    text: "Enquanto a sua mão estiver no alvo, a magia dele escorre para você."
    schools: [black]
    rules:
      - when: use
        do: { type: siphon, amount: "2", each: turn }
        to: targets
        until: kept
