folder: Qualidades de criatura
shared:
  type: alpha-advantage
  cost: 0
  reserved: true
entries:
  alcateia:
    name: Alcateia
    img: systems/facanha/icons/wolf-howl.svg
    text: "Até 1d membros do bando, pagando 2 PM cada um, somam uma característica numa única ação. Ponha a soma como bônus na rolagem de quem age."
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do: { type: remind, text: "Empresta uma característica à ação do bando." }
  armadura-suprema:
    name: Armadura Suprema
    img: systems/facanha/icons/layered-armor.svg
    text: "Uma couraça que aguenta golpe de gigante. Mais PM baixam mais passos, até a escala da própria criatura: esses, o Narrador ajusta no dano."
    rules:
      - when: defending
        if: greater
        cost: { type: mana, amount: "3" }
        do: { type: guard, how: scale }
  arremessar:
    name: Arremessar
    img: systems/facanha/icons/throwing-ball.svg
    text: "A criatura agarra e joga longe: um metro por ponto de dano, e 1d a cada 10 m de voo."
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10" }
        do:
          - { type: attack, reach: melee, power: F, amount: "(PM/2)d" }
          - { type: push, amount: dano }
          - { type: damage, amount: "(dano/10)d" }
        to: targets
        resisted: { type: test, characteristic: F }
  asas-vorpais:
    name: Asas Vorpais
    img: systems/facanha/icons/bat-blade.svg
    text: "Asas de gume tão fino que um crítico pode decapitar. Não adianta contra construtos, mortos-vivos que não sejam vampiros e quem tem várias cabeças."
    rules:
      - when: hit
        if: [critical, { type: kind, kinds: "construto, morto-vivo, muitas cabeças", not: true }]
        do: slay
        to: other
        resisted: { type: test, characteristic: A, threat: other }
      - when: hit
        if: [critical, { type: kind, kinds: vampiro }]
        do: slay
        to: other
        resisted: { type: test, characteristic: A, threat: other }
  ataque-continuo:
    name: Ataque Contínuo
    img: systems/facanha/icons/sword-spin.svg
    text: "O golpe que derruba um não para nele. Marque todos os alvos ao atacar: cada um só é alcançado se o anterior cair."
    rules:
      - when: attacking
        if: { type: ranged, not: true }
        do: { type: cleave, amount: F }
  baforada:
    name: Baforada
    img: systems/facanha/icons/dragon-breath.svg
    text: "O sopro de um dragão. Contra ele, Invulnerabilidade vale como Armadura Extra, Armadura Extra como A comum, e A comum como nada."
    rules:
      - do: { type: trait, effect: multipleShot }
      - when: attacking
        if: [ranged, { type: spell, not: true }]
        do: strip
  coice:
    name: Coice
    img: systems/facanha/icons/hoof.svg
    text: "Quem chega perto e erra a mão leva a resposta."
    rules:
      - when: parried
        if: { type: ranged, not: true }
        cost: [{ type: mana, amount: "2" }, { type: action, kind: minor }]
        do: { type: strike, skill: with, defence: halfArmour, reach: melee, power: F, amount: "1d" }
        to: other
  corpo-vegetal:
    name: Corpo Vegetal
    img: systems/facanha/icons/tree-face.svg
    text: "Sem órgão vital que se acerte, e sempre brotando de novo. O que fogo ou química estragam não volta a crescer."
    rules:
      - when: turnStart
        if: standing
        do: { type: heal, amount: "1", source: mundane }
      - when: damaged
        if: { type: damageType, damageTypes: [fire, chemical] }
        do: { type: noheal, amount: dano }
      - do: { type: guard, how: test }
  forca-constritora:
    name: Força Constritora
    img: systems/facanha/icons/snake-spiral.svg
    text: "Além do seu ataque, a criatura esmaga a presa que ela mesma paralisou."
    rules:
      - when: use
        if: { type: otherStatus, status: paralysed }
        do: { type: attack, reach: melee, damageType: crushing, defence: armourDie, amount: "2d" }
        to: targets
  horda:
    name: Horda
    img: systems/facanha/icons/ants.svg
    text: "Uma multidão que conta como uma criatura só. Não tem movimento, ataca todos os inimigos com a mesma FA e não tem como fugir de um ataque de área."
    rules:
      - do: [{ type: replace, amount: "10 * R", value: maxHealth }, { type: replace, amount: "0", value: maxMana }]
      - when: use
        do: { type: attack, skill: with, reach: melee, power: F, amount: "1d" }
        to: { type: foes, metres: 10 }
      - when: defending
        if: area
        do: { type: replace, amount: "0", value: armour }
  imunidades:
    name: Imunidades
    img: systems/facanha/icons/shield-bounces.svg
    text: "Cada criatura tem a sua lista: deixe ligadas só as regras que valem para ela."
    rules:
      - name: Críticos
        do: { type: guard, how: cancel }
      - name: Sono
        do: { type: immune, status: asleep }
      - name: Paralisia
        do: { type: immune, status: paralysed }
      - name: Veneno
        do: [{ type: immune, status: poisoned }, { type: shrugs, threats: [poison] }]
      - name: Uma escola
        do: { type: ward, schools: [spirit], how: immune }
        off: true
      - name: Tudo menos magia
        when: defending
        if: { type: damageType, damageTypes: [magic], not: true }
        do: { type: multiply, amount: "0", value: damageTaken }
        off: true
  matilha:
    name: Matilha
    img: systems/facanha/icons/direwolf.svg
    text: "Quando dois ou mais cercam a mesma presa, cada um ganha +1 na FA e na FD por membro do cerco."
    rules:
      - if: { type: allies, whom: pack }
        do: [{ type: add, amount: "1 + aliados", value: attack }, { type: add, amount: "1 + aliados", value: defence }]
  supercaracteristica:
    name: Supercaracterística
    img: systems/facanha/icons/muscle-up.svg
    text: "Uma característica conta uma escala acima. Deixe ligada só a regra dela; para H ou R, o Narrador decide caso a caso."
    rules:
      - name: Superforça
        when: attacking
        if: [{ type: ranged, not: true }, { type: spell, not: true }]
        do: { type: add, amount: "+1", value: attackScale }
      - name: Superpoder de fogo
        when: attacking
        if: [ranged, { type: spell, not: true }]
        do: { type: add, amount: "+1", value: attackScale }
        off: true
      - name: Superarmadura
        when: defending
        do: { type: add, amount: "+1", value: defenceScale }
        off: true
  terreno-predileto:
    name: Terreno Predileto
    img: systems/facanha/icons/forest.svg
    text: "Em casa, a criatura tem truques, a 2 PM cada. Custa 5 PE.\nA fonte não diz quanto dura o bônus em FA e FD: aqui, vai até o fim da luta, e o mesmo vale para o melhor de dois testes de morte, que se compra antes de cair."
    rules:
      - name: "Terreno a favor"
        when: use
        if: { type: switch, label: no seu terreno }
        cost: { type: mana, amount: "2" }
        do: [{ type: add, amount: "+1", value: attack }, { type: add, amount: "+1", value: defence }]
        until: fight
      - name: "Sumir no terreno"
        when: use
        if: { type: switch, label: no seu terreno }
        cost: { type: mana, amount: "2" }
        do:
          - { type: condition, status: invisible }
          - { type: remind, text: "Só fora de combate." }
        until: keptOrRevealed
      - name: Anular o crítico
        when: defending
        if: [{ type: switch, label: no seu terreno }, critical]
        cost: { type: mana, amount: "2" }
        do: { type: guard, how: cancel }
      - name: Defesa crítica
        when: defending
        if: { type: switch, label: no seu terreno }
        cost: { type: mana, amount: "2" }
        do: { type: guard, how: sure }
      - name: Agarrar-se ao terreno
        when: use
        if: { type: switch, label: no seu terreno }
        cost: [{ type: mana, amount: "2" }, { type: action, kind: free }]
        do: { type: sure, how: death }
        until: fight
---
folder: Qualidades de criatura
shared:
  type: alpha-kit
  cost: 0
  reserved: true
  note: "Um kit visto em criaturas. As suas exigências não constam da fonte, e por isso quem o dá é o Narrador."
entries:
  elementalista-do-fogo:
    name: Elementalista do Fogo
    img: systems/facanha/icons/fire-silhouette.svg
    text: "O fogo lhe obedece e cobra caro dos outros."
    rules:
      - name: Chama Interior
        when: attacking
        cost: { type: action, kind: minor }
        do: [{ type: add, amount: "+2", value: attack }, { type: imbue, damageType: fire }, imbue]
      - name: Fogo Primordial
        when: attacking
        cost: { type: mana, amount: "3" }
        do: { type: soak, defence: noArmour }
      - name: Obliterar
        when: attacking
        if: { type: damageType, damageTypes: [fire] }
        do: { type: critical, how: mightier }
  guerreiro:
    name: Guerreiro
    img: systems/facanha/icons/swordman.svg
    text: "Vive de aço: sabe onde bater e como apanhar."
    rules:
      - name: Armadura Completa
        do: { type: guard, how: test }
      - name: Crítico Automático
        when: attacking
        if: { type: uses, amount: H, per: day }
        cost: { type: mana, amount: "2" }
        do: { type: critical, how: sure }
      - name: Ataque Contínuo
        when: attacking
        if: { type: ranged, not: true }
        do: { type: cleave, amount: F }
  guerreiro-veloz:
    name: Guerreiro Veloz
    img: systems/facanha/icons/sprint.svg
    text: "Acaba a luta antes de o outro sacar. Quem tem até metade da sua H luta como cego contra ele.\nAtaque Surpresa vale para R golpes: se der mais de um por rodada, largue o efeito depois deles."
    rules:
      - name: Ataque Massivo
        when: attacking
        if: { type: uses, amount: "1", per: fight }
        do: [{ type: volley, amount: 1d + R }, { type: critical, how: sure }]
      - name: Ataque Surpresa
        when: use
        cost: { type: action, kind: minor }
        do: { type: soak, defence: noSkill }
        until: { type: turns, amount: R }
      - name: Velocidade da Luz
        when: defending
        if: [{ type: otherAtMost, characteristic: H, amount: H/2 }, { type: ranged, not: true }]
        do: { type: add, amount: "-1", value: attackH }
        to: other
      - name: Velocidade da Luz
        when: defending
        if: [{ type: otherAtMost, characteristic: H, amount: H/2 }, ranged]
        do: { type: add, amount: "-3", value: attackH }
        to: other
      - name: Velocidade da Luz
        when: attacking
        if: { type: otherAtMost, characteristic: H, amount: H/2 }
        do: { type: add, amount: "-3", value: dodge }
        to: other
  ladino:
    name: Ladino
    img: systems/facanha/icons/hooded-assassin.svg
    text: "Nunca briga de frente se puder evitar. Sem mapa, marque “flanqueando” quando um aliado estiver no mesmo alvo."
    rules:
      - name: Ataque Furtivo
        when: attacking
        if: exposed
        cost: { type: mana, amount: "2" }
        do: { type: soak, defence: noArmour }
      - name: Flanquear
        when: attacking
        if: allies
        do: { type: soak, defence: noSkill }
      - name: Flanquear
        when: attacking
        if: { type: switch, label: flanqueando }
        do: { type: soak, defence: noSkill }
  rei-dos-ladroes:
    name: Rei dos Ladrões
    img: systems/facanha/icons/crowned-skull.svg
    text: "Ninguém o fere de graça. Com Incriminar, metade do dano vai para o atacante e metade para um companheiro: o Narrador reparte."
    rules:
      - name: Ataque de Oportunidade
        when: damaged
        if: { type: ranged, not: true }
        do: { type: strike, skill: with, reach: melee, power: F, amount: "1d" }
        to: other
      - name: "Incriminar"
        when: use
        cost: { type: mana, amount: "5" }
        do: { type: remind, text: "Metade do dano vai para o atacante, e metade para um companheiro." }
---
folder: Qualidades de criatura
shared:
  type: alpha-unique
  cost: 6
entries:
  dragao:
    name: Dragão
    img: systems/facanha/icons/spiked-dragon-head.svg
    text: "Velho, vaidoso e armado da cabeça à cauda: garras, mordida e cauda vêm além do ataque normal.\nA Invulnerabilidade segue a cor: fogo para o vermelho, elétrico ou sônico para o azul, frio para o branco e químico para os outros. De Kiodai para cima, acrescente Armadura Extra contra corte, perfuração e esmagamento.\nA Baforada é dedução nossa: a página da fonte está cortada."
    rules:
      - do: { type: kind, kinds: dragão }
      - do:
          type: grant
          items:
            - {
                key: sentidos-especiais,
                name: "Sentidos Especiais (todos)",
                detail: { senses: [hearing, smell, infravision, radar, invisible, sight, xRay] },
              }
            - telepatia
            - voo
            - modelo-especial
            - monstruoso
            - codigo-de-honra
            - baforada
            - panico
      - do: { type: grantChoice, count: 1, items: [magia-branca, magia-elemental, magia-negra] }
      - do:
          type: grantChoice
          count: 1
          items:
            - { key: invulnerabilidade, name: "Invulnerabilidade (fogo)", detail: { damageTypes: [fire] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (frio)", detail: { damageTypes: [cold] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (elétrico)", detail: { damageTypes: [electric] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (sônico)", detail: { damageTypes: [sonic] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (químico)", detail: { damageTypes: [chemical] } }
      - do: { type: innate, items: [panico], price: free }
      - do: { type: costs, points: 1, items: [riqueza] }
      - name: "Garras"
        when: use
        cost: { type: action, kind: free }
        do: { type: attack, reach: melee, power: F, times: 2, damageType: cutting, amount: "1d" }
        to: targets
      - name: "Mordida"
        when: use
        cost: { type: action, kind: free }
        do: { type: attack, reach: melee, power: F, damageType: piercing, amount: "1d + 2" }
        to: targets
      - name: "Cauda"
        when: use
        cost: { type: action, kind: free }
        do: { type: attack, skill: with, reach: melee, damageType: crushing, amount: "1d" }
        to: targets
  dragao-de-tamu-ra:
    name: Dragão de Tamu-ra
    img: systems/facanha/icons/sea-dragon.svg
    text: "Comprido, cortês e acostumado a ser obedecido. Anda entre as pessoas em forma humana. Garras e mordida vêm além do ataque normal."
    rules:
      - do: { type: kind, kinds: dragão }
      - do:
          type: grant
          items:
            - {
                key: sentidos-especiais,
                name: "Sentidos Especiais (todos)",
                detail: { senses: [hearing, smell, infravision, radar, invisible, sight, xRay] },
              }
            - membros-elasticos
            - telepatia
            - voo
            - modelo-especial
            - boa-fama
            - codigo-de-honra
            - { key: codigo-de-honra, name: Código de Honra (segundo) }
            - comando-de-khalmyr
            - baforada
      - do:
          type: grantChoice
          count: 1
          items:
            - { key: invulnerabilidade, name: "Invulnerabilidade (fogo)", detail: { damageTypes: [fire] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (frio)", detail: { damageTypes: [cold] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (elétrico)", detail: { damageTypes: [electric] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (sônico)", detail: { damageTypes: [sonic] } }
            - { key: invulnerabilidade, name: "Invulnerabilidade (químico)", detail: { damageTypes: [chemical] } }
      - name: "Garras"
        when: use
        cost: { type: action, kind: free }
        do: { type: attack, reach: melee, power: F, times: 2, damageType: cutting, amount: "1d" }
        to: targets
      - name: "Mordida"
        when: use
        cost: { type: action, kind: free }
        do: { type: attack, reach: melee, power: F, damageType: piercing, amount: "1d + 2" }
        to: targets
      - do: { type: knows, items: [comando-de-khalmyr] }
      - name: Voz de comando
        when: paying
        if: { type: uses, amount: 1 + H, per: day }
        do: { type: innate, items: [comando-de-khalmyr], price: free }
