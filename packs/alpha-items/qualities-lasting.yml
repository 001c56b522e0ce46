folder: Qualidades de criatura
shared:
  type: alpha-advantage
  cost: 0
  reserved: true
entries:
  ataque-lamacento:
    name: Ataque Lamacento
    img: systems/facanha/icons/gooey-impact.svg
    text: "O golpe deixa uma crosta pesada: a vítima age ou se move, nunca os dois no mesmo turno. Não confirmada: os números vêm de uma só fonte."
    rules:
      - when: hit
        cost: { type: mana, amount: "3" }
        do: { type: condition, status: slowed }
        to: other
        until: { type: turns, amount: "1 + 1d" }
  calor-dissolvente:
    name: Calor Dissolvente
    img: systems/facanha/icons/melting-metal.svg
    text: "Onde ela acerta, a couraça escorre como cera."
    rules:
      - when: hit
        cost: { type: mana, amount: "3" }
        do: { type: sap, which: [A], course: returns }
        to: other
  conexao-sombria:
    name: Conexão Sombria
    img: systems/facanha/icons/evil-moon.svg
    text: "A Magia Negra a reconhece como parente, e pega leve. Não confirmada: os números vêm de uma só fonte."
    rules:
      - when: defending
        if: { type: againstSchool, schools: [black] }
        do: { type: multiply, amount: "1/10", value: damageTaken }
      - when: testing
        if: { type: againstSchool, schools: [black] }
        do: { type: add, amount: "+3", value: test }
  engolir:
    name: Engolir
    img: systems/facanha/icons/swallow.svg
    text: "A presa vai inteira goela abaixo, onde o ácido (dano químico) faz o resto. Cada criatura tem os seus números: mude-os na regra."
    rules:
      - when: use
        cost: { type: action, kind: minor }
        do:
          - { type: condition, status: defenceless }
          - { type: damage, amount: 2d, each: turn, damageType: chemical }
        to: targets
        resisted: { type: contest, characteristic: F }
        until: { type: keptOrHurt, damage: 5 }
  escolhido-dos-deuses:
    name: Escolhido dos Deuses
    img: systems/facanha/icons/sunbeams.svg
    text: "Alguém lá em cima tem um favorito. É uma vantagem única que se soma a outra. Traz ainda dois dons, que o Narrador escolhe, e um Patrono a partir da escala Sugoi."
    cost: 3
    rules:
      - do: { type: kind, kinds: youkai }
      - do: { type: grantChoice, count: 1, items: [dom-f, dom-h, dom-r, dom-a, dom-pdf] }
  febre-do-carnical:
    name: Febre do Carniçal
    img: systems/facanha/icons/virus.svg
    text: "A mordida fecha depressa; o que vai dentro dela, não. Sem cura, a febre mata: o Narrador diz quando, depois que a R chega a 0."
    rules:
      - when: hit
        if: { type: otherStatus, status: diseased, not: true }
        cost: { type: mana, amount: "3" }
        do: { type: sap, which: [F, R], course: worsens }
        to: other
        resisted: { type: test, threat: disease }
  implemento:
    name: Implemento
    img: systems/facanha/icons/lungs.svg
    text: "A criatura sufoca com um órgão ou apetrecho próprio. Para o Narrador, essa Asfixia não conta como magia."
    rules:
      - do:
          - { type: grant, items: [asfixia] }
          - { type: innate, items: [asfixia], price: half }
---
folder: Qualidades de criatura
shared:
  type: alpha-kit
  cost: 0
  reserved: true
  note: "Um kit visto em criaturas. As suas exigências não constam da fonte, e por isso quem o dá é o Narrador."
entries:
  senhor-do-elemento:
    name: Senhor do Elemento
    img: systems/facanha/icons/fire-silhouette.svg
    text: "Mais elemento do que gente. Vem pronto para o fogo: troque o tipo de dano nas regras.\nVive sob a primeira forma de Corpo Elemental. Duas magias lançadas numa só ação custam a metade da soma: ajuste os PM ao lançar."
    rules:
      - name: Uno com o Elemento
        do: { type: protection, effect: invulnerability, damageTypes: [fire] }
      - name: Energia Natural
        when: damaged
        if: [{ type: damageType, damageTypes: [fire] }, { type: damageType, damageTypes: [magic] }]
        do:
          - { type: heal, amount: dano }
          - { type: mana, amount: dano }
      - name: Caminhos Secundários
        if: { type: switch, label: duas magias numa só ação }
        do: { type: action, amount: "1" }
  telepata:
    name: Telepata
    img: systems/facanha/icons/psychic-waves.svg
    text: "Lê mentes como quem lê placas. Contra uma R maior que a sua H, precisa de um teste de H+1. Combine com o Narrador as três magias mentais que custam metade."
    rules:
      - do: { type: grant, items: [telepatia] }
      - name: Magias mentais
        when: paying
        if: { type: switch, label: uma das três magias mentais }
        do: { type: multiply, amount: "1/2", value: spellCost }
      - name: "Derrubar defesas mentais"
        when: use
        cost: [{ type: mana, amount: "5" }, { type: action, kind: minor }]
        do:
          - { type: end, names: "Armadura Espiritual, Contra-Ataque Mental" }
          - { type: remind, text: "O alvo perde as suas defesas mentais." }
        to: targets
