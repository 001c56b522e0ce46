folder: Vantagens
shared:
  type: alpha-advantage
entries:
  aceleracao:
    name: Aceleração
    img: systems/facanha/icons/sprint.svg
    text: "Você chega antes do próprio barulho: +1 na iniciativa e nas esquivas, e H+1 para o movimento em combate. Não se soma a Teleporte."
    cost: 1
    rules:
      - do: { type: trait, effect: acceleration }
  armadura-extra:
    name: Armadura Extra
    img: systems/facanha/icons/layered-armor.svg
    text: "Sua Armadura vale o dobro contra certos tipos de dano. Escolha quais na regra.\nNão se compra com pontos."
    cost: 0
    reserved: true
    rules:
      - do: { type: protection, effect: extraArmour, damageTypes: [fire] }
  ataque-especial:
    name: Ataque Especial
    img: systems/facanha/icons/punch-blast.svg
    text: "Aquele golpe que tem nome e se anuncia aos gritos: +2 em F ou PdF por nível, a 1 PM por nível.\nCusta 1 ponto por nível."
    cost: 1
    grades: { least: 1, most: 5 }
    rules:
      - do: { type: specialAttack, level: 1, mode: any }
  ataque-multiplo:
    name: Ataque Múltiplo
    img: systems/facanha/icons/sword-array.svg
    text: "Uma chuva de golpes corpo a corpo: até H ataques no turno, a 1 PM cada, contando o primeiro."
    cost: 1
    rules:
      - do: { type: trait, effect: multipleAttack }
  energia-extra:
    name: Energia Extra
    img: systems/facanha/icons/heart-plus.svg
    text: "Por 2 PM e um turno indefeso, você se levanta com todos os PV. No nível 1, só Perto da Morte.\nCusta 1 ponto no nível 1, ou 2 no nível 2."
    cost: 1
    grades: { least: 1, most: 2 }
    rules:
      - do: { type: extra, effect: extraEnergy, level: 1 }
  invulnerabilidade:
    name: Invulnerabilidade
    img: systems/facanha/icons/shield-reflect.svg
    text: "Certos tipos de dano mal fazem cócegas: o que passar da FD é dividido por 10. Escolha quais na regra.\nNão se compra com pontos."
    cost: 0
    reserved: true
    rules:
      - do: { type: protection, effect: invulnerability, damageTypes: [fire] }
  pontos-de-magia-extras:
    name: Pontos de Magia Extras
    img: systems/facanha/icons/magic-potion.svg
    text: "Seus PM são calculados como se a Resistência fosse 2 pontos maior.\nCusta 1 ponto por nível."
    cost: 1
    rules:
      - do: { type: extra, effect: extraPm, level: 1 }
  pontos-de-vida-extras:
    name: Pontos de Vida Extras
    img: systems/facanha/icons/health-increase.svg
    text: "Seus PV são calculados como se a Resistência fosse 2 pontos maior.\nCusta 1 ponto por nível."
    cost: 1
    rules:
      - do: { type: extra, effect: extraPv, level: 1 }
  sentidos-especiais:
    name: Sentidos Especiais
    img: systems/facanha/icons/radar-sweep.svg
    text: "Faro de cão, olho de gavião ou coisa mais estranha. Escolha os sentidos na regra.\nTrês custam 1 ponto; todos, 2."
    cost: 1
    grades: { least: 1, most: 2 }
    rules:
      - do: { type: trait, effect: specialSenses }
      - do: { type: senses, senses: [hearing, smell, sight] }
  teleporte:
    name: Teleporte
    img: systems/facanha/icons/teleport.svg
    text: "Você some daqui e aparece ali: +2 na iniciativa e nas esquivas, e H+2 para o movimento em combate. Não se soma a Aceleração."
    cost: 2
    rules:
      - do: { type: trait, effect: teleport }
  tiro-multiplo:
    name: Tiro Múltiplo
    img: systems/facanha/icons/striking-arrows.svg
    text: "Uma rajada inteira: até H disparos no turno, a 1 PM cada, contando o primeiro."
    cost: 2
    rules:
      - do: { type: trait, effect: multipleShot }
  voo:
    name: Voo
    img: systems/facanha/icons/feathered-wing.svg
    text: O chão virou opcional. A ficha mostra sua velocidade no ar.
    cost: 2
    rules:
      - do: { type: trait, effect: flight }
  adaptador:
    name: Adaptador
    img: systems/facanha/icons/swiss-army-knife.svg
    text: Qualquer coisa vira arma na sua mão, do jeito que a luta pedir.
    cost: 1
    rules:
      - do: adaptable
  aliado:
    name: Aliado
    img: systems/facanha/icons/three-friends.svg
    text: "Alguém de ficha própria entra nas suas encrencas por vontade própria.\nArraste a ficha dele para esta vantagem, e monte-o com um nível de poder abaixo do seu. Com uma ação você o comanda, e por uma rodada ele usa a sua H. Custa a partir de 1 ponto."
    cost: 1
    repeatable: true
    rules:
      - do: { type: companion, name: "" }
      - name: Comando de Aliado
        when: use
        if: owned
        cost: { type: action, kind: major }
        do: { type: replace, amount: "H", value: H }
        to: targets
        until: { type: turns, amount: "1" }
  alquimista:
    name: Alquimista
    img: systems/facanha/icons/fizzing-flask.svg
    text: Com os frascos certos, sua magia rende mais.
    cost: 1
    rules:
      - when: paying
        do: { type: multiply, amount: "1/2", value: spellCost }
  aparencia-inofensiva:
    name: Aparência Inofensiva
    img: systems/facanha/icons/rabbit.svg
    text: Ninguém acredita que o perigo é você, até ser tarde.
    cost: 1
    rules:
      - when: fightStart
        do: { type: remind, text: "Tem direito a uma ação antes da primeira rodada." }
  arcano:
    name: Arcano
    img: systems/facanha/icons/wizard-face.svg
    text: Todas as escolas de magia lhe abrem a porta.
    cost: 4
    rules:
      - do: { type: school, schools: [white, black, water, air, fire, earth, spirit] }
      - do:
          type: grant
          items:
            - ataque-magico
            - cancelamento-de-magia
            - deteccao-de-magia
            - pequenos-desejos
            - forca-magica
            - protecao-magica
  area-de-batalha:
    name: Área de Batalha
    img: systems/facanha/icons/magic-portal.svg
    text: Você leva a briga para um mundinho onde o mando de campo é seu.
    cost: 2
    rules:
      - name: "Área de Batalha: técnica"
        when: use
        if: { type: active, not: true }
        cost: { type: mana, amount: "2", each: turn }
        do:
          - { type: add, amount: "+1", value: H }
          - { type: add, amount: "+2", value: A }
          - specialAttack
          - { type: replace, amount: "0", value: specialCost }
        until: { type: keptFor, amount: "H" }
      - name: "Área de Batalha: força"
        when: use
        if: { type: active, not: true }
        cost: { type: mana, amount: "2", each: turn }
        do: [{ type: add, amount: "+2", value: F }, { type: add, amount: "+2", value: A }]
        until: { type: keptFor, amount: "H" }
      - name: "Área de Batalha: tiro"
        when: use
        if: { type: active, not: true }
        cost: { type: mana, amount: "2", each: turn }
        do: [{ type: add, amount: "+2", value: PdF }, { type: add, amount: "+2", value: A }]
        until: { type: keptFor, amount: "H" }
      - name: "Área de Batalha: magia"
        when: use
        if: { type: active, not: true }
        cost: { type: mana, amount: "2", each: turn }
        do: { type: multiply, amount: "1/2", value: spellCost }
        until: { type: keptFor, amount: "H" }
  arena:
    name: Arena
    img: systems/facanha/icons/coliseum.svg
    text: Existe um tipo de terreno em que você joga em casa.
    cost: 1
    repeatable: true
    rules:
      - if: { type: switch, label: na sua arena }
        do: { type: add, amount: "+2", value: combatH }
  clericato:
    name: Clericato
    img: systems/facanha/icons/prayer.svg
    text: Você serve a uma divindade, e ela costuma retribuir.
    cost: 1
    rules:
      - name: Magias iniciais
        do:
          type: grantChoice
          count: 3
          items:
            [
              aumento-de-dano,
              bola-de-fogo,
              explosao,
              inferno-de-gelo,
              ferroes-venenosos,
              cura-magica,
              cura-total,
              cegueira,
              magia-paralisia,
              panico,
              sono,
              furia-guerreira,
              roubo-de-vida,
            ]
  deflexao:
    name: Deflexão
    img: systems/facanha/icons/divert.svg
    text: Tiros e flechas tendem a ser desviados no último instante.
    cost: 1
    rules:
      - when: defending
        if: ranged
        cost: [{ type: mana, amount: "2" }, dodge]
        do: { type: multiply, amount: "2", value: defenceH }
  elementalista:
    name: Elementalista
    img: systems/facanha/icons/triple-yin.svg
    text: "Um dos elementos trata você como gente da família. Escolha qual na regra.\nCusta a partir de 1 ponto."
    cost: 1
    repeatable: true
    rules:
      - when: paying
        if: { type: school, schools: [fire] }
        do: { type: multiply, amount: "1/2", value: spellCost }
  energia-vital:
    name: Energia Vital
    img: systems/facanha/icons/heart-battery.svg
    text: Quando a magia acaba, você queima a própria saúde.
    cost: 2
    rules:
      - when: paying
        if: { type: switch, label: pagar com PV }
        do: { type: lifeForMana, pv: 2 }
  familiar:
    name: Familiar
    img: systems/facanha/icons/cat.svg
    text: Um bichinho mágico divide com você a vida e os segredos.
    cost: 1
    rules:
      - do: { type: companion, name: "" }
  forma-alternativa:
    name: Forma Alternativa
    img: systems/facanha/icons/body-swapping.svg
    text: "Você tem outro corpo guardado, com outros talentos. Na regra, ponha as características dele e conceda as vantagens que só ele tem, somando os mesmos pontos.\nCusta a partir de 2 pontos."
    cost: 2
    repeatable: true
    rules:
      - if: { type: switch, label: na outra forma }
        do: [{ type: replace, amount: "PdF", value: F }, { type: replace, amount: "F", value: PdF }]
  genialidade:
    name: Genialidade
    img: systems/facanha/icons/brain.svg
    text: Você entende em minutos o que os outros estudam por anos.
    cost: 1
    rules:
      - when: testing
        if: skill
        do: { type: add, amount: "+2", value: test }
  imortal:
    name: Imortal
    img: systems/facanha/icons/ankh.svg
    text: "A morte, no seu caso, é um contratempo.\nCusta 1 ponto, ou 2 para voltar ao fim do combate: escolha na regra."
    cost: 1
    grades: { least: 1, most: 2 }
    rules:
      - do: { type: immortal, returns: later }
  inimigo:
    name: Inimigo
    img: systems/facanha/icons/human-target.svg
    text: "Você estudou um tipo de criatura só para derrotá-la. Escreva qual nas regras.\nCusta a partir de 1 ponto."
    cost: 1
    repeatable: true
    rules:
      - if: { type: kind, kinds: "morto-vivo" }
        do: { type: add, amount: "+2", value: combatH }
      - if: [{ type: switch, label: contra o inimigo }, { type: kind, kinds: "morto-vivo", not: true }]
        do: { type: add, amount: "+2", value: combatH }
      - when: testing
        if: [skill, { type: switch, label: contra o inimigo }]
        do: { type: add, amount: "+2", value: test }
  invisibilidade:
    name: Invisibilidade
    img: systems/facanha/icons/invisible.svg
    text: Você some de vista quando convém.
    cost: 2
    rules:
      - when: use
        cost: { type: mana, amount: "1", each: turn }
        do: { type: condition, status: invisible }
        until: keptOrDamage
  magia-branca:
    name: Magia Branca
    img: systems/facanha/icons/holy-symbol.svg
    text: A escola dos feitiços que curam e protegem.
    cost: 2
    rules:
      - do: { type: school, schools: [white] }
      - do:
          type: grant
          items:
            - ataque-magico
            - cancelamento-de-magia
            - deteccao-de-magia
            - pequenos-desejos
            - forca-magica
            - protecao-magica
  magia-elemental:
    name: Magia Elemental
    img: systems/facanha/icons/fire-spell-cast.svg
    text: A escola dos feitiços que movem as forças da natureza.
    cost: 2
    rules:
      - do: { type: school, schools: [water, air, fire, earth, spirit] }
      - do:
          type: grant
          items:
            - ataque-magico
            - cancelamento-de-magia
            - deteccao-de-magia
            - pequenos-desejos
            - forca-magica
            - protecao-magica
  magia-negra:
    name: Magia Negra
    img: systems/facanha/icons/death-zone.svg
    text: A escola dos feitiços que murcham e assombram.
    cost: 2
    rules:
      - do: { type: school, schools: [black] }
      - do:
          type: grant
          items:
            - ataque-magico
            - cancelamento-de-magia
            - deteccao-de-magia
            - pequenos-desejos
            - forca-magica
            - protecao-magica
  magia-irresistivel:
    name: Magia Irresistível
    img: systems/facanha/icons/magic-palm.svg
    text: "Escapar dos seus feitiços dá mais trabalho.\nCompre até três vezes."
    cost: 1
    repeatable: true
    rules:
      - do: { type: add, amount: "-1", value: resistance }
  membros-elasticos:
    name: Membros Elásticos
    img: systems/facanha/icons/spring.svg
    text: Seu braço vai buscar o que está do outro lado da rua.
    cost: 1
    rules:
      - do: elastic
  membros-extras:
    name: Membros Extras
    img: systems/facanha/icons/octopus.svg
    text: "Braço, rabo ou tentáculo sobrando, e bom de briga.\nCusta a partir de 1 ponto."
    cost: 1
    repeatable: true
    rules:
      - name: Golpe extra
        when: use
        cost: { type: action, kind: free }
        do: { type: attack, reach: melee, power: "F", amount: "1d" }
        to: targets
      - name: Disparo extra
        when: use
        cost: { type: action, kind: free }
        do: { type: attack, power: "PdF", amount: "1d" }
        to: targets
      - name: Guarda extra
        when: use
        cost: { type: action, kind: free }
        do: { type: add, amount: "+1", value: defence }
        until: nextTurn
  mentor:
    name: Mentor
    img: systems/facanha/icons/teacher.svg
    text: A voz de quem treinou você aparece quando mais faz falta.
    cost: 1
    repeatable: true
    rules:
      - name: Magias iniciais
        do:
          type: grantChoice
          count: 3
          items:
            [
              aumento-de-dano,
              bola-de-fogo,
              explosao,
              inferno-de-gelo,
              ferroes-venenosos,
              cura-magica,
              cura-total,
              cegueira,
              magia-paralisia,
              panico,
              sono,
              furia-guerreira,
              roubo-de-vida,
            ]
  paladino:
    name: Paladino
    img: systems/facanha/icons/templar-shield.svg
    text: Um juramento sagrado sustenta o seu braço.
    cost: 1
    rules:
      - when: testing
        if: { type: characteristic, characteristic: R }
        do: { type: add, amount: "+1", value: test }
      - do: { type: knows, items: [cura-magica] }
      - do: { type: grant, items: [cura-magica] }
  paralisia:
    name: Paralisia
    img: systems/facanha/icons/frozen-body.svg
    text: Você sabe deixar o adversário duro feito estátua.
    cost: 1
    rules:
      - when: use
        cost: { type: manaRange, least: "2", most: "20" }
        do:
          - { type: attack, reach: melee, power: "F", skill: with, harm: harmless, amount: "1d" }
          - { type: condition, status: paralysed }
        to: targets
        resisted: { type: test }
        until: { type: turnsOrDamage, amount: "1 + PM/2" }
      - name: Paralisia à distância
        when: use
        cost: { type: manaRange, least: "2", most: "20" }
        do:
          - { type: attack, power: "PdF", skill: with, harm: harmless, amount: "1d" }
          - { type: condition, status: paralysed }
        to: targets
        resisted: { type: test }
        until: { type: turnsOrDamage, amount: "1 + PM/2" }
  parceiro:
    name: Parceiro
    img: systems/facanha/icons/team-idea.svg
    text: "Você e um companheiro lutam como se fossem um só.\nCusta a partir de 1 ponto."
    cost: 1
    rules:
      - when: use
        do: join
        to: together
  patrono:
    name: Patrono
    img: systems/facanha/icons/crown.svg
    text: Gente poderosa paga suas contas e, de vez em quando, cobra.
    cost: 1
    repeatable: true
    rules:
      - name: Magias iniciais
        do:
          type: grantChoice
          count: 3
          items:
            [
              aumento-de-dano,
              bola-de-fogo,
              explosao,
              inferno-de-gelo,
              ferroes-venenosos,
              cura-magica,
              cura-total,
              cegueira,
              magia-paralisia,
              panico,
              sono,
              furia-guerreira,
              roubo-de-vida,
            ]
      - name: Pedir ajuda
        when: use
        cost: { type: mana, amount: "1" }
        do: { type: remind, text: "O Narrador diz que ajuda chega, e quando." }
  poder-oculto:
    name: Poder Oculto
    img: systems/facanha/icons/embrassed-energy.svg
    text: Com um tempo de concentração, você mostra a força que vinha escondendo.
    cost: 1
    rules:
      - name: "Poder Oculto: F"
        when: use
        if: { type: active, not: true }
        cost: { type: manaRange, least: "1", most: "5" }
        do: [{ type: exposed, amount: PM }, { type: add, amount: "PM", value: F }]
        until: fight
      - name: "Poder Oculto: H"
        when: use
        if: { type: active, not: true }
        cost: { type: manaRange, least: "1", most: "5" }
        do: [{ type: exposed, amount: PM }, { type: add, amount: "PM", value: H }]
        until: fight
      - name: "Poder Oculto: R"
        when: use
        if: { type: active, not: true }
        cost: { type: manaRange, least: "1", most: "5" }
        do: [{ type: exposed, amount: PM }, { type: add, amount: "PM", value: R }]
        until: fight
      - name: "Poder Oculto: A"
        when: use
        if: { type: active, not: true }
        cost: { type: manaRange, least: "1", most: "5" }
        do: [{ type: exposed, amount: PM }, { type: add, amount: "PM", value: A }]
        until: fight
      - name: "Poder Oculto: PdF"
        when: use
        if: { type: active, not: true }
        cost: { type: manaRange, least: "1", most: "5" }
        do: [{ type: exposed, amount: PM }, { type: add, amount: "PM", value: PdF }]
        until: fight
  reflexao:
    name: Reflexão
    img: systems/facanha/icons/mirror-mirror.svg
    text: O disparo que vinha na sua direção pode voltar ao remetente.
    cost: 2
    rules:
      - when: defending
        if: ranged
        cost: [{ type: mana, amount: "2" }, dodge]
        do: [{ type: multiply, amount: "2", value: defenceH }, reflect]
  regeneracao:
    name: Regeneração
    img: systems/facanha/icons/regeneration.svg
    text: Suas feridas se fecham enquanto o inimigo ainda comemora.
    cost: 3
    rules:
      - when: turnStart
        if: standing
        do: { type: heal, amount: "1", source: mundane }
  resistencia-a-magia:
    name: Resistência à Magia
    img: systems/facanha/icons/magic-shield.svg
    text: "Feitiço custa a pegar em você.\nO custo não foi confirmado: 1 ponto é uma sugestão."
    cost: 1
    rules:
      - when: testing
        if: [{ type: characteristic, characteristic: R }, threat]
        do: { type: add, amount: "+2", value: test }
      - when: testing
        if:
          - { type: characteristic, characteristic: R }
          - { type: switch, label: contra magia ou poder }
          - { type: threat, threats: [spell, power, poison, disease, other], not: true }
        do: { type: add, amount: "+2", value: test }
  riqueza:
    name: Riqueza
    img: systems/facanha/icons/coins-pile.svg
    text: Você nunca pergunta o preço.
    cost: 2
    rules:
      - name: Pedir ajuda
        when: use
        cost: { type: mana, amount: "1" }
        do: { type: remind, text: "O Narrador diz que ajuda chega, e quando." }
  separacao:
    name: Separação
    img: systems/facanha/icons/duality.svg
    text: Quando um de você não basta, aparecem outros.
    cost: 2
    rules:
      - when: use
        cost: { type: manaRange, least: "4", most: "4 * R" }
        do:
          - { type: add, amount: "-PM/4", value: all }
          - { type: remind, text: "Uma cópia a cada 4 PM. Todas usam esta ficha." }
        until: fight
  telepatia:
    name: Telepatia
    img: systems/facanha/icons/telepathy.svg
    text: O pensamento alheio, para você, tem legenda.
    cost: 1
    rules:
      - name: Ler os movimentos
        when: use
        cost: { type: mana, amount: "2" }
        do: { type: add, amount: "+1", value: initiative }
        until: fight
      - when: defending
        if: [active, otherAtMost]
        do: { type: add, amount: "+1", value: dodge }
      - name: Ler intenções
        when: testing
        if: skill
        cost: { type: mana, amount: "2" }
        do: { type: add, amount: "+2", value: test }
  tiro-carregavel:
    name: Tiro Carregável
    img: systems/facanha/icons/energy-arrow.svg
    text: Quanto mais você segura o disparo, pior para o alvo.
    cost: 1
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do: [{ type: condition, status: defenceless }, charged]
        until: attack
  toque-de-energia:
    name: Toque de Energia
    img: systems/facanha/icons/electric.svg
    text: "Encostar em você pode ser um choque.\nCusta a partir de 1 ponto."
    cost: 1
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "A" }
        do: { type: attack, reach: melee, damageType: electric, amount: "A + (PM)d" }
        to: { type: foes, metres: 2 }
  torcida:
    name: Torcida
    img: systems/facanha/icons/cheerful.svg
    text: Com a arquibancada a favor, você cresce.
    cost: 1
    rules:
      - if: { type: switch, label: com a torcida }
        do: { type: add, amount: "+1", value: combatH }
      - name: Vaia
        when: use
        if: { type: switch, label: com a torcida }
        do: { type: add, amount: "-1", value: combatH }
        to: targets
        resisted: { type: test, threat: other }
        until: fight
---
folder: Vantagens
shared:
  type: alpha-advantage
  note: "**Interpretação:** não muda número nenhum. Vale o que a mesa fizer dela."
entries:
  boa-fama:
    name: Boa Fama
    img: systems/facanha/icons/laurels.svg
    text: Seu nome chega antes de você, e chega bem.
    cost: 1
  ligacao-natural:
    name: Ligação Natural
    img: systems/facanha/icons/linked-rings.svg
    text: Você e seu aliado se entendem sem uma palavra.
    cost: 1
  memoria-expandida:
    name: Memória Expandida
    img: systems/facanha/icons/brainstorm.svg
    text: O que você viu uma vez fica arquivado para sempre.
    cost: 2
  possessao:
    name: Possessão
    img: systems/facanha/icons/puppet.svg
    text: Você sabe vestir o corpo dos outros.
    cost: 2
  xama:
    name: Xamã
    img: systems/facanha/icons/totem-head.svg
    text: Você vê os espíritos, e eles sabem disso.
    cost: 1
---
folder: Opções de Ataque Especial
shared:
  type: alpha-advantage
  repeatable: true
  note: Vale para todos os seus Ataques Especiais. Para que valha só para um, escreva o nome dele na regra.
entries:
  amplo:
    name: Amplo
    img: systems/facanha/icons/wide-arrow-dunk.svg
    text: "Um golpe só, e sobra para todo mundo."
    cost: 2
    rules:
      - do: { type: specialOption, option: wide }
  lento:
    name: Lento
    img: systems/facanha/icons/snail.svg
    text: "Vem com tanta calma que dá tempo de sair da frente."
    cost: -1
    rules:
      - do: { type: specialOption, option: slow }
  paralisante:
    name: Paralisante
    img: systems/facanha/icons/frozen-block.svg
    text: "Dói, e depois trava."
    cost: 1
    rules:
      - do: { type: specialOption, option: paralysing }
  penetrante:
    name: Penetrante
    img: systems/facanha/icons/armor-punch.svg
    text: "Acha a fresta de qualquer couraça."
    cost: 1
    rules:
      - do: { type: specialOption, option: piercing }
  perigoso:
    name: Perigoso
    img: systems/facanha/icons/hazard-sign.svg
    text: "Acerta em cheio com uma frequência suspeita."
    cost: 1
    rules:
      - do: { type: specialOption, option: dangerous }
  perto-da-morte:
    name: Perto da Morte
    img: systems/facanha/icons/heart-drop.svg
    text: "O golpe que só sai quando não resta mais nada."
    cost: -2
    rules:
      - do: { type: specialOption, option: nearDeath }
  poderoso:
    name: Poderoso
    img: systems/facanha/icons/mighty-force.svg
    text: "Quando pega de jeito, a plateia sente."
    cost: 1
    rules:
      - do: { type: specialOption, option: mighty }
  preciso:
    name: Preciso
    img: systems/facanha/icons/bullseye.svg
    text: "Chega aonde a guarda não está."
    cost: 1
    rules:
      - do: { type: specialOption, option: precise }
  teleguiado:
    name: Teleguiado
    img: systems/facanha/icons/heavy-arrow.svg
    text: "Faz a curva atrás de quem foge."
    cost: 1
    rules:
      - do: { type: specialOption, option: homing }
