folder: "Fantasia: bandos"
shared:
  type: age-npc
  extra: true
entries:
  lobo-das-neves:
    name: Lobo das Neves
    img: systems/facanha/icons/direwolf.svg
    text: Desce da serra quando o inverno aperta. Um puxa a perna, e os outros cuidam do resto.
    concept: Caçador de matilha
    attributes: { constitution: 3, dexterity: 2, strength: 1, perception: 3 }
    favourites: [Derrubar]
    items:
      briga:
      rastrear:
      dentes-de-fera:
      cerco:
        type: age-talent
        name: Cerco
        img: systems/facanha/icons/wolf-howl.svg
        text: Cada irmão na mesma presa abre mais uma brecha.
        rules:
          - when: attacking
            if: { type: allies, whom: pack }
            do: { type: add, amount: aliados, value: attack }
          - do: { type: stuntCost, stunts: Derrubar, amount: "-1" }
  cultista:
    name: Cultista
    money: 6
    img: systems/facanha/icons/cultist.svg
    text: De dia vende pão; de noite, veste o capuz. Ferido, gasta o último fôlego numa praga.
    concept: Devoto do que dorme lá embaixo
    attributes: { communication: 1, constitution: 3, dexterity: 2, strength: 1, intelligence: 1, willpower: 2 }
    items:
      laminas-leves:
      religiao:
      peixeira: { name: Adaga Ritual }
      ultima-prece:
        type: age-talent
        name: Última Prece
        img: systems/facanha/icons/sacrificial-dagger.svg
        text: Ele entrega a própria vida, e alguma coisa aceita.
        rules:
          - when: use
            if: { type: health, percent: 50 }
            cost: [allHealth, { type: action, kind: major }]
            do: { type: damage, amount: "2d6", damageType: shadow, armor: ignores }
            to: { type: foes, metres: 4 }
            resisted: { type: test, attribute: willpower, target: "13", result: halves }
  homem-lagarto:
    name: Homem-Lagarto
    money: 3
    img: systems/facanha/icons/reptile-tail.svg
    text: Defende o seu brejo com lança e paciência. Quem o ataca de perto precisa ficar de olho na cauda.
    concept: Guarda dos alagados
    swims: true
    attributes: { constitution: 3, dexterity: 1, strength: 2, perception: 1, willpower: 1 }
    reduction: { natural: 1 }
    items:
      lancas-e-bastoes:
      natacao:
      zagaia:
      cauda:
        type: age-talent
        name: Cauda
        img: systems/facanha/icons/spiked-tail.svg
        text: O troco vem por baixo.
        rules:
          - when: damaged
            if: [standing, { type: ranged, not: true }]
            do: { type: condition, status: prone }
            to: other
            resisted: { type: test, attribute: dexterity, target: "12" }
---
folder: "Fantasia: monstros"
shared:
  type: age-npc
entries:
  barbaro-orc:
    name: Bárbaro Orc
    money: 12
    img: systems/facanha/icons/barbarian.svg
    text: Acha armadura coisa de quem pretende ser atingido. Os seus golpes mais fortes saem barato.
    concept: Machado primeiro
    kinds: orc
    attributes: { constitution: 3, dexterity: 1, strength: 4, perception: 1, willpower: 2 }
    favourites: [Golpe Devastador, Golpe Poderoso]
    items:
      machados:
      intimidacao:
      machado-de-guerra:
      sede-de-batalha:
        type: age-talent
        name: Sede de Batalha
        img: systems/facanha/icons/enrage.svg
        text: Ele não conhece meio golpe.
        rules:
          - do: { type: stuntCost, stunts: "Golpe Poderoso, Golpe Devastador", amount: "-1" }
          - when: attacking
            if: { type: health, percent: 50 }
            do: { type: add, amount: "+2", value: damage }
  viuva-das-cavernas:
    name: Viúva das Cavernas
    img: systems/facanha/icons/masked-spider.svg
    text: Uma aranha do tamanho de uma carroça, que forra de seda os atalhos. Morde melhor o que já está embrulhado.
    concept: Dona do atalho
    size: large
    squares: 2
    attributes: { constitution: 2, dexterity: 3, strength: 2, perception: 2, willpower: 1 }
    reduction: { natural: 1 }
    items:
      briga:
      escalar:
      furtividade:
      dentes-de-fera: { name: Quelíceras }
      seda:
        type: age-talent
        name: Teia
        img: systems/facanha/icons/web-spit.svg
        text: Quanto mais a presa se debate, mais perto ela chega.
        rules:
          - when: use
            if: { type: uses, amount: "2", per: fight }
            cost: { type: action, kind: minor }
            do:
              - { type: condition, status: restrained }
              - { type: escape, attribute: strength, target: "13" }
            to: targets
            resisted: { type: test, attribute: dexterity, target: "13" }
            until: fight
          - when: attacking
            if: { type: otherStatus, status: restrained }
            do: { type: extraDamage, amount: "2d6", damageType: poison, armor: ignores }
  cavaleiro-negro:
    name: Cavaleiro Negro
    money: 60
    img: systems/facanha/icons/black-knight-helm.svg
    text: Guarda a mesma ponte há vinte anos e já viu todos os truques. Contra ele, toda façanha custa mais.
    concept: Ninguém passa
    attributes:
      { communication: 1, constitution: 3, dexterity: 1, strength: 3, intelligence: 1, perception: 1, willpower: 3 }
    favourites: [Desarmar, Golpe Poderoso]
    items:
      laminas-pesadas:
      cavalgar:
      espada-longa:
      armadura-de-placas:
      broquel:
      guarda-perfeita:
        type: age-talent
        name: Guarda Perfeita
        img: systems/facanha/icons/sword-clash.svg
        text: Não dá brecha, e não perdoa as suas.
        rules:
          - do:
              - { type: stuntCost, whose: attacker, amount: "+1" }
              - { type: stuntCost, stunts: Desarmar, amount: "-1" }
          - when: attacking
            if: { type: otherStatus, status: disarmed }
            do: { type: add, amount: "+1d6", value: damage }
  espectro:
    name: Espectro
    img: systems/facanha/icons/spectre.svg
    text: O aço o atravessa como fumaça, e o toque dele deixa um cansaço de muitos anos. Teme o que é sagrado.
    concept: Sombra sem dono
    attributes: { constitution: 1, dexterity: 3, magic: 2, perception: 2, willpower: 3 }
    items:
      briga:
      furtividade:
      toque-do-tumulo:
        name: Toque do Túmulo
        img: systems/facanha/icons/shadow-grasp.svg
        text: Passa pela armadura sem fazer barulho.
        type: age-weapon
        natural: true
        focus: briga
        attackAttribute: dexterity
        parts: [{ formula: 1d6+1, penetrating: true }]
      sem-corpo:
        type: age-talent
        name: Sem Corpo
        img: systems/facanha/icons/ghost-ally.svg
        text: Quase nada o fere, e ele cansa quem toca.
        rules:
          - do:
              - { type: kind, kinds: morto-vivo }
              - { type: affinity, how: resistant, damageTypes: [physical] }
              - { type: affinity, how: immune, damageTypes: [poison, shadow] }
              - { type: affinity, how: weak, damageTypes: [holy] }
          - when: hit
            if: living
            do: { type: fatigue, levels: 1 }
            to: other
            resisted: { type: test, attribute: willpower, target: "11" }
  mumia-real:
    name: Múmia Real
    money: 90
    img: systems/facanha/icons/mummy-head.svg
    text: Acorda de péssimo humor com quem mexe no seu ouro. A praga dela acompanha o ladrão até em casa; o linho pega fogo fácil.
    concept: A maldição da tumba
    attributes: { constitution: 5, strength: 4, intelligence: 2, perception: 1, willpower: 4 }
    reduction: { natural: 2 }
    items:
      briga:
      punho-enfaixado:
        name: Punho Enfaixado
        img: systems/facanha/icons/fist.svg
        text: Seco e duro como pedra de sarcófago.
        type: age-weapon
        natural: true
        focus: briga
        parts: [{ formula: 1d6+2 }]
      praga-da-tumba:
        type: age-talent
        name: Praga da Tumba
        img: systems/facanha/icons/cursed-star.svg
        text: A carne vai virando pó, um pouco por dia.
        rules:
          - do:
              - { type: kind, kinds: morto-vivo }
              - { type: affinity, how: weak, damageTypes: [fire] }
              - { type: affinity, how: immune, damageTypes: [poison] }
          - when: hit
            if: [living, { type: otherStatus, status: diseased, not: true }]
            do: { type: sap, which: [constitution], course: worsens }
            to: other
            resisted: { type: test, attribute: constitution, target: "13" }
  xama-goblin:
    name: Xamã Goblin
    money: 20
    img: systems/facanha/icons/tribal-mask.svg
    text: Chacoalha uns ossos, e a matilha atende. Derrubem o velho, e os lobos vão embora.
    concept: A voz que os lobos ouvem
    kinds: goblin
    size: small
    attributes: { constitution: 2, dexterity: 2, intelligence: 2, magic: 3, perception: 2, willpower: 2 }
    items:
      magia-das-sombras:
      religiao:
      quebranto:
      cajado:
      chamar-a-matilha:
        type: age-talent
        name: Chamar a Matilha
        img: systems/facanha/icons/hunting-horn.svg
        text: Eles nunca estão longe.
        rules:
          - when: use
            if: { type: uses, amount: "1", per: fight }
            cost: [{ type: mana, amount: "6" }, { type: action, kind: major }]
            do: { type: summonActor, amount: "2", actors: [lobo-das-neves] }
            until: kept
---
folder: "Fantasia: chefes"
shared:
  type: age-npc
entries:
  basilisco:
    name: Basilisco
    img: systems/facanha/icons/gecko.svg
    text: Um lagarto pesado, que não precisa correr atrás de ninguém. O olhar endurece aos poucos, e dá tempo de fugir a quem entende o aviso.
    concept: Colecionador de estátuas
    size: large
    squares: 2
    attributes: { constitution: 9, strength: 6, magic: 2, perception: 2, willpower: 2 }
    reduction: { natural: 4 }
    items:
      briga:
      dentes-de-fera: { name: Mordida, parts: [{ formula: 3d6 }] }
      olhar-de-basilisco:
        type: age-talent
        name: Olhar de Basilisco
        img: systems/facanha/icons/gaze.svg
        text: Primeiro as pernas, depois o resto. Quem não enxerga está a salvo.
        rules:
          - name: Pernas de pedra
            when: use
            if: { type: otherStatus, status: blind, not: true }
            cost: { type: action, kind: minor }
            do: [{ type: condition, status: slowed }, { type: add, amount: "-2", value: defense }]
            to: targets
            resisted: { type: test, attribute: constitution, target: "14" }
            until: { type: turns, amount: "2" }
          - name: Estátua
            when: use
            if: [{ type: otherStatus, status: slowed }, { type: otherStatus, status: blind, not: true }]
            cost: { type: action, kind: major }
            do: { type: condition, status: petrified }
            to: targets
            resisted: { type: test, attribute: constitution, target: "11" }
            until: lifted
  hidra:
    name: Hidra
    img: systems/facanha/icons/hydra.svg
    text: Há sempre uma cabeça olhando para você, e outra nascendo. Só o que o fogo ou o ácido fecham não brota de novo.
    concept: Corte uma, ganhe duas
    size: huge
    swims: true
    squares: 3
    attributes: { constitution: 10, dexterity: 3, strength: 9, perception: 4, willpower: 2 }
    reduction: { natural: 4 }
    favourites: [Emendar o Golpe]
    items:
      briga:
      natacao:
      dentes-de-fera: { name: Mordida, parts: [{ formula: 4d6 }] }
      muitas-cabecas:
        type: age-talent
        name: Muitas Cabeças
        img: systems/facanha/icons/hydra-shot.svg
        text: Uma mordida puxa a outra, e o pescoço cortado não fica vazio.
        rules:
          - do: { type: stuntCost, stunts: Emendar o Golpe, amount: "-2" }
          - when: turnStart
            if: standing
            do: { type: heal, amount: "5" }
          - when: damaged
            if: { type: damageType, damageTypes: [fire, acid] }
            do: { type: noheal, amount: dano }
  dragao-branco:
    name: Dragão Branco
    money: 800
    img: systems/facanha/icons/wyvern.svg
    text: Guarda o tesouro dentro de uma geleira, junto com os que vieram buscá-lo. Não fiquem lado a lado, e levem fogo.
    concept: O inverno com asas
    kinds: dragão
    size: huge
    squares: 3
    attributes:
      { communication: 2, constitution: 10, dexterity: 3, strength: 8, intelligence: 2, perception: 3, willpower: 4 }
    reduction: { natural: 5 }
    favourites: [Golpe Poderoso, Derrubar]
    items:
      briga:
      intimidacao:
      dentes-de-fera: { name: Mordida, parts: [{ formula: 3d6 }] }
      sopro-de-nevasca:
        type: age-talent
        name: Sopro de Nevasca
        img: systems/facanha/icons/dragon-breath.svg
        text: O ar racha antes de o gelo chegar.
        rules:
          - do:
              - { type: affinity, how: immune, damageTypes: [cold] }
              - { type: affinity, how: weak, damageTypes: [fire] }
          - when: use
            if: { type: uses, amount: "2", per: fight }
            cost: { type: action, kind: major }
            do: { type: damage, amount: "5d6", damageType: cold }
            to: { type: cone, metres: 12 }
            resisted: { type: test, attribute: dexterity, target: "14", result: halves }
