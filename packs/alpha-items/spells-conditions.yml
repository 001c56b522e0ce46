folder: Magias
shared:
  type: alpha-spell
entries:
  amor-incontestavel:
    name: O Amor Incontestável de Raviollius
    img: systems/facanha/icons/chained-heart.svg
    text: "O alvo perde o juízo pela primeira criatura que vir, até alguém atacá-lo. Um inimigo resiste com +1, e um amigo com −1. A regra supõe que essa criatura é você; se for outra, o Narrador libera os ataques contra você."
    schools: [white, spirit]
    rules:
      - name: "Amor Incontestável"
        when: use
        cost: { type: mana, amount: "2" }
        do:
          - { type: condition, status: charmed }
          - { type: remind, text: "Apaixona-se pela primeira criatura que vir." }
        to: targets
        resisted: { type: test }
        until: keptOrAttacked
      - name: "Amor Incontestável: num inimigo"
        when: use
        cost: { type: mana, amount: "2" }
        do:
          - { type: condition, status: charmed }
          - { type: remind, text: "Apaixona-se pela primeira criatura que vir." }
        to: targets
        resisted: { type: test, modifier: "+1" }
        until: keptOrAttacked
      - name: "Amor Incontestável: num amigo"
        when: use
        cost: { type: mana, amount: "2" }
        do:
          - { type: condition, status: charmed }
          - { type: remind, text: "Apaixona-se pela primeira criatura que vir." }
        to: targets
        resisted: { type: test, modifier: "-1" }
        until: keptOrAttacked
  asfixia:
    name: Asfixia
    img: systems/facanha/icons/drowning.svg
    text: "O ar se recusa a entrar. O fôlego do alvo dura R turnos; depois, vai-se 1 PV por turno, até a morte."
    schools: [black, air]
    rules:
      - when: use
        if: breathes
        cost: { type: mana, amount: "2" }
        do: { type: condition, status: suffocating }
        to: targets
        resisted: { type: test }
        until: kept
  canto-da-sereia:
    name: O Canto da Sereia
    img: systems/facanha/icons/mermaid.svg
    text: "Uma melodia que chega a 50 m e faz qualquer pedido parecer boa ideia."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "2", each: target }
        do:
          - { type: condition, status: charmed }
          - { type: remind, text: "Aceita sugestões que não lhe façam mal." }
        to: targets
        resisted: { type: test, modifier: "+1" }
        until: keptOrAttacked
  coma:
    name: Coma
    img: systems/facanha/icons/coma.svg
    text: "Um toque apaga o alvo e guarda o corpo como está, sem fome nem idade. Só Acordar, um Cancelamento ou Desejo o trazem de volta."
    schools: [black]
    rules:
      - when: use
        if: otherAtMost
        cost: { type: mana, amount: "20" }
        do: { type: condition, status: coma }
        to: targets
        resisted: { type: test, modifier: "-1" }
        until: lifted
  comando-de-khalmyr:
    name: Comando de Khalmyr
    img: systems/facanha/icons/gavel.svg
    text: "Uma palavra só, dita com voz de juiz, vale por um turno."
    schools: [spirit]
    rules:
      - name: "Comando de Khalmyr: caia"
        when: use
        cost: { type: mana, amount: "4" }
        do: { type: condition, status: prone }
        to: targets
        resisted: { type: test, modifier: "-1" }
        until: { type: turns, amount: "1" }
      - name: "Comando de Khalmyr: largue"
        when: use
        cost: { type: mana, amount: "4" }
        do: { type: condition, status: disarmed }
        to: targets
        resisted: { type: test, modifier: "-1" }
        until: { type: turns, amount: "1" }
      - name: "Comando de Khalmyr: venha, fuja ou pare"
        when: use
        cost: { type: mana, amount: "4" }
        do: { type: remind, text: "Gasta o turno cumprindo a ordem." }
        to: targets
        resisted: { type: test, modifier: "-1" }
        until: { type: turns, amount: "1" }
  controle-de-mortos-vivos:
    name: Controle de Mortos-Vivos
    img: systems/facanha/icons/skull-staff.svg
    text: "Os mortos de vontade mais fraca que a sua passam a ter um novo patrão. Não confirmada: os números vêm de uma só fonte."
    schools: [black]
    rules:
      - when: use
        if: [undead, { type: otherAtMost, characteristic: R, amount: "H - 1" }]
        cost: { type: mana, amount: "2", each: target }
        do:
          - { type: condition, status: charmed }
          - { type: remind, text: "Obedece a quem lançou a magia." }
        to: targets
        resisted: { type: test }
        until: lifted
  dominacao-total:
    name: Dominação Total
    img: systems/facanha/icons/brain-tentacle.svg
    text: "Não sobra no alvo vontade que não seja a sua. Exige as três escolas: Branca, Elemental e Negra."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "40" }
        do:
          - { type: condition, status: charmed }
          - { type: remind, text: "Cumpre qualquer ordem de quem lançou a magia." }
        to: targets
        resisted: { type: test, modifier: "-3" }
        until: lifted
  esconjuro-de-mortos-vivos:
    name: Esconjuro de Mortos-Vivos
    img: systems/facanha/icons/holy-symbol.svg
    text: "Você ergue o símbolo da sua fé, e o que já devia estar enterrado foge para não voltar. Quanto mais a sua H passa da R do alvo, pior para ele. Exige Clericato."
    schools: [white, spirit]
    rules:
      - when: use
        if: [undead, otherAtMost]
        cost: { type: mana, amount: "1", each: target }
        do:
          - { type: condition, status: panicked }
          - { type: remind, text: "Foge, e não volta mais." }
        to: targets
        resisted: { type: outmatched, amount: H, gap: 4 }
        until: lifted
  fascinacao:
    name: Fascinação
    img: systems/facanha/icons/mona-lisa.svg
    text: "Você encanta uma obra de arte, e quem a vê não consegue mais olhar para outra coisa. Uma sacudida também desfaz o transe."
    schools: [white, spirit]
    rules:
      - name: "Fascinação"
        when: use
        cost: { type: mana, amount: "10" }
        do: { type: remind, text: "Há uma obra encantada: use “quem olha” em cada um que a vir." }
        until: lifted
      - name: "Fascinação: quem olha"
        when: use
        if: [active, living, { type: otherAtMost, characteristic: R, amount: "2" }]
        do: { type: condition, status: paralysed }
        to: targets
        resisted: { type: test, modifier: "+1" }
        until: damage
  maldicao-das-trevas:
    name: Maldição das Trevas
    img: systems/facanha/icons/cursed-star.svg
    text: "Uma praga rogada com um pedaço de você. Alcança quem estiver à vista, e não há teste."
    schools: [black]
    rules:
      - name: "Maldição das Trevas: 0 pontos"
        when: use
        cost: { type: mana, amount: "5", each: forGood }
        do: { type: remind, text: "O alvo ganha uma Maldição ou outra desvantagem de 0 pontos." }
        to: targets
      - name: "Maldição das Trevas: −1 ponto"
        when: use
        cost: { type: mana, amount: "10", each: forGood }
        do: { type: remind, text: "O alvo ganha uma Maldição ou outra desvantagem de −1 ponto." }
        to: targets
      - name: "Maldição das Trevas: −2 pontos"
        when: use
        cost: { type: mana, amount: "15", each: forGood }
        do: { type: remind, text: "O alvo ganha uma Maldição ou outra desvantagem de −2 pontos." }
        to: targets
  marionete:
    name: Marionete
    img: systems/facanha/icons/puppet.svg
    text: "O alvo assiste, lúcido, ao próprio corpo cumprir as suas ordens. Uma ordem contra um Código de Honra dá direito a outro teste."
    schools: [black, earth]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do:
          - { type: condition, status: charmed }
          - { type: remind, text: "O corpo obedece a quem lançou a magia. Cada nova hora custa mais 10 PM." }
        to: targets
        resisted: { type: test, modifier: "-1" }
        until: kept
  petrificacao:
    name: Petrificação
    img: systems/facanha/icons/stone-bust.svg
    text: "Um toque, e a praça ganha uma estátua muito realista."
    schools: [earth]
    rules:
      - when: use
        if: [living, otherAtMost]
        cost: { type: mana, amount: "5" }
        do: { type: condition, status: petrified }
        to: targets
        resisted: { type: test }
        until: lifted
  teia-de-megalokk:
    name: Teia de Megalokk
    img: systems/facanha/icons/spider-web.svg
    text: "Fios grossos como corda saltam das suas mãos. Quem tenta rompê-los gasta nisso o turno. Não confirmada: os números vêm de uma só fonte."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "2", each: target }
        do:
          - { type: condition, status: defenceless }
          - { type: escape, characteristic: F }
        to: targets
        until: kept
  transformacao:
    name: Transformação
    img: systems/facanha/icons/frog-prince.svg
    text: "Um toque faz do alvo outro bicho, ou coisa. Mais PM alcançam gente de R mais alta, e dificultam o teste."
    schools: [white, black, water, earth]
    rules:
      - name: "Transformação: 5 PM"
        when: use
        if: { type: otherAtMost, characteristic: R, amount: "0" }
        cost: { type: mana, amount: "5" }
        do:
          - { type: kind, kinds: transformado }
          - { type: remind, text: "O Narrador dá ao alvo os números da nova forma." }
        to: targets
        resisted: { type: test, modifier: "+3" }
        until: lifted
      - name: "Transformação: 10 PM"
        when: use
        if: { type: otherAtMost, characteristic: R, amount: "1" }
        cost: { type: mana, amount: "10" }
        do:
          - { type: kind, kinds: transformado }
          - { type: remind, text: "O Narrador dá ao alvo os números da nova forma." }
        to: targets
        resisted: { type: test, modifier: "+2" }
        until: lifted
      - name: "Transformação: 15 PM"
        when: use
        if: { type: otherAtMost, characteristic: R, amount: "2" }
        cost: { type: mana, amount: "15" }
        do:
          - { type: kind, kinds: transformado }
          - { type: remind, text: "O Narrador dá ao alvo os números da nova forma." }
        to: targets
        resisted: { type: test, modifier: "+1" }
        until: lifted
      - name: "Transformação: 20 PM"
        when: use
        if: { type: otherAtMost, characteristic: R, amount: "3" }
        cost: { type: mana, amount: "20" }
        do:
          - { type: kind, kinds: transformado }
          - { type: remind, text: "O Narrador dá ao alvo os números da nova forma." }
        to: targets
        resisted: { type: test }
        until: lifted
      - name: "Transformação: 25 PM"
        when: use
        if: { type: otherAtMost, characteristic: R, amount: "4" }
        cost: { type: mana, amount: "25" }
        do:
          - { type: kind, kinds: transformado }
          - { type: remind, text: "O Narrador dá ao alvo os números da nova forma." }
        to: targets
        resisted: { type: test, modifier: "-1" }
        until: lifted
      - name: "Transformação: 30 PM"
        when: use
        if: { type: otherAtMost, characteristic: R, amount: "5" }
        cost: { type: mana, amount: "30" }
        do:
          - { type: kind, kinds: transformado }
          - { type: remind, text: "O Narrador dá ao alvo os números da nova forma." }
        to: targets
        resisted: { type: test, modifier: "-2" }
        until: lifted
      - name: "Transformação: 40 PM"
        when: use
        if: { type: otherAtMost, characteristic: R, amount: "6" }
        cost: { type: mana, amount: "40" }
        do:
          - { type: kind, kinds: transformado }
          - { type: remind, text: "O Narrador dá ao alvo os números da nova forma." }
        to: targets
        resisted: { type: test, modifier: "-3" }
        until: lifted
