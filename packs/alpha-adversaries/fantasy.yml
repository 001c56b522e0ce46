folder: "Fantasia: bandos"
shared:
  type: alpha-npc
  extra: true
entries:
  rato-gigante:
    name: Rato Gigante
    img: systems/facanha/icons/rat.svg
    text: Engordou no porão do celeiro até ficar do tamanho de um cão. A mordida é pouca coisa; ruim é a semana seguinte.
    concept: Praga de porões e esgotos
    kinds: animal
    characteristics: { F: 1, H: 2, R: 1, A: 0, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      mordida-suja:
        type: alpha-advantage
        name: Mordida Suja
        img: systems/facanha/icons/front-teeth.svg
        text: A ferida incha, e o braço perde a força.
        rules:
          - when: hit
            if: { type: otherStatus, status: sapped, not: true }
            do: { type: sap, which: [F], course: returns }
            to: other
            resisted: { type: test, threat: disease }
  revoada-de-morcegos:
    name: Revoada de Morcegos
    img: systems/facanha/icons/evil-bat.svg
    text: O teto da caverna se solta e vem para cima de todos ao mesmo tempo. Espada pouco adianta; uma explosão resolve.
    concept: Mil asas, uma fome só
    kinds: animal
    squares: 2
    characteristics: { F: 1, H: 1, R: 1, A: 1, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      horda:
      voo:
  lobo:
    name: Lobo
    img: systems/facanha/icons/wolf-head.svg
    text: Sozinho, rosna e recua. Com os irmãos, escolhe quem ficou para trás e fecha o cerco.
    concept: Caçador de matilha
    kinds: animal
    characteristics: { F: 1, H: 2, R: 1, A: 0, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      matilha:
      faro-de-sangue:
        type: alpha-advantage
        name: Faro de Sangue
        img: systems/facanha/icons/sniffing-dog.svg
        text: Sabe qual das presas já está mancando.
        rules:
          - when: attacking
            if: { type: otherHealth, percent: 50 }
            do: { type: add, amount: "+1", value: attack }
  kobold-das-minas:
    name: Kobold das Minas
    money: 2
    img: systems/facanha/icons/lizardman.svg
    text: Conhece cada galeria e carrega um pote de óleo aceso para as visitas. Uma luz forte o atrapalha.
    concept: Pequeno, covarde e inflamável
    characteristics: { F: 0, H: 1, R: 1, A: 0, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      kobold:
      pote-de-oleo:
        type: alpha-advantage
        name: Pote de Óleo
        img: systems/facanha/icons/molotov.svg
        text: Só tem um. Quem não se sacode a tempo fica pegando fogo.
        rules:
          - when: use
            if: { type: uses, amount: "1", per: fight }
            do:
              - { type: damage, amount: "1", each: turn }
              - { type: escape, characteristic: H }
            to: targets
            resisted: { type: test, characteristic: H, threat: other }
            until: { type: turns, amount: "3" }
  goblin-emboscador:
    name: Goblin Emboscador
    money: 4
    img: systems/facanha/icons/goblin.svg
    text: Um faz careta na sua frente, enquanto o outro dá a volta com a faca.
    concept: Nunca ataca sozinho
    characteristics: { F: 1, H: 2, R: 1, A: 0, PdF: 0 }
    damageTypes: { F: cutting }
    items:
      goblin:
      ladino:
  bandoleiro:
    name: Bandoleiro
    money: 12
    img: systems/facanha/icons/robber.svg
    text: Quer a bolsa, não a briga. Tira a arma da mão da vítima e repete a proposta.
    concept: Cobrador de pedágio sem ponte
    kinds: humano
    characteristics: { F: 2, H: 2, R: 1, A: 1, PdF: 1 }
    damageTypes: { F: cutting, PdF: piercing }
    items:
      golpe-no-pulso:
        type: alpha-advantage
        name: Golpe no Pulso
        img: systems/facanha/icons/drop-weapon.svg
        text: A arma vai parar no mato.
        rules:
          - when: hit
            if: [{ type: ranged, not: true }, { type: uses, amount: "1", per: fight }]
            do: { type: condition, status: disarmed }
            to: other
            resisted: { type: test, characteristic: F, threat: other }
  esqueleto-lanceiro:
    name: Esqueleto Lanceiro
    img: systems/facanha/icons/skeleton-inside.svg
    text: Ainda guarda a formação de um exército que ninguém lembra. Lâminas escorregam entre as costelas; leve uma maça.
    concept: Sentinela de tumba
    characteristics: { F: 1, H: 1, R: 1, A: 1, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      esqueleto:
      lanca-em-riste:
        type: alpha-advantage
        name: Lança em Riste
        img: systems/facanha/icons/spears.svg
        text: Quem avança e erra encontra a ponta.
        rules:
          - when: parried
            if: { type: ranged, not: true }
            do: { type: strike, skill: with, reach: melee, power: F, amount: "1d" }
            to: other
  zumbi-de-cova-rasa:
    name: Zumbi de Cova Rasa
    img: systems/facanha/icons/raise-zombie.svg
    text: Chega por último e não desvia de nada. O perigo é deixar que ele ponha as mãos em você.
    concept: Lento, mas não larga
    characteristics: { F: 3, H: 0, R: 2, A: 1, PdF: 0 }
    items:
      zumbi:
      maos-de-defunto:
        type: alpha-advantage
        name: Mãos de Defunto
        img: systems/facanha/icons/grab.svg
        text: Os dedos fecham e esquecem de abrir.
        rules:
          - when: hit
            do:
              - { type: condition, status: defenceless }
              - { type: escape, characteristic: F, modifier: "+2" }
            to: other
            until: kept
---
folder: "Fantasia: monstros"
shared:
  type: alpha-npc
entries:
  javali-atroz:
    name: Javali Atroz
    img: systems/facanha/icons/boar.svg
    text: Alto como um pônei, com pontas de lança velhas ainda presas no couro. Não lhe dê espaço para correr.
    concept: Um aríete com presas
    kinds: animal
    characteristics: { F: 2, H: 1, R: 1, A: 1, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      atroz:
      atropelar:
  orc-furioso:
    name: Orc Furioso
    money: 15
    img: systems/facanha/icons/orc-head.svg
    text: Só começa a lutar de verdade depois de ver o próprio sangue. Derrube-o de uma vez, ou nem comece.
    concept: Pior quando ferido
    kinds: orc, humanoide
    characteristics: { F: 2, H: 1, R: 2, A: 1, PdF: 0 }
    damageTypes: { F: cutting }
    items:
      ataque-continuo:
      sangue-nos-olhos:
        type: alpha-advantage
        name: Sangue nos Olhos
        img: systems/facanha/icons/enrage.svg
        text: A dor vira machadada.
        rules:
          - when: attacking
            if: { type: health, percent: 50 }
            do: { type: add, amount: "+2", value: power }
  aranha-gigante:
    name: Aranha Gigante
    img: systems/facanha/icons/hanging-spider.svg
    text: Os casulos pendurados na trilha ainda têm botas. Primeiro ela prende, depois morde sem pressa.
    concept: Tecelã da mata fechada
    kinds: animal
    characteristics: { F: 1, H: 2, R: 2, A: 0, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      peconha-venenosa:
      especializacao-alpinismo:
      teia:
        type: alpha-advantage
        name: Teia
        img: systems/facanha/icons/web-spit.svg
        text: Um jato de fio que endurece no ar.
        rules:
          - when: use
            cost: { type: mana, amount: "2" }
            do:
              - { type: condition, status: paralysed }
              - { type: escape, characteristic: F, modifier: "+1" }
            to: targets
            resisted: { type: test, characteristic: H, threat: other }
            until: fight
  carnical:
    name: Carniçal
    img: systems/facanha/icons/gluttony.svg
    text: Rói o que encontra nos cemitérios, e prefere fresco. Quem vence a luta ainda precisa achar um curandeiro.
    concept: A febre que anda
    characteristics: { F: 2, H: 2, R: 2, A: 0, PdF: 0 }
    damageTypes: { F: cutting }
    items:
      corpo-reanimado:
      febre-do-carnical:
  harpia:
    name: Harpia
    money: 25
    img: systems/facanha/icons/harpy.svg
    text: Canta do alto do penhasco, e o ninho é forrado com o que os ouvintes traziam.
    concept: Voz de anjo, pés de abutre
    characteristics: { F: 1, H: 3, R: 1, A: 0, PdF: 0 }
    damageTypes: { F: cutting }
    items:
      voo:
      canto-do-penhasco:
        type: alpha-advantage
        name: Canto do Penhasco
        img: systems/facanha/icons/sing.svg
        text: Ninguém ergue a mão contra uma voz dessas, até sentir as garras.
        rules:
          - when: use
            if: { type: uses, amount: "1", per: fight }
            cost: { type: mana, amount: "2" }
            do: { type: condition, status: charmed }
            to: { type: foes, metres: 20 }
            resisted: { type: test, modifier: "+1" }
            until: { type: turnsOrDamage, amount: "2" }
  gosma-acida:
    name: Gosma Ácida
    img: systems/facanha/icons/slime.svg
    text: Deixa os corredores da masmorra limpíssimos. Come a armadura antes do dono, e cada talho solta um pedaço vivo.
    concept: Não a corte
    characteristics: { F: 3, H: 1, R: 3, A: 0, PdF: 0 }
    damageTypes: { F: chemical }
    items:
      calor-dissolvente: { name: Ácido Corrosivo }
      dividir-se:
        type: alpha-advantage
        name: Dividir-se
        img: systems/facanha/icons/transparent-slime.svg
        text: O pedaço cortado sai rastejando por conta própria.
        rules:
          - when: damaged
            if: [standing, { type: damageType, damageTypes: [cutting] }]
            do: { type: summon, name: Gosminha, amount: "1", F: "2", H: "0", R: "1", A: "0" }
            until: fight
  serpente-constritora:
    name: Serpente Constritora
    img: systems/facanha/icons/snake.svg
    text: Cai do galho, dá três voltas e espera. Cada vez que a presa solta o ar, o laço aperta mais.
    concept: Dez metros de abraço
    kinds: animal
    squares: 2
    characteristics: { F: 2, H: 2, R: 2, A: 1, PdF: 0 }
    items:
      aquatico:
      forca-constritora:
      enrodilhar:
        type: alpha-advantage
        name: Enrodilhar
        img: systems/facanha/icons/coiling-curl.svg
        text: Uma presa de cada vez. Um golpe forte a faz soltar.
        rules:
          - when: hit
            if: { type: active, not: true }
            do:
              - { type: condition, status: paralysed }
              - { type: escape, characteristic: F }
            to: other
            resisted: { type: contest, characteristic: F }
            until: { type: keptOrHurt, damage: 4 }
  ogro-da-colina:
    name: Ogro da Colina
    money: 30
    img: systems/facanha/icons/ogre.svg
    text: Resolve qualquer discussão jogando o outro lado dela morro abaixo. Cai em quase toda conversa fiada.
    concept: Muita força, pouca ideia
    squares: 2
    characteristics: { F: 1, H: 1, R: 0, A: 1, PdF: 0 }
    items:
      ogre:
      arremessar:
  troll-do-pantano:
    name: Troll do Pântano
    img: systems/facanha/icons/troll.svg
    text: Já perdeu a cabeça duas vezes, e as duas cresceram de volta. Só respeita tocha e ácido.
    concept: Não fica ferido
    kinds: troll, humanoide
    squares: 2
    characteristics: { F: 3, H: 2, R: 3, A: 1, PdF: 0 }
    damageTypes: { F: cutting }
    items:
      carne-de-troll:
      monstruoso:
  elemental-do-fogo:
    name: Elemental do Fogo
    img: systems/facanha/icons/ifrit.svg
    text: Escapou de uma forja e corre atrás de tudo o que queima. Não o cerquem; tragam baldes, pois água é dano químico.
    concept: Incêndio com vontade própria
    characteristics: { F: 2, H: 2, R: 2, A: 1, PdF: 0 }
    damageTypes: { F: fire, PdF: fire }
    items:
      elemental:
      feito-de-fogo:
      rastro-de-labaredas:
  aparicao-gelida:
    name: Aparição Gélida
    img: systems/facanha/icons/floating-ghost.svg
    text: Morreu numa nevasca, a cem passos da estalagem. Ainda procura calor, e o tira de quem passa.
    concept: O frio que tem fome
    characteristics: { F: 0, H: 2, R: 2, A: 1, PdF: 2 }
    damageTypes: { F: cold, PdF: cold }
    items:
      corpo-reanimado:
      voo:
      resfriar:
      martirio-de-gelo:
      vulnerabilidade: { name: Vulnerabilidade (fogo) }
  medusa:
    name: Medusa
    money: 80
    img: systems/facanha/icons/medusa-head.svg
    text: Vive num jardim de estátuas com cara de susto. O primeiro olhar pesa nas pernas; o segundo é para sempre.
    concept: Não olhe duas vezes
    characteristics: { F: 1, H: 3, R: 2, A: 1, PdF: 2 }
    damageTypes: { F: piercing, PdF: piercing }
    items:
      olhar-de-pedra:
        type: alpha-advantage
        name: Olhar de Pedra
        img: systems/facanha/icons/gaze.svg
        text: Quem não enxerga está a salvo. Só magia desfaz a estátua.
        rules:
          - name: Primeiro olhar
            when: hit
            if: [living, { type: otherStatus, status: blind, not: true }]
            do: { type: condition, status: slowed }
            to: other
            resisted: { type: test }
            until: { type: turns, amount: "3" }
          - name: Segundo olhar
            when: use
            if: [living, { type: otherStatus, status: slowed }, { type: otherStatus, status: blind, not: true }]
            cost: { type: mana, amount: "4" }
            do: { type: condition, status: petrified }
            to: targets
            resisted: { type: test, modifier: "+1" }
            until: lifted
---
folder: "Fantasia: chefes"
shared:
  type: alpha-npc
entries:
  necromante:
    name: Necromante
    money: 120
    img: systems/facanha/icons/cowled.svg
    text: Nunca lhe falta criadagem. Fica atrás dos seus mortos, que desabam junto com ele.
    concept: Senhor do ossário
    kinds: humano
    characteristics: { F: 0, H: 3, R: 4, A: 2, PdF: 0 }
    items:
      magia-negra:
      roubo-de-vida:
      guarda-de-ossos:
        type: alpha-advantage
        name: Guarda de Ossos
        img: systems/facanha/icons/raise-skeleton.svg
        text: Ele bate o cajado, e o chão responde.
        rules:
          - when: use
            if: { type: active, not: true }
            cost: { type: mana, amount: "4" }
            do: { type: summonActor, amount: "5", actors: [esqueleto-lanceiro] }
            until: kept
  verme-das-profundezas:
    name: Verme das Profundezas
    img: systems/facanha/icons/worm-mouth.svg
    text: O chão treme, afunda, e falta um do grupo. Um golpe bem dado o faz cuspir o almoço.
    concept: Uma goela com um túnel atrás
    squares: 3
    characteristics: { F: 5, H: 2, R: 7, A: 2, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      subterraneo:
      engolir:
      modelo-especial:
  senhor-vampiro:
    name: Senhor Vampiro
    money: 300
    img: systems/facanha/icons/vampire-dracula.svg
    text: Recebe muito bem, e janta depois dos convidados. Acuado, desfaz-se em névoa; água corrente e água benta o queimam.
    concept: Anfitrião de séculos
    characteristics: { F: 2, H: 3, R: 3, A: 1, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      vampiro:
      sede-de-sangue:
        type: alpha-advantage
        name: Sede de Sangue
        img: systems/facanha/icons/neck-bite.svg
        text: Cada gole fecha um ferimento.
        rules:
          - when: hit
            if: living
            do: { type: heal, amount: "dano/2", source: mundane }
      forma-de-nevoa:
        type: alpha-advantage
        name: Forma de Névoa
        img: systems/facanha/icons/fog.svg
        text: A lâmina corta só vapor. Magia ainda o alcança.
        rules:
          - when: defending
            if: { type: damageType, damageTypes: [magic], not: true }
            cost: { type: mana, amount: "5" }
            do: { type: multiply, amount: "0", value: damageTaken }
  dragao-vermelho:
    name: Dragão Vermelho Jovem
    money: 1000
    img: systems/facanha/icons/dragon-head.svg
    text: Mal fez cinquenta anos e já cobra tributo de três aldeias. Espalhem-se antes que ele encha o peito. Para a mãe dele, mude a escala para Sugoi.
    concept: Fogo, ouro e vaidade
    squares: 3
    characteristics: { F: 3, H: 2, R: 4, A: 2, PdF: 3 }
    damageTypes: { F: cutting, PdF: fire }
    items:
      dragao:
      magia-elemental:
      invulnerabilidade: { name: Invulnerabilidade (fogo) }
      mar-de-chamas:
        type: alpha-advantage
        name: Mar de Chamas
        img: systems/facanha/icons/fire-breath.svg
        text: Todo o fôlego de uma vez só.
        rules:
          - when: use
            if: { type: uses, amount: "1", per: fight }
            cost: { type: mana, amount: "4" }
            do: { type: attack, power: PdF, damageType: fire, amount: "1d" }
            to: { type: cone, metres: 10 }
