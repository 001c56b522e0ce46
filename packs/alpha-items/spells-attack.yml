folder: Magias
shared:
  type: alpha-spell
entries:
  aporrinhacao-de-nimb:
    name: A Aporrinhação de Nimb
    img: systems/facanha/icons/whirlwind.svg
    text: "Um redemoinho de miudezas escolhe uma vítima e não lhe dá sossego."
    schools: [air]
    rules:
      - when: use
        cost: { type: mana, amount: "1", each: turn }
        do: { type: strike, each: turn, amount: "1d" }
        to: targets
        until: kept
  armadura-eletrica:
    name: Armadura Elétrica
    img: systems/facanha/icons/electric.svg
    text: "Faíscas correm pelo seu corpo e mordem quem ficar perto, amigo ou não."
    schools: [air]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5", each: turn }
        do: { type: strike, reach: melee, damageType: electric, amount: "A + 1d + PM" }
        to: { type: aura, metres: 2 }
        until: kept
  arpao:
    name: Arpão
    img: systems/facanha/icons/harpoon-chain.svg
    text: "Uma onda de força negra, afiada na ponta, que só para depois do alvo."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "15" }
        do: { type: attack, skill: with, amount: "6d" }
        to: targets
  ataque-vibratorio:
    name: Ataque Vibratório
    img: systems/facanha/icons/resonance.svg
    text: "O ar treme tão depressa que racha o que estiver na frente."
    schools: [air]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do: { type: attack, skill: with, amount: "5d" }
        to: targets
  bola-de-lama:
    name: Bola de Lama
    img: systems/facanha/icons/splash.svg
    text: "Uma bola de barro por ponto de H, todas num alvo ou repartidas. Só o orgulho sai ferido: quem é atingido fica Monstruoso por uma hora."
    schools: [earth]
    rules:
      - when: use
        cost: { type: mana, amount: "1" }
        do:
          - { type: attack, defence: noArmour, harm: harmless, amount: "1d" }
          - { type: volley, amount: H, how: pooled }
          - { type: remind, text: "Coberto de lama, conta como Monstruoso." }
        to: targets
        until: { type: time, amount: "1", unit: hour }
  bola-de-vento:
    name: Bola de Vento
    img: systems/facanha/icons/wind-hole.svg
    text: "Um vendaval inteiro, apertado numa bola que se solta ao chegar. Quem não firmar os pés sai voando, ferido ou não."
    schools: [air]
    rules:
      - when: use
        cost: { type: mana, amount: "8" }
        do:
          - { type: attack, skill: with, harm: regardless, amount: "4d" }
          - { type: push, amount: FA }
          - { type: damage, amount: 1d }
        to: { type: area, metres: 6 }
        resisted: { type: test, characteristic: F }
  bolas-explosivas:
    name: Bolas Explosivas
    img: systems/facanha/icons/burning-dot.svg
    text: "Bolinhas acesas que estalam no alvo. Fazem mais susto que estrago."
    schools: [fire]
    rules:
      - when: use
        cost: { type: mana, amount: "1" }
        do: { type: attack, damageType: fire, amount: "1d + 2" }
        to: targets
  bomba-aerea:
    name: Bomba Aérea
    img: systems/facanha/icons/wind-slap.svg
    text: "Ar comprimido, para jogar no inimigo ou para aparar um golpe dele."
    schools: [air]
    rules:
      - name: "Bomba Aérea"
        when: use
        cost: { type: manaRange, least: "1", most: "10" }
        do: { type: attack, skill: with, amount: "1d + PM" }
        to: targets
      - name: "Bomba Aérea: escudo"
        when: use
        cost: { type: manaRange, least: "1", most: "10" }
        do:
          - { type: add, amount: PM, value: defence }
          - { type: remind, text: "Vale contra um ataque só: encerre o efeito depois dele." }
        until: nextTurn
  bomba-de-luz:
    name: Bomba de Luz
    img: systems/facanha/icons/sun-radiations.svg
    text: "Um clarão que fere as criaturas em volta e deixa os objetos como estavam."
    schools: [fire]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5" }
        do: { type: attack, skill: with, amount: "PM" }
        to: { type: area, metres: 3 }
  bomba-de-terra:
    name: Bomba de Terra
    img: systems/facanha/icons/spiky-explosion.svg
    text: "O chão estoura sob os pés do alvo. Só funciona em solo natural."
    schools: [earth]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do: { type: attack, skill: with, amount: "15" }
        to: targets
  bomba-de-vento:
    name: Bomba de Vento
    img: systems/facanha/icons/windy-stripes.svg
    text: "Uma lufada varre tudo o que está à sua frente."
    schools: [air]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "10" }
        do:
          - { type: push, amount: PM }
          - { type: damage, amount: 1d }
        to: { type: cone, metres: 50 }
        resisted: { type: test, characteristic: F }
  brilho-de-espirito:
    name: Brilho de Espírito
    img: systems/facanha/icons/psychic-waves.svg
    text: "Uma luz que dói no corpo e na alma: cada PV perdido leva um PM junto."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do:
          - { type: attack, skill: with, amount: "3d" }
          - { type: mana, amount: "-dano" }
        to: targets
  brilho-explosivo:
    name: Brilho Explosivo
    img: systems/facanha/icons/bright-explosion.svg
    text: "Um ponto branco cruza o ar e vira um pequeno sol. Couraça nenhuma serve de nada."
    schools: [fire]
    rules:
      - when: use
        cost: { type: mana, amount: "25" }
        do: { type: attack, damageType: fire, defence: noArmour, amount: "10d" }
        to: targets
  cranio-voador:
    name: O Crânio Voador de Vladislav
    img: systems/facanha/icons/skull-bolt.svg
    text: "Uma caveira sai gargalhando e estoura no alvo. Só Armadura Extra contra magia lhe faz frente."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "3" }
        do: { type: attack, skill: with, defence: extraOnly, amount: "2d" }
        to: targets
  dardos-da-agonia:
    name: Dardos da Agonia
    img: systems/facanha/icons/ice-spear.svg
    text: "Farpas que deixam uma dor comprida: o ferido perde fôlego até a luta acabar."
    schools: [water]
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do:
          - { type: attack, skill: with, amount: "1d" }
          - { type: add, amount: "-1", value: R }
        to: targets
        until: fight
  destruicao-do-espirito:
    name: Destruição do Espírito
    img: systems/facanha/icons/soul-vessel.svg
    text: "O corpo fica inteiro, sem ninguém dentro. Nem Ressurreição tem a quem chamar de volta."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "40" }
        do: slay
        to: targets
        resisted: { type: test, modifier: "-3" }
  enxame-de-trovoes:
    name: Enxame de Trovões
    img: systems/facanha/icons/lightning-branches.svg
    text: "Dezenas de estalos de luz atravessam a couraça. Só Armadura Extra contra magia conserva a A, e sem dobrá-la."
    schools: [white, air]
    rules:
      - when: use
        cost: { type: mana, amount: "4" }
        do: { type: attack, skill: with, defence: extraOnce, amount: "2d" }
        to: targets
  erupcao-de-aleph:
    name: A Erupção de Aleph
    img: systems/facanha/icons/volcano.svg
    text: "Um jorro de lava sobe do chão. Só Armadura Extra contra fogo ou magia lhe faz frente."
    schools: [fire, earth]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do: { type: attack, damageType: fire, defence: extraOnly, amount: "1d + 10" }
        to: targets
  flecha-de-vento:
    name: Flecha de Vento
    img: systems/facanha/icons/arrow-flights.svg
    text: "Um sopro com ponta. Não custa nada, e vale o que custa."
    schools: [air]
    rules:
      - when: use
        do: { type: attack, amount: "2" }
        to: targets
  fome-de-megalokk:
    name: Fome de Megalokk
    img: systems/facanha/icons/gluttonous-smile.svg
    text: "Bocas sem dono aparecem no ar, e mastigam aço como se fosse pão."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "15" }
        do:
          - { type: attack, defence: noArmour, amount: "3d" }
          - { type: volley, amount: 1d }
        to: targets
  furia-de-beluhga:
    name: Fúria de Beluhga
    img: systems/facanha/icons/frozen-orb.svg
    text: "O inverno todo de uma vez. Quem cai vira estátua de gelo, e não há teste de morte."
    schools: [water]
    rules:
      - when: use
        cost: { type: mana, amount: "30" }
        do: { type: attack, damageType: cold, amount: "10d" }
        to: { type: area, metres: 10 }
      - when: hit
        if: { type: otherHealth, percent: 0 }
        do: slay
        to: other
  ilusao-total:
    name: Ilusão Total
    img: systems/facanha/icons/double-face-mask.svg
    text: "Uma imagem que se vê, se ouve e se toca, pelo quádruplo dos PM de uma Ilusão. Ela fere quem acredita nela, mas não mata: a 0 PV, a vítima só desmaia."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - name: "Ilusão Total"
        when: use
        cost: { type: manaSteps, step: 4, most: "40" }
        do: { type: remind, text: "A ilusão está de pé." }
        until: kept
      - name: "Ilusão Total: atacar"
        when: use
        if: active
        do: { type: strike, amount: "PMativos + 1d" }
        to: targets
        resisted: { type: test }
      - when: hit
        if: { type: otherHealth, percent: 0 }
        do: { type: slay, fate: unconscious }
        to: other
  lamina-dagua:
    name: Lâmina d'Água
    img: systems/facanha/icons/water-bolt.svg
    text: "Um fio de água que corta a até 10 m enquanto você o sustentar. Um crítico que fira pode levar a cabeça."
    schools: [black, water]
    rules:
      - name: "Lâmina d'Água"
        when: use
        cost: { type: mana, amount: "10" }
        do: { type: remind, text: "A lâmina está na mão." }
        until: kept
      - name: "Lâmina d'Água: golpe"
        when: use
        if: active
        do: { type: attack, skill: with, reach: melee, damageType: cutting, amount: "1d + 10" }
        to: targets
      - when: hit
        if: critical
        do: slay
        to: other
        resisted: { type: test, characteristic: A, threat: other }
  lanca-infalivel:
    name: A Lança Infalível de Talude
    img: systems/facanha/icons/spear-hook.svg
    text: "Uma lança de luz por PM, todas num alvo ou repartidas. Nenhuma erra."
    schools: [white, fire]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5" }
        do:
          - { type: attack, defence: armour, amount: "2" }
          - { type: volley, amount: PM, how: pooled }
        to: targets
  mata-dragao:
    name: Mata-Dragão
    img: systems/facanha/icons/mushroom-cloud.svg
    text: "O alvo mais perto do centro leva o golpe, e a vizinhança leva o resto.\nEm combate, use Preparar, no bloco Turno, antes de lançar."
    schools: [black]
    rules:
      - when: use
        cost: [{ type: mana, amount: "30" }, { type: windup, turns: 2, damage: holds }]
        do:
          - { type: attack, skill: with, amount: "2d + 30" }
          - { type: splash, amount: "20" }
        to: { type: area, metres: 100 }
  morte-estelar:
    name: Morte Estelar
    img: systems/facanha/icons/falling-star.svg
    text: "Destrói qualquer coisa, sem teste, e leva para sempre um pedaço de quem a lança. Exige Arcano, e com ele as três escolas."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "5", each: forGood }
        do: slay
        to: targets
  nulificacao-total:
    name: A Nulificação Total de Talude
    img: systems/facanha/icons/black-hole-bolas.svg
    text: "Com um toque, o alvo deixa de existir, e ninguém se lembra de que existiu."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [white, black]
    rules:
      - when: use
        cost: { type: mana, amount: "50" }
        do: slay
        to: targets
        resisted: { type: test, modifier: "-4" }
  ondas-de-vento:
    name: Ondas de Vento
    img: systems/facanha/icons/wave-strike.svg
    text: "Lâminas de ar que ninguém vê. Sem audição aguçada, radar ou visão do invisível, o alvo fica indefeso contra elas."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [air]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10" }
        do:
          - { type: attack, skill: with, amount: "1d" }
          - { type: volley, amount: PM/2 }
        to: targets
      - when: attacking
        if:
          [
            { type: otherSense, sense: hearing, not: true },
            { type: otherSense, sense: radar, not: true },
            { type: otherSense, sense: invisible, not: true },
          ]
        do: { type: soak, defence: armour }
  raio-desintegrador:
    name: Raio Desintegrador
    img: systems/facanha/icons/disintegrate.svg
    text: "Vira pó tudo o que uma Força igual a um décimo dos PM consiga erguer. Só os vivos têm direito a um teste."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [black, air]
    rules:
      - name: "Raio Desintegrador"
        when: use
        if: living
        cost: { type: manaSteps, step: 10, most: "50" }
        do:
          - slay
          - { type: remind, text: "Só afeta o que F = PM/10 ergueria." }
        to: targets
        resisted: { type: test }
      - name: "Raio Desintegrador: sem vida"
        when: use
        if: { type: living, not: true }
        cost: { type: manaSteps, step: 10, most: "50" }
        do:
          - slay
          - { type: remind, text: "Só afeta o que F = PM/10 ergueria." }
        to: targets
  raio-espiritual:
    name: Raio Espiritual
    img: systems/facanha/icons/ringed-beam.svg
    text: "Um facho largo e vagaroso: machuca muito quem não sair da frente."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do: { type: attack, amount: "6d" }
        to: targets
      - when: attacking
        do: { type: add, amount: "+2", value: dodge }
        to: other
  reflexos:
    name: Reflexos
    img: systems/facanha/icons/shadow-follower.svg
    text: "Cópias suas repetem cada gesto. Um ataque escolhe um de vocês ao acaso, e a cópia atingida some."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [white, black]
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do: { type: decoy, amount: 1d }
  rocha-cadente:
    name: A Rocha Cadente de Vectorius
    img: systems/facanha/icons/falling-boulder.svg
    text: "Uma pedra enorme aparece bem em cima do alvo. Quem perde mais da metade dos PV fica preso debaixo dela."
    schools: [air, earth]
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do: { type: attack, damageType: crushing, amount: "16" }
        to: targets
      - when: attacking
        do: { type: add, amount: "-2", value: dodge }
        to: other
      - when: hit
        if: { type: heavy, percent: 50 }
        do: [{ type: condition, status: defenceless }, { type: escape, characteristic: F }]
        to: other
        until: lifted
  sacrificio-de-marah:
    name: Sacrifício de Marah
    img: systems/facanha/icons/dove.svg
    text: "Você cai para que os seus se levantem. Marque os aliados a até 10 m."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    rules:
      - when: use
        cost: [{ type: mana, amount: "10" }, allHealth]
        do: healAll
        to: targets
  sacrificio-do-heroi:
    name: Sacrifício do Herói
    img: systems/facanha/icons/sword-altar.svg
    text: "Toda a vida que lhe restava, queimada em poucos instantes. Exige Paladino."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    rules:
      - when: use
        do:
          - healAll
          - { type: add, amount: "+3", value: F }
          - { type: add, amount: "+3", value: H }
          - { type: add, amount: "+3", value: A }
          - { type: remind, text: "Quando o efeito acabar, o personagem morre, sem Ressurreição possível." }
        until: { type: turns, amount: "1d + 2" }
  seta-infalivel:
    name: A Seta Infalível de Talude
    img: systems/facanha/icons/striking-arrows.svg
    text: "Uma seta de luz de graça, e mais uma por PM, todas num alvo ou repartidas. Nenhuma erra."
    schools: [white, fire]
    rules:
      - when: use
        cost: { type: manaRange, least: "0", most: "4" }
        do:
          - { type: attack, defence: armour, amount: "1" }
          - { type: volley, amount: 1 + PM, how: pooled }
        to: targets
  soco-de-arsenal:
    name: O Soco de Arsenal
    img: systems/facanha/icons/punch-blast.svg
    text: "Um murro que manda o alvo longe: um metro por ponto de dano."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10" }
        do:
          - { type: attack, reach: melee, power: F, amount: "(PM/2)d" }
          - { type: push, amount: dano }
        to: targets
  socos-explosivos:
    name: Socos Explosivos
    img: systems/facanha/icons/fire-punch.svg
    text: "Punhos de fogo cercam o alvo e batem a cada turno, numa fumaceira que não deixa ver nada."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [fire]
    rules:
      - when: use
        cost: { type: mana, amount: "1", each: turn }
        do:
          - { type: strike, each: turn, damageType: fire, defence: noArmour, amount: "1d" }
          - { type: condition, status: blind }
        to: targets
        until: kept
  tempestade-explosiva:
    name: Tempestade Explosiva
    img: systems/facanha/icons/meteor-impact.svg
    text: "Chove Brilho Explosivo. Convém não ter nada de estimação por perto."
    schools: [fire]
    rules:
      - when: use
        cost: { type: mana, amount: "60" }
        do:
          - { type: attack, damageType: fire, defence: noArmour, amount: "10d" }
          - { type: volley, amount: 2d }
        to: targets
  terremoto:
    name: Terremoto
    img: systems/facanha/icons/earth-crack.svg
    text: "A terra sacode, com menos força a cada 10 m do centro. Não há para onde pular."
    schools: [fire, earth]
    rules:
      - when: use
        cost: { type: manaSteps, step: 4, most: "40" }
        do: { type: attack, amount: "(PM/2)d + PM" }
        to: { type: area, metres: 200 }
      - when: attacking
        do: [{ type: falloff, amount: "1d + 2", metres: 10 }, { type: graze, amount: "1" }]
  toque-de-beluhga:
    name: Toque de Beluhga
    img: systems/facanha/icons/frostfire.svg
    text: "Sua mão fica tão fria que queima."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [water]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10" }
        do: { type: attack, skill: with, reach: melee, power: F, damageType: cold, amount: "(PM/2)d" }
        to: targets
  vinganca-de-glorienn:
    name: Vingança de Glórienn
    img: systems/facanha/icons/broken-heart.svg
    text: "Você cai, e leva consigo os inimigos que puder."
    note: "Não confirmada: os números vêm de uma só fonte."
    schools: [black]
    rules:
      - when: use
        cost: [{ type: mana, amount: "10" }, allHealth]
        do: { type: attack, amount: "3d" }
        to: { type: foes, metres: 10 }
