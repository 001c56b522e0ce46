folder: Vantagens únicas
shared:
  type: alpha-unique
entries:
  anfibio:
    name: Anfíbio
    img: systems/facanha/icons/frog.svg
    text: Gente de rio e de mar, que nada tão depressa quanto viaja por terra.
    cost: 0
    rules:
      - do: { type: trait, effect: amphibious }
      - do: [{ type: kind, kinds: "anfíbio, humanoide" }, { type: add, amount: "+1", value: R }]
      - do:
          type: grant
          items:
            - ambiente-especial
            - { key: vulnerabilidade, name: "Vulnerabilidade (fogo)", detail: { damageTypes: [fire] } }
  androide:
    name: Androide
    img: systems/facanha/icons/android-mask.svg
    text: Uma máquina que passa por gente.
    cost: 1
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "construto, androide" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
      - do: { type: multiply, amount: "0", value: restHealth }
  ciborgue:
    name: Ciborgue
    img: systems/facanha/icons/cyborg-face.svg
    text: Um cérebro vivo num corpo de fábrica.
    cost: 0
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "construto, ciborgue" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
      - do: { type: multiply, amount: "1/2", value: restHealth }
  golem:
    name: Golem
    img: systems/facanha/icons/rock-golem.svg
    text: Barro, pedra ou ferro que a magia pôs para andar.
    cost: 3
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "construto, golem" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
      - do: { type: multiply, amount: "0", value: restHealth }
      - do: { type: shrugs, threats: [spell] }
      - do:
          type: grant
          items:
            - { key: armadura-extra, name: "Armadura Extra (magia)", detail: { damageTypes: [magic] } }
            - monstruoso
  mecha:
    name: Mecha
    img: systems/facanha/icons/battle-mech.svg
    text: Um robô sem disfarce, com orgulho de cada parafuso.
    cost: 0
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "construto, mecha" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
      - do: { type: multiply, amount: "0", value: restHealth }
      - do: { type: grant, items: [modelo-especial] }
      - do: { type: costs, points: 1, items: [forma-alternativa] }
  meio-golem:
    name: Meio-Golem
    img: systems/facanha/icons/mechanical-arm.svg
    text: Um pouco de carne, muito de oficina encantada.
    cost: 1
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "construto, meio-golem" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
      - do: { type: multiply, amount: "1/2", value: restHealth }
      - do: { type: grant, items: [insano] }
      - do: { type: grantChoice, count: 1, items: [magia-branca, magia-elemental, magia-negra] }
  nanomorfo:
    name: Nanomorfo
    img: systems/facanha/icons/microchip.svg
    text: Um enxame de máquinas miúdas que escolhe a própria forma.
    cost: 3
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "construto, nanomorfo" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
      - do: { type: multiply, amount: "0", value: restHealth }
      - when: testing
        if: { type: skill, skills: Crime ou Máquinas }
        do: { type: add, amount: "+2", value: test }
      - do: { type: grant, items: [adaptador, membros-elasticos, regeneracao] }
      - do: { type: costs, points: 1, items: [separacao] }
  robo-positronico:
    name: Robô Positrônico
    img: systems/facanha/icons/vintage-robot.svg
    text: Construído para servir, com leis gravadas na cabeça.
    cost: -2
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "construto, robô" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
      - do: { type: multiply, amount: "0", value: restHealth }
      - do: { type: grant, items: [codigo-de-honra] }
  esqueleto:
    name: Esqueleto
    img: systems/facanha/icons/skeleton.svg
    text: Só os ossos e a teimosia.
    cost: 0
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "morto-vivo, esqueleto" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
          - healingHarms
      - do:
          type: grant
          items:
            - { key: invulnerabilidade, name: "Invulnerabilidade (frio)", detail: { damageTypes: [cold] } }
            - {
                key: armadura-extra,
                name: "Armadura Extra (corte, perfuração)",
                detail: { damageTypes: [cutting, piercing] },
              }
            - devocao
            - inculto
            - monstruoso
  fantasma:
    name: Fantasma
    img: systems/facanha/icons/ghost.svg
    text: Deixou o corpo, mas não os assuntos pendentes.
    cost: 3
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "morto-vivo, fantasma" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
          - healingHarms
      - when: defending
        if: { type: damageType, damageTypes: [magic], not: true }
        do: { type: multiply, amount: "0", value: damageTaken }
      - do: { type: grant, items: [imortal, devocao, panico] }
      - do: { type: knows, items: [panico] }
      - do: { type: costs, points: 1, items: [invisibilidade, possessao] }
  mumia:
    name: Múmia
    img: systems/facanha/icons/mummy-head.svg
    text: Séculos de ataduras e de rancor bem conservado.
    cost: 3
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "morto-vivo, múmia" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
          - healingHarms
      - do:
          type: grant
          items:
            - {
                key: armadura-extra,
                name: "Armadura Extra (corte, perfuração, esmagamento, frio, elétrico, químico, sônico)",
                detail: { damageTypes: [cutting, piercing, crushing, cold, electric, chemical, sonic] },
              }
            - ambiente-especial
            - panico
      - do: { type: knows, items: [panico] }
  vampiro:
    name: Vampiro
    img: systems/facanha/icons/vampire-dracula.svg
    text: Elegante à noite, indisponível de dia.
    cost: -1
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "morto-vivo, vampiro" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
          - healingHarms
      - do:
          type: grant
          items:
            - dependencia
            - maldicao
            - monstruoso
            - fobia
            - { key: vulnerabilidade, name: "Vulnerabilidade (químico)", detail: { damageTypes: [chemical] } }
  zumbi:
    name: Zumbi
    img: systems/facanha/icons/shambling-zombie.svg
    text: Devagar, sempre e com fome.
    cost: -2
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: "morto-vivo, zumbi" }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
          - healingHarms
      - do: [{ type: add, amount: "-2", value: initiative }, { type: add, amount: "-2", value: dodge }]
      - do: { type: grant, items: [dependencia, inculto, monstruoso] }
  humano:
    name: Humano
    img: systems/facanha/icons/person.svg
    text: Sem asas nem chifres, e mesmo assim em toda parte.
    cost: 0
    rules:
      - do: { type: kind, kinds: "humano" }
  anao:
    name: Anão
    img: systems/facanha/icons/dwarf-face.svg
    text: Baixo, largo e mais difícil de dobrar que bigorna.
    cost: 1
    rules:
      - do: { type: kind, kinds: "anão, semi-humano" }
      - when: testing
        if: { type: characteristic, characteristic: R }
        do: { type: add, amount: "+1", value: test }
      - if: { type: kind, kinds: "orc, goblinoide ou troll" }
        do: { type: add, amount: "+1", value: combatH }
      - do:
          type: grant
          items:
            - { key: sentidos-especiais, name: "Sentidos Especiais (infravisão)", detail: { senses: [infravision] } }
            - resistencia-a-magia
  elfo:
    name: Elfo
    img: systems/facanha/icons/woman-elf-face.svg
    text: Orelhas longas, passos leves e nenhuma pressa de envelhecer.
    cost: 1
    rules:
      - do: [{ type: kind, kinds: "elfo, semi-humano" }, { type: add, amount: "+1", value: H }]
      - when: attacking
        if: { type: switch, label: com espada ou arco }
        do: { type: add, amount: "+1", value: attack }
      - do:
          type: grant
          items:
            - { key: sentidos-especiais, name: "Sentidos Especiais (visão aguçada)", detail: { senses: [sight] } }
      - do: { type: costs, points: 1, items: [magia-elemental] }
  elfo-negro:
    name: Elfo Negro
    img: systems/facanha/icons/elf-helmet.svg
    text: Criado longe do sol, entre cavernas e feitiços.
    cost: 2
    rules:
      - do: [{ type: kind, kinds: "elfo, semi-humano" }, { type: add, amount: "+1", value: H }]
      - if: { type: switch, label: à luz do dia }
        do: [{ type: add, amount: "-1", value: all }, { type: multiply, amount: "2", value: manaCost }]
      - do:
          type: grant
          items:
            - { key: sentidos-especiais, name: "Sentidos Especiais (infravisão)", detail: { senses: [infravision] } }
            - resistencia-a-magia
      - do: { type: grantChoice, count: 1, items: [magia-branca, magia-negra] }
  gnomo:
    name: Gnomo
    img: systems/facanha/icons/bad-gnome.svg
    text: Pouca altura e ideias demais.
    cost: 2
    rules:
      - do: [{ type: kind, kinds: "gnomo, semi-humano" }, { type: add, amount: "+1", value: H }]
      - do:
          type: grant
          items:
            - genialidade
            - { key: sentidos-especiais, name: "Sentidos Especiais (faro aguçado)", detail: { senses: [smell] } }
            - pequenos-desejos
            - modelo-especial
      - do: { type: knows, items: [pequenos-desejos] }
  halfling:
    name: Halfling
    img: systems/facanha/icons/hobbit-door.svg
    text: Pequeno, de boa mira e de melhor apetite.
    cost: 1
    rules:
      - do:
          - { type: kind, kinds: "halfling, semi-humano" }
          - { type: add, amount: "+1", value: H }
          - { type: add, amount: "+1", value: PdF }
      - do: { type: grant, items: [modelo-especial] }
      - do: { type: costs, points: 1, items: [crime] }
  meio-elfo:
    name: Meio-Elfo
    img: systems/facanha/icons/elf-ear.svg
    text: Tem dois povos e é visita nos dois.
    cost: 0
    rules:
      - do: { type: kind, kinds: "meio-elfo, semi-humano" }
      - do:
          type: grant
          items:
            - { key: sentidos-especiais, name: "Sentidos Especiais (visão aguçada)", detail: { senses: [sight] } }
      - do: { type: costs, points: 1, items: [arte, manipulacao] }
  meio-orc:
    name: Meio-Orc
    img: systems/facanha/icons/orc-head.svg
    text: Herdou os músculos e a má vontade dos vizinhos.
    cost: 0
    rules:
      - do: [{ type: kind, kinds: "orc, semi-humano" }, { type: add, amount: "+1", value: F }]
      - do:
          type: grant
          items:
            - { key: sentidos-especiais, name: "Sentidos Especiais (infravisão)", detail: { senses: [infravision] } }
            - ma-fama
      - do: { type: barred, items: [genialidade, memoria-expandida] }
  alien:
    name: Alien
    img: systems/facanha/icons/alien-stare.svg
    text: Veio de muito longe e ainda estranha a comida.
    cost: 2
    rules:
      - do: { type: kind, kinds: "alien, humanoide" }
      - name: Característica
        do: { type: grantChoice, count: 1, items: [dom-f, dom-h, dom-r, dom-a, dom-pdf] }
      - name: Energia
        do:
          type: grantChoice
          count: 1
          items:
            - { key: armadura-extra, name: "Armadura Extra (fogo)", detail: { damageTypes: [fire] } }
            - { key: armadura-extra, name: "Armadura Extra (frio)", detail: { damageTypes: [cold] } }
            - { key: armadura-extra, name: "Armadura Extra (elétrico)", detail: { damageTypes: [electric] } }
            - { key: armadura-extra, name: "Armadura Extra (químico)", detail: { damageTypes: [chemical] } }
            - { key: armadura-extra, name: "Armadura Extra (sônico)", detail: { damageTypes: [sonic] } }
      - name: Vantagem de 1 ponto
        do:
          type: grantChoice
          count: 1
          items:
            [
              aceleracao,
              adaptador,
              aparencia-inofensiva,
              ataque-especial,
              ataque-multiplo,
              deflexao,
              genialidade,
              membros-elasticos,
              membros-extras,
              paralisia,
              poder-oculto,
              pontos-de-magia-extras,
              pontos-de-vida-extras,
              sentidos-especiais,
              telepatia,
              tiro-carregavel,
              toque-de-energia,
            ]
      - do: { type: grant, items: [inculto] }
  centauro:
    name: Centauro
    img: systems/facanha/icons/centaur.svg
    text: Cavaleiro e montaria numa pessoa só.
    cost: 1
    rules:
      - do: [{ type: kind, kinds: "centauro, humanoide" }, { type: add, amount: "+1", value: F }]
      - when: testing
        if: [{ type: characteristic, characteristic: H }, { type: switch, label: correndo }]
        do: { type: add, amount: "+1", value: test }
      - name: Coices
        when: use
        do: { type: attack, reach: melee, times: 2, power: "F", amount: "1d" }
        to: targets
      - do: { type: grant, items: [modelo-especial] }
  goblin:
    name: Goblin
    img: systems/facanha/icons/goblin-head.svg
    text: Miúdo, malvisto e impossível de exterminar.
    cost: -1
    rules:
      - do: { type: kind, kinds: "goblin, goblinoide, humanoide" }
      - when: testing
        if: { type: characteristic, characteristic: R }
        do: { type: add, amount: "+1", value: test }
      - do:
          type: grant
          items:
            - { key: sentidos-especiais, name: "Sentidos Especiais (infravisão)", detail: { senses: [infravision] } }
            - ma-fama
      - do: { type: costs, points: 1, items: [crime] }
      - do: { type: costs, points: 3, items: [magia-branca, magia-elemental, magia-negra] }
  kemono:
    name: Kemono
    img: systems/facanha/icons/fox-head.svg
    text: Meio gente, meio bicho, com o melhor faro da turma.
    cost: 1
    rules:
      - do: [{ type: kind, kinds: "kemono, humanoide" }, { type: add, amount: "+1", value: H }]
      - do:
          type: grantChoice
          count: 2
          items:
            - { key: sentidos-especiais, name: "Sentidos Especiais (audição aguçada)", detail: { senses: [hearing] } }
            - { key: sentidos-especiais, name: "Sentidos Especiais (faro aguçado)", detail: { senses: [smell] } }
            - { key: sentidos-especiais, name: "Sentidos Especiais (visão aguçada)", detail: { senses: [sight] } }
  meio-dragao:
    name: Meio-Dragão
    img: systems/facanha/icons/dragon-head.svg
    text: Há um dragão na família, e dá para notar.
    cost: 4
    rules:
      - do: { type: kind, kinds: "dragão, humanoide" }
      - do: { type: grant, items: [arcano] }
      - do:
          type: grantChoice
          count: 1
          items:
            - { key: invulnerabilidade, name: "Invulnerabilidade (fogo)", detail: { damageTypes: [fire] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (frio)", detail: { damageTypes: [cold] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (elétrico)", detail: { damageTypes: [electric] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (químico)", detail: { damageTypes: [chemical] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (sônico)", detail: { damageTypes: [sonic] } }
  minotauro:
    name: Minotauro
    img: systems/facanha/icons/minotaur.svg
    text: Chifres, ombros e orgulho, tudo em tamanho grande.
    cost: 0
    rules:
      - do:
          - { type: kind, kinds: "minotauro, humanoide" }
          - { type: add, amount: "+2", value: F }
          - { type: add, amount: "+1", value: R }
      - do: { type: grant, items: [codigo-de-honra, ma-fama, fobia] }
  ogre:
    name: Ogre
    img: systems/facanha/icons/ogre.svg
    text: Abaixa-se para passar na porta, quando se lembra.
    cost: 2
    rules:
      - do:
          - { type: kind, kinds: "ogre, humanoide" }
          - { type: add, amount: "+3", value: F }
          - { type: add, amount: "+3", value: R }
      - do: { type: grant, items: [inculto, ma-fama, modelo-especial, monstruoso] }
      - do:
          { type: barred, items: [genialidade, memoria-expandida, arcano, magia-branca, magia-elemental, magia-negra] }
  troglodita:
    name: Troglodita
    img: systems/facanha/icons/lizardman.svg
    text: Povo escamoso das grutas, de presença inconfundível.
    cost: 2
    rules:
      - do:
          - { type: kind, kinds: "troglodita, humanoide" }
          - { type: add, amount: "+1", value: F }
          - { type: add, amount: "+1", value: A }
      - do:
          type: grant
          items:
            - { key: sentidos-especiais, name: "Sentidos Especiais (infravisão)", detail: { senses: [infravision] } }
            - monstruoso
            - { key: vulnerabilidade, name: "Vulnerabilidade (frio)", detail: { damageTypes: [cold] } }
  anjo:
    name: Anjo
    img: systems/facanha/icons/angel-wings.svg
    text: Desceu do alto com uma tarefa a cumprir.
    cost: 2
    rules:
      - do: { type: kind, kinds: "anjo, youkai" }
      - do:
          type: grant
          items:
            - boa-fama
            - {
                key: sentidos-especiais,
                name: "Sentidos Especiais (infravisão, visão aguçada, ver o invisível)",
                detail: { senses: [infravision, sight, invisible] },
              }
            - {
                key: invulnerabilidade,
                name: "Invulnerabilidade (elétrico, sônico)",
                detail: { damageTypes: [electric, sonic] },
              }
            - { key: vulnerabilidade, name: "Vulnerabilidade (fogo)", detail: { damageTypes: [fire] } }
            - maldicao
      - do: { type: costs, points: 1, items: [voo, magia-branca] }
  demonio:
    name: Demônio
    img: systems/facanha/icons/devil-mask.svg
    text: Subiu lá de baixo e não pretende voltar.
    cost: 1
    rules:
      - do: { type: kind, kinds: "demônio, youkai" }
      - do:
          type: grant
          items:
            - {
                key: sentidos-especiais,
                name: "Sentidos Especiais (infravisão, visão aguçada, ver o invisível)",
                detail: { senses: [infravision, sight, invisible] },
              }
            - { key: invulnerabilidade, name: "Invulnerabilidade (fogo)", detail: { damageTypes: [fire] } }
            - {
                key: vulnerabilidade,
                name: "Vulnerabilidade (elétrico, sônico)",
                detail: { damageTypes: [electric, sonic] },
              }
            - ma-fama
            - maldicao
      - do: { type: costs, points: 1, items: [voo, magia-negra] }
  fada:
    name: Fada
    img: systems/facanha/icons/fairy.svg
    text: Um palmo de gente e uma légua de encanto.
    cost: 3
    rules:
      - do: [{ type: kind, kinds: "fada, youkai" }, { type: add, amount: "+1", value: H }]
      - do:
          type: grant
          items:
            - aparencia-inofensiva
            - voo
            - magia-elemental
            - modelo-especial
            - { key: vulnerabilidade, name: "Vulnerabilidade (magia)", detail: { damageTypes: [magic] } }
      - do: { type: grantChoice, count: 1, items: [magia-branca, magia-negra] }
      - do: { type: barred, items: [monstruoso] }
  licantropo:
    name: Licantropo
    img: systems/facanha/icons/werewolf.svg
    text: Em certas noites, é melhor não marcar compromisso.
    cost: 0
    rules:
      - do:
          - { type: kind, kinds: "licantropo, youkai" }
          - { type: add, amount: "+1", value: F }
          - { type: add, amount: "+1", value: A }
      - if: { type: switch, label: em forma de fera }
        do: [{ type: add, amount: "+1", value: F }, { type: add, amount: "+1", value: A }]
      - if: { type: switch, label: em forma de fera }
        do:
          type: grant
          items:
            - {
                key: sentidos-especiais,
                name: "Sentidos Especiais (audição aguçada, faro aguçado, infravisão)",
                detail: { senses: [hearing, smell, infravision] },
              }
            - modelo-especial
            - monstruoso
            - { key: vulnerabilidade, name: "Vulnerabilidade (magia)", detail: { damageTypes: [magic] } }
  meio-abissal:
    name: Meio-Abissal
    img: systems/facanha/icons/horned-skull.svg
    text: Traz no sangue uma herança que cheira a enxofre.
    cost: 2
    rules:
      - do: { type: kind, kinds: "meio-abissal, youkai" }
      - do:
          type: grant
          items:
            - {
                key: sentidos-especiais,
                name: "Sentidos Especiais (infravisão, visão aguçada, ver o invisível)",
                detail: { senses: [infravision, sight, invisible] },
              }
            - { key: armadura-extra, name: "Armadura Extra (fogo)", detail: { damageTypes: [fire] } }
            - {
                key: vulnerabilidade,
                name: "Vulnerabilidade (elétrico, sônico)",
                detail: { damageTypes: [electric, sonic] },
              }
      - do: { type: costs, points: 1, items: [voo, magia-negra] }
  meio-celestial:
    name: Meio-Celestial
    img: systems/facanha/icons/angel-outfit.svg
    text: Traz no sangue uma luz que não sabe apagar.
    cost: 2
    rules:
      - do: { type: kind, kinds: "meio-celestial, youkai" }
      - do:
          type: grant
          items:
            - {
                key: sentidos-especiais,
                name: "Sentidos Especiais (infravisão, visão aguçada, ver o invisível)",
                detail: { senses: [infravision, sight, invisible] },
              }
            - {
                key: armadura-extra,
                name: "Armadura Extra (elétrico, sônico)",
                detail: { damageTypes: [electric, sonic] },
              }
            - { key: vulnerabilidade, name: "Vulnerabilidade (fogo)", detail: { damageTypes: [fire] } }
      - do: { type: costs, points: 1, items: [voo, magia-branca] }
  meio-genio:
    name: Meio-Gênio
    img: systems/facanha/icons/djinn.svg
    text: Nasceu com magia de sobra e um fraco por pedidos.
    cost: 4
    rules:
      - do: { type: kind, kinds: "gênio, youkai" }
      - do: { type: grant, items: [arcano, codigo-de-honra] }
      - do:
          type: grantChoice
          count: 1
          items:
            - { key: armadura-extra, name: "Armadura Extra (fogo)", detail: { damageTypes: [fire] } }
            - { key: armadura-extra, name: "Armadura Extra (frio)", detail: { damageTypes: [cold] } }
            - { key: armadura-extra, name: "Armadura Extra (elétrico)", detail: { damageTypes: [electric] } }
            - { key: armadura-extra, name: "Armadura Extra (químico)", detail: { damageTypes: [chemical] } }
            - { key: armadura-extra, name: "Armadura Extra (sônico)", detail: { damageTypes: [sonic] } }
      - do: { type: costs, points: 1, items: [voo] }
---
folder: Dons de Alien
shared:
  type: alpha-advantage
  cost: 1
  text: Onde você nasceu, isto é o normal.
entries:
  dom-f:
    name: Força de outro mundo
    img: systems/facanha/icons/alien-stare.svg
    rules:
      - do: { type: add, amount: "+1", value: F }
  dom-h:
    name: Habilidade de outro mundo
    img: systems/facanha/icons/alien-stare.svg
    rules:
      - do: { type: add, amount: "+1", value: H }
  dom-r:
    name: Resistência de outro mundo
    img: systems/facanha/icons/alien-stare.svg
    rules:
      - do: { type: add, amount: "+1", value: R }
  dom-a:
    name: Armadura de outro mundo
    img: systems/facanha/icons/alien-stare.svg
    rules:
      - do: { type: add, amount: "+1", value: A }
  dom-pdf:
    name: Poder de Fogo de outro mundo
    img: systems/facanha/icons/alien-stare.svg
    rules:
      - do: { type: add, amount: "+1", value: PdF }
