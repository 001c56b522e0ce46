folder: Figurantes
shared:
  type: age-npc
  extra: true
entries:
  salteador:
    name: Salteador
    sample: true
    money: 5
    img: systems/facanha/icons/bandit.svg
    text: Espera na curva da estrada, sempre com mais dois. Some no mato assim que o primeiro cai.
    concept: Ladrão de estrada
    attributes: { constitution: 2, dexterity: 1, strength: 2, perception: 1 }
    favourites: [Golpe Poderoso]
    items:
      furtividade:
      laminas-pesadas:
      facao:
      funda:
      golpe-de-tocaia:
  guarda-da-vila:
    name: Guarda da Vila
    sample: true
    money: 8
    img: systems/facanha/icons/guards.svg
    text: Ganha pouco, dorme em pé e prefere prender a brigar.
    concept: A lei, na medida do soldo
    attributes:
      { communication: 1, constitution: 2, dexterity: 1, strength: 2, intelligence: 1, perception: 1, willpower: 1 }
    favourites: [Desarmar, Derrubar]
    items:
      lancas-e-bastoes:
      prontidao:
      zagaia:
      porrete:
      gibao-acolchoado:
      voz-de-comando:
  queixada:
    name: Queixada
    img: systems/facanha/icons/boar.svg
    text: Primeiro vem o estalo dos dentes; depois, o bando inteiro.
    concept: Porco-do-mato de maus bofes
    size: small
    attributes: { constitution: 3, dexterity: 2, strength: 2, perception: 2 }
    favourites: [Derrubar]
    items:
      briga:
      presas:
        name: Presas
        img: systems/facanha/icons/boar-tusks.svg
        text: Rasgam na altura da canela.
        type: age-weapon
        natural: true
        focus: briga
        parts: [{ formula: 1d6 }]
        piercing: true
      acuado:
  ossada-andante:
    name: Ossada Andante
    img: systems/facanha/icons/skeleton.svg
    text: Morreu na seca e não foi avisada. Ainda procura água, de facão na mão.
    concept: Morto sem sossego
    attributes: { constitution: 2, dexterity: 1, strength: 2, willpower: 2 }
    reduction: { natural: 1 }
    favourites: [Golpe Poderoso]
    items:
      facao:
      so-osso:
        type: age-talent
        name: Só Osso
        img: systems/facanha/icons/bone-gnawer.svg
        text: "Não há onde o veneno pegar."
        rules:
          - do:
              - { type: kind, kinds: "morto-vivo" }
              - { type: affinity, how: immune, damageTypes: [poison] }
              - { type: affinity, how: weak, damageTypes: [holy] }
              - { type: immune, status: poisoned }
---
folder: Ameaças
shared:
  type: age-npc
entries:
  jagunco:
    name: Jagunço
    money: 15
    img: systems/facanha/icons/western-hat.svg
    text: Serve a quem paga. Abre a luta com um tiro de tocaia e termina o serviço de perto.
    concept: Pistoleiro de aluguel
    attributes:
      { communication: 1, constitution: 2, dexterity: 2, strength: 2, intelligence: 1, perception: 2, willpower: 1 }
    items:
      armas-de-fogo:
      laminas-leves:
      cavalgar:
      intimidacao:
      bacamarte:
      peixeira:
      gibao-de-couro:
      olho-de-gaviao:
      bomba-de-pimenta:
  onca-pintada:
    name: Onça-Pintada
    img: systems/facanha/icons/feline.svg
    text: Quando você a vê, ela já vinha seguindo o grupo havia uma hora. Gasta PF para derrubar.
    concept: A dona da mata
    swims: true
    attributes: { constitution: 2, dexterity: 4, strength: 3, perception: 3, willpower: 1 }
    favourites: [Derrubar, Golpe Poderoso]
    items:
      briga:
      furtividade:
      iniciativa:
      pe-de-vento:
      mordida:
        name: Mordida
        img: systems/facanha/icons/fangs.svg
        text: Fura até casco de jabuti.
        type: age-weapon
        natural: true
        focus: briga
        parts: [{ formula: 2d6 }]
        piercing: true
      patada:
        name: Patada
        img: systems/facanha/icons/claw-slashes.svg
        text: Rápida demais para o olho.
        type: age-weapon
        natural: true
        focus: briga
        attackAttribute: dexterity
        parts: [{ formula: 1d6+1 }]
      bote-da-onca:
        type: age-talent
        name: Salto
        img: systems/facanha/icons/pounce.svg
        text: "Ela cai em cima, e você embaixo."
        rules:
          - when: hit
            if: { type: uses, amount: "1", per: fight }
            do: { type: condition, status: prone }
            to: other
            resisted: { type: test, attribute: strength, target: "13" }
          - when: attacking
            if: { type: otherStatus, status: prone }
            do: { type: add, amount: "+1d6", value: damage }
  jacare-acu:
    name: Jacaré-Açu
    img: systems/facanha/icons/croc-jaws.svg
    text: Aquele tronco boiando não é um tronco. Tenta levar a luta para dentro d'água.
    concept: Terror dos igarapés
    size: large
    swims: true
    squares: 2
    attributes: { constitution: 3, strength: 4, perception: 2, willpower: 1 }
    reduction: { natural: 3 }
    items:
      briga:
      natacao:
      furtividade:
      bocarra:
        name: Bocarra
        img: systems/facanha/icons/croc-jaws.svg
        text: Fecha e não abre mais.
        type: age-weapon
        natural: true
        focus: briga
        parts: [{ formula: 2d6+1 }]
        piercing: true
      giro-da-morte:
        type: age-talent
        name: Giro da Morte
        img: systems/facanha/icons/whirlwind.svg
        text: "Quem ele morde, ele sacode."
        rules:
          - when: hit
            do: { type: damage, amount: "1d6", each: turn }
            to: other
            resisted: { type: test, attribute: strength, target: "14" }
            until: { type: turns, amount: "2" }
  bruxa-do-brejo:
    name: Bruxa do Brejo
    money: 40
    img: systems/facanha/icons/cauldron.svg
    text: Vende feitiço fiado e cobra em anos de vida. Luta de longe, por trás da neblina.
    concept: Feiticeira de má vizinhança
    attributes:
      { communication: 2, constitution: 2, dexterity: 1, intelligence: 3, magic: 4, perception: 2, willpower: 3 }
    items:
      magia-das-sombras:
      arcanismo:
      enganacao:
      quebranto:
      breu:
      acalanto:
      cajado:
      peconha:
      escudo-de-mana:
  corpo-seco:
    name: Corpo-Seco
    img: systems/facanha/icons/shambling-zombie.svg
    text: Foi tão ruim em vida que a terra o cuspiu de volta. Encosta-se nas árvores e passa por galho morto.
    concept: O que a cova recusou
    attributes: { constitution: 4, dexterity: 1, strength: 3, magic: 1, perception: 1, willpower: 3 }
    reduction: { natural: 2 }
    items:
      briga:
      furtividade:
      abraco-ressecante:
        name: Abraço Ressecante
        img: systems/facanha/icons/skeletal-hand.svg
        text: As unhas arranham por fora, e a secura entra sem ligar para a armadura.
        type: age-weapon
        natural: true
        focus: briga
        parts: [{ formula: 1d6 }, { formula: 1d6, penetrating: true }]
      lenha-seca:
        type: age-talent
        name: Lenha Seca
        img: systems/facanha/icons/dead-wood.svg
        text: "Suga o viço de quem toca, e pega fogo como palha."
        rules:
          - do:
              - { type: kind, kinds: "morto-vivo" }
              - { type: affinity, how: weak, damageTypes: [fire, holy] }
              - { type: affinity, how: immune, damageTypes: [poison, shadow] }
          - when: hit
            do: { type: heal, amount: "dano/2" }
  mula-sem-cabeca:
    name: Mula sem Cabeça
    img: systems/facanha/icons/horse-head.svg
    text: Cruza sete povoados por noite, com uma labareda no lugar da cabeça. Quem lhe arrancar o freio desfaz a maldição.
    concept: Maldição a galope
    size: large
    squares: 2
    attributes: { constitution: 3, dexterity: 3, strength: 4, magic: 2, perception: 1, willpower: 2 }
    items:
      briga:
      corrida:
      magia-elemental:
      pe-de-vento:
      dardo-de-brasa:
      coice:
        name: Coice
        img: systems/facanha/icons/hoof.svg
        text: Ferraduras de prata, em brasa.
        type: age-weapon
        natural: true
        focus: briga
        parts: [{ formula: 2d6 }]
      labareda:
        type: age-talent
        name: Labareda
        img: systems/facanha/icons/flame.svg
        text: "Chegar perto já queima."
        rules:
          - do:
              - { type: affinity, how: immune, damageTypes: [fire] }
              - { type: affinity, how: weak, damageTypes: [cold] }
          - when: damaged
            if: { type: ranged, not: true }
            do: { type: damage, amount: "1d6", damageType: fire }
            to: other
---
folder: Chefes
shared:
  type: age-npc
entries:
  mapinguari:
    name: Mapinguari
    img: systems/facanha/icons/cyclops.svg
    text: Um olho na testa, uma boca na barriga e um fedor que chega um dia antes. Ferro comum mal lhe atravessa o pelo.
    concept: Gigante da floresta
    size: large
    squares: 2
    attributes: { constitution: 6, dexterity: 1, strength: 5, perception: 2, willpower: 3 }
    reduction: { natural: 4 }
    items:
      briga:
      arremesso:
      intimidacao:
      rastrear:
      mao-pesada:
      garras:
        name: Garras
        img: systems/facanha/icons/claw-slashes.svg
        text: Derrubam uma palmeira de cada vez.
        type: age-weapon
        natural: true
        focus: briga
        parts: [{ formula: 2d6+1 }]
      tronco-arremessado:
        name: Tronco Arremessado
        img: systems/facanha/icons/log.svg
        text: Com raiz e tudo.
        type: age-weapon
        kind: thrown
        focus: arremesso
        damageAttribute: strength
        parts: [{ formula: 2d6 }]
        range: { normal: 10, maximum: 20 }
      fedor:
        type: age-talent
        name: Fedor
        img: systems/facanha/icons/nose-side.svg
        text: "Ele abre os braços, e a floresta prende a respiração."
        rules:
          - when: use
            if: { type: uses, amount: "1", per: fight }
            cost: { type: action, kind: minor }
            do: { type: add, amount: "-2", value: test }
            to: { type: aura, metres: 10, whom: foes }
            resisted: { type: test, attribute: constitution, target: "14" }
            until: { type: turns, amount: "2" }
  boiuna:
    name: Boiúna
    img: systems/facanha/icons/sea-serpent.svg
    text: A cobra-grande dorme sob o rio, e as cidades racham quando ela se vira. Seus olhos passam por lanternas de barco. É luta para um grupo inteiro, descansado e com um plano.
    concept: Senhora das águas escuras
    size: huge
    swims: true
    squares: 3
    attributes:
      {
        communication: 2,
        constitution: 10,
        dexterity: 2,
        strength: 8,
        intelligence: 3,
        magic: 4,
        perception: 3,
        willpower: 5,
      }
    reduction: { natural: 5 }
    items:
      briga:
      natacao:
      magia-das-sombras:
      magia-elemental:
      arcanismo:
      estrela-na-testa:
      breu:
      corisco:
      bote:
        name: Bote
        img: systems/facanha/icons/snake-bite.svg
        text: Engole uma canoa sem mastigar.
        type: age-weapon
        natural: true
        focus: briga
        parts: [{ formula: 3d6 }]
        piercing: true
      rabanada:
        name: Rabanada
        img: systems/facanha/icons/big-wave.svg
        text: Metade do rio vem junto.
        type: age-weapon
        natural: true
        focus: briga
        parts: [{ formula: 2d6 }]
        nonLethal: true
      senhora-do-rio:
        type: age-talent
        name: Senhora do Rio
        img: systems/facanha/icons/waves.svg
        text: "A água a remenda, e o fogo mal a alcança."
        rules:
          - do:
              - { type: affinity, how: resistant, damageTypes: [fire, cold] }
              - { type: affinity, how: weak, damageTypes: [lightning] }
          - when: turnStart
            if: [standing, { type: health, percent: 50 }]
            do: { type: heal, amount: "5" }
