entries:
  sino-de-agua-funda:
    game: age
    name: O Sino de Água Funda
    caption: Levaram o sino da capela, e sem ele os mortos da seca não dormem.
    text: |-
      Levaram o sino da capela, e sem ele os mortos da seca não dormem.
      Uma aventura de AGE para quatro heróis prontos, em cerca de duas horas.
    scenes: { largo-da-capela: Largo da Capela, engenho-seco: Engenho Seco }
    party: [[1300, 600], [1400, 600], [1500, 600], [1600, 600]]
    prepared:
      briga-no-largo:
        type: age-encounter
        name: Briga no Largo
        img: systems/facanha/icons/bandit.svg
        text: Vieram buscar o badalo, e não foram pagos para morrer. Quando os dois jagunços caem, os outros se rendem.
        foes:
          jagunco: { count: 2, at: [1050, 950] }
          salteador: { count: 5, at: [1250, 950] }
        treasure: { garrafada: 2 }
        money: 20
        place: { scene: largo-da-capela, foes: [1350, 850], party: [1450, 650] }
      prosa-com-tiburcio:
        type: age-challenge
        name: Prosa com Tibúrcio
        img: systems/facanha/icons/conversation.svg
        text: Ele diz para onde foi o sino de qualquer jeito. Convencido, também conta o segredo da mula.
        kind: social
        opponent: jagunco
        attribute: communication
        focus: Persuasão
        attempts: 8
      estrada-do-engenho:
        type: age-journey
        name: Estrada do Engenho
        img: systems/facanha/icons/cactus.svg
        text: Quatro léguas de caatinga, no rastro de um carro de boi.
        distance: 24
        way: foot
      mata-burro-serrado:
        type: age-hazard
        name: Mata-Burro Serrado
        img: systems/facanha/icons/spikes.svg
        text: Serraram as traves por baixo, depois que o carro de boi passou. Dá para escorá-las com um mourão.
        sign: Há serragem fresca sob as traves do mata-burro, e o fundo da vala está cheio de xiquexique.
        notice: { attribute: perception, focus: Rastrear, target: 13 }
        disarm: { attribute: intelligence, focus: Ofícios, target: 11 }
        rules:
          - when: use
            do: { type: damage, amount: 1d6, armor: ignores }
            resisted: { type: test, attribute: dexterity, focus: Acrobacia, target: 11 }
      terreiro-do-engenho:
        type: age-encounter
        name: O Terreiro do Engenho
        img: systems/facanha/icons/ringing-bell.svg
        text: O Corpo-Seco é o coronel Honorato. A previsão não conta com o sino, que vira a luta a favor de quem o tocar.
        foes:
          corpo-seco: { at: [950, 550] }
          mula-sem-cabeca: { at: [700, 800] }
          ossada-andante: { count: 7, at: [1150, 750] }
        treasure: { agua-benta: 2, garrafada-forte: 1 }
        money: 120
        place: { scene: engenho-seco, foes: [1150, 750], party: [1650, 750] }
  apagao-no-arraia:
    game: alpha
    name: Apagão no Arraiá
    caption: Roubaram a luz da festa junina, e a quadrilha começa à meia-noite.
    text: |-
      Roubaram a luz da festa junina, e a quadrilha começa à meia-noite.
      Uma aventura de 3D&T Alpha para quatro heróis prontos, em cerca de duas horas.
    scenes: { quadra-da-escola: Quadra da Escola, ferro-velho: Ferro-Velho }
    party: [[1300, 500], [1400, 500], [1500, 500], [1600, 500]]
    prepared:
      arrastao-na-quadra:
        type: alpha-encounter
        name: Arrastão na Quadra
        img: systems/facanha/icons/goblin-head.svg
        text: Os goblins só querem ganhar tempo e levar o que puderem. O último de pé se rende.
        foes:
          goblin-do-ferro-velho: [{ count: 4, at: [1350, 850] }, { count: 4, at: [1650, 750] }]
        treasure: { pocao-de-cura: 2 }
        money: 15
        place: { scene: quadra-da-escola, foes: [1450, 850], party: [1450, 550] }
      conversa-com-fiapo:
        type: alpha-challenge
        name: Conversa com Fiapo
        img: systems/facanha/icons/conversation.svg
        text: Fiapo diz onde está a Kombi de qualquer jeito. Conquistado, também conta como desligar a máquina.
        kind: task
        choices: [H, R]
        modifier: 1
        skill: Manipulação
        difficulty: easy
        goal: 3
        failures: 4
      atras-da-kombi:
        type: alpha-challenge
        name: Atrás da Kombi
        img: systems/facanha/icons/surfer-van.svg
        text: Um capanga ao volante, um transformador no banco de trás e uma ladeira pela frente.
        kind: race
        choices: [H, R]
        skill: Esporte
        difficulty: easy
        opponent: capanga-de-terno
        lead: 1
        goal: 4
      portao-eletrificado:
        type: alpha-hazard
        name: Portão Eletrificado
        img: systems/facanha/icons/lightning-arc.svg
        text: O Barão ligou o portão direto no poste. Basta puxar o fio certo.
        sign: O portão zumbe baixinho, e há um cabo grosso enrolado na dobradiça.
        notice: { test: H, modifier: -1 }
        disarm: { test: H }
        rules:
          - when: use
            do: { type: impact, amount: 1d6, damageType: electric }
            resisted: trap
      dono-da-luz:
        type: alpha-encounter
        name: O Dono da Luz
        img: systems/facanha/icons/tesla-coil.svg
        text: O Barão discursa enquanto luta. A previsão não conta com a máquina, que pode ser virada contra ele.
        foes:
          barao-voltagem: { at: [1150, 650] }
          capanga-de-terno: { count: 2, at: [1250, 850] }
          goblin-do-ferro-velho: { at: [1050, 550] }
        treasure: { pocao-de-magia: 1, botas-ligeiras: 1 }
        money: 100
        place: { scene: ferro-velho, foes: [1150, 650], party: [1650, 750] }
