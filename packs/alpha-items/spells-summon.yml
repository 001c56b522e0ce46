folder: Magias
shared:
  type: alpha-spell
entries:
  cajado-em-cobra:
    name: Cajado em Cobra
    img: systems/facanha/icons/snake.svg
    text: "O bastão que você larga no chão sai rastejando. A picada não fere, mas envenena."
    schools: [black, earth]
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do:
          { type: summon, name: Cobra, amount: "1", F: "0", H: "3", R: "1", A: "0", PdF: "0", items: [picada-da-cobra] }
        until: kept
  criacao-de-mortos-vivos:
    name: Criação de Mortos-Vivos
    img: systems/facanha/icons/raise-zombie.svg
    text: "Um cadáver que esteja por perto se levanta para servir, com 1 ponto por PM. Os pontos vêm repartidos entre R, F, H e A, e você pode mudá-los na ficha da criatura."
    schools: [black]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5" }
        do: { type: summonPoints, name: Morto-vivo, points: "PM", items: [corpo-reanimado] }
        until: kept
  criatura-magica:
    name: Criatura Mágica
    img: systems/facanha/icons/spark-spirit.svg
    text: "Um bicho feito de magia, com 1 ponto por PM. Os pontos vêm repartidos entre R, F, H e A, e você pode mudá-los na ficha da criatura.\nAceleração, Aparência Inofensiva, Voo ou um sentido especial custam 1 PM a mais cada: desconte-os e ponha-os na ficha dela."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5" }
        do: { type: summonPoints, name: Criatura Mágica, points: "PM" }
        until: kept
  criatura-superior:
    name: Criatura Mágica Superior
    img: systems/facanha/icons/fluffy-flame.svg
    text: "Uma criatura mais bem-acabada: 3 pontos a cada 2 PM. Os pontos vêm repartidos entre R, F, H e A, e você pode mudá-los na ficha da criatura, sem passar de 5 em nenhuma característica."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10" }
        do: { type: summonPoints, name: Criatura Mágica, points: "3 * PM/2" }
        until: kept
  criatura-suprema:
    name: Criatura Mágica Suprema
    img: systems/facanha/icons/horned-reptile.svg
    text: "A obra-prima de quem molda bichos: 2 pontos por PM. Os pontos vêm repartidos entre R, F, H e A, e você pode mudá-los na ficha da criatura, sem passar de 5 em nenhuma característica."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "10" }
        do: { type: summonPoints, name: Criatura Mágica, points: "2 * PM" }
        until: kept
  feras-de-tenebra:
    name: Feras de Tenebra
    img: systems/facanha/icons/wolf-howl.svg
    text: "As sombras ganham dentes e caçam em bando. Elas devoram PM em vez de PV, e só magia Branca, Negra ou de espírito as fere."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "2", each: turn }
        do:
          {
            type: summon,
            name: Fera de Tenebra,
            amount: "1d",
            F: "2",
            H: "2",
            R: "1",
            A: "1",
            PdF: "0",
            items: [corpo-de-sombra],
          }
        until: kept
  invocacao-do-elemental:
    name: Invocação do Elemental
    img: systems/facanha/icons/rock-golem.svg
    text: "Um pedaço do seu elemento acorda e obedece, com 1 ponto a cada 2 PM. Os pontos vêm repartidos entre R, F, H e A, e você pode mudá-los na ficha da criatura."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10" }
        do: { type: summonPoints, name: Elemental, points: "PM/2" }
        until: kept
  elemental-superior:
    name: Invocação do Elemental Superior
    img: systems/facanha/icons/ice-golem.svg
    text: "Quem atende é um elemental de respeito, com 1 ponto por PM. Os pontos vêm repartidos entre R, F, H e A, e você pode mudá-los na ficha da criatura."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaRange, least: "2", most: "10" }
        do: { type: summonPoints, name: Elemental, points: "PM" }
        until: kept
  elemental-supremo:
    name: Invocação do Elemental Supremo
    img: systems/facanha/icons/ifrit.svg
    text: "Vem um senhor do elemento, com 3 pontos a cada 2 PM, e vem de má vontade: só obedece depois de vencido.\nEle surge nas mãos do narrador, que depois o entrega a você em **Pertence a**, na ficha dele."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10" }
        do: { type: summonPoints, name: Elemental, points: "3 * PM/2", will: free }
        until: kept
  monstros-do-pantano:
    name: Monstros do Pântano
    img: systems/facanha/icons/troll.svg
    text: "O lodo borbulha e dele sai um troll a cada 3 PM. Só fogo e ácido deixam marca neles."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [black, water, earth]
    rules:
      - when: use
        cost: { type: manaSteps, step: 3, most: "90" }
        do:
          {
            type: summon,
            name: Troll,
            amount: "PM/3",
            F: "2",
            H: "2",
            R: "3",
            A: "1",
            PdF: "0",
            items: [carne-de-troll],
          }
        until: kept
  nobre-montaria:
    name: Nobre Montaria
    img: systems/facanha/icons/griffin-symbol.svg
    text: "Um grifo a cada 5 PM desce do céu e baixa a asa para você montar."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [white, air]
    rules:
      - when: use
        cost: { type: manaSteps, step: 5, most: "150" }
        do:
          {
            type: summon,
            name: Grifo,
            amount: "PM/5",
            F: "2",
            H: "4",
            R: "3",
            A: "1",
            PdF: "0",
            items: [garras-e-bico],
          }
        until: kept
  pacto-com-a-serpente:
    name: Pacto com a Serpente
    img: systems/facanha/icons/medusa-head.svg
    text: "Uma caçadora selvagem atende ao chamado, e escolhe sozinha a presa. Quem joga com ela é o narrador.\nA fonte não diz quantas vêm: aqui é uma, e a regra pode ser mudada."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [black, fire]
    rules:
      - when: use
        cost: { type: mana, amount: "1" }
        do: { type: summon, name: Caçadora, amount: "1", F: "2", H: "3", R: "2", A: "0", PdF: "0", will: free }
        until: kept
  praga-de-kobolds:
    name: Praga de Kobolds
    img: systems/facanha/icons/lizardman.svg
    text: "De cada fresta sai um focinho: 1d kobolds a cada 5 PM."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [black, earth]
    rules:
      - when: use
        cost: { type: manaSteps, step: 5, most: "15" }
        do: { type: summon, name: Kobold, amount: "(PM/5)d", F: "1", H: "0", R: "0", A: "1", PdF: "1" }
        until: kept
  toque-do-unicornio:
    name: Toque do Unicórnio
    img: systems/facanha/icons/unicorn.svg
    text: "Um unicórnio vem em seu auxílio, e cura e se teleporta de graça. Só atende quem tem a perícia Animais e um Código de Honra."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    rules:
      - when: use
        cost: { type: mana, amount: "4" }
        do:
          {
            type: summon,
            name: Unicórnio,
            amount: "1",
            F: "2",
            H: "3",
            R: "3",
            A: "1",
            PdF: "0",
            items: [dons-do-unicornio],
          }
        until: kept
---
folder: Traços de invocados
shared:
  type: alpha-advantage
  cost: 0
  reserved: true
  note: Vem com a criatura que uma magia invoca, e não se compra com pontos.
entries:
  picada-da-cobra:
    name: Picada da Cobra
    img: systems/facanha/icons/snake-bite.svg
    text: Dois furinhos que nem doem. O problema vem depois.
    rules:
      - when: attacking
        do: { type: multiply, amount: "0", value: damageTaken }
        to: other
      - when: use
        do:
          - { type: attack, reach: melee, power: F, skill: with, amount: 1d, harm: harmless }
          - { type: condition, status: poisoned }
        to: targets
        resisted: { type: test, threat: poison }
  corpo-reanimado:
    name: Corpo Reanimado
    img: systems/facanha/icons/half-dead.svg
    text: Não respira, não come, não dorme e não gosta de cura.
    rules:
      - do: { type: trait, effect: breathless }
      - do:
          - { type: kind, kinds: morto-vivo }
          - tireless
          - { type: shrugs, threats: [poison] }
          - { type: immune, status: poisoned }
          - healingHarms
  corpo-de-sombra:
    name: Corpo de Sombra
    img: systems/facanha/icons/shadow-follower.svg
    text: "Aço passa direto. O dano que ela causa sai dos PM do alvo, e não dos PV.\nSó a ferem as magias Brancas, as Negras e as de espírito."
    rules:
      - when: defending
        if: { type: spell, not: true }
        do: { type: multiply, amount: "0", value: damageTaken }
      - when: defending
        if: { type: againstSchool, schools: [water, air, fire, earth] }
        do: { type: multiply, amount: "0", value: damageTaken }
      - when: always
        do: harmsMana
  carne-de-troll:
    name: Carne de Troll
    img: systems/facanha/icons/regeneration.svg
    text: O talho fecha antes de a espada sair. O dano de fogo e o químico não voltam assim.
    rules:
      - when: turnStart
        if: standing
        do: { type: heal, amount: "2", source: mundane }
      - when: damaged
        if: { type: damageType, damageTypes: [fire, chemical] }
        do: { type: noheal, amount: dano }
  garras-e-bico:
    name: Garras e Bico
    img: systems/facanha/icons/bird-claw.svg
    text: As duas garras seguram, e o bico resolve, tudo no mesmo turno.
    rules:
      - name: Garras
        when: use
        do: { type: attack, reach: melee, times: 2, power: F, skill: with, amount: "1d - 1" }
        to: targets
      - name: Bico
        when: use
        do: { type: attack, reach: melee, power: F, skill: with, amount: "1d + 1" }
        to: targets
  dons-do-unicornio:
    name: Dons do Unicórnio
    img: systems/facanha/icons/unicorn.svg
    text: O chifre fecha feridas, e a distância não o prende.
    rules:
      - name: Cura Mágica
        when: use
        do: { type: heal, amount: 1d }
        to: targets
      - name: Teleportação
        when: use
        do: { type: remind, text: "Leva consigo quem quiser a um lugar conhecido, ao ar livre." }
