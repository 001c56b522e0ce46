folder: Figurantes
shared:
  type: age-npc
  extra: true
entries:
  salteador:
    name: Salteador
    img: systems/facanha/icons/bandit.svg
    text: Espera na curva da estrada, sempre com mais dois. Some no mato assim que o primeiro cai.
    concept: Ladrão de estrada
    attributes: { constitution: 2, dexterity: 1, strength: 2, perception: 1 }
    items:
      furtividade:
      laminas-pesadas:
      facao:
      funda:
  guarda-da-vila:
    name: Guarda da Vila
    img: systems/facanha/icons/guards.svg
    text: Ganha pouco, dorme em pé e prefere prender a brigar.
    concept: A lei, na medida do soldo
    attributes:
      { communication: 1, constitution: 2, dexterity: 1, strength: 2, intelligence: 1, perception: 1, willpower: 1 }
    items:
      lancas-e-bastoes:
      prontidao:
      zagaia:
      porrete:
      gibao-acolchoado:
  queixada:
    name: Queixada
    img: systems/facanha/icons/boar.svg
    text: Primeiro vem o estalo dos dentes; depois, o bando inteiro.
    concept: Porco-do-mato de maus bofes
    size: small
    attributes: { constitution: 3, dexterity: 2, strength: 2, perception: 2 }
    items:
      briga:
      presas:
        name: Presas
        img: systems/facanha/icons/boar-tusks.svg
        text: Rasgam na altura da canela.
        type: age-weapon
        focus: briga
        parts: [{ formula: 1d6 }]
        piercing: true
  ossada-andante:
    name: Ossada Andante
    img: systems/facanha/icons/skeleton.svg
    text: Morreu na seca e não foi avisada. Ainda procura água, de facão na mão.
    concept: Morto sem sossego
    attributes: { constitution: 2, dexterity: 1, strength: 2, willpower: 2 }
    reduction: { natural: 1 }
    items:
      facao:
---
folder: Ameaças
shared:
  type: age-npc
entries:
  jagunco:
    name: Jagunço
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
  onca-pintada:
    name: Onça-Pintada
    img: systems/facanha/icons/feline.svg
    text: Quando você a vê, ela já vinha seguindo o grupo havia uma hora. Gasta PF para derrubar.
    concept: A dona da mata
    swims: true
    attributes: { constitution: 2, dexterity: 4, strength: 3, perception: 3, willpower: 1 }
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
        focus: briga
        parts: [{ formula: 2d6 }]
        piercing: true
      patada:
        name: Patada
        img: systems/facanha/icons/claw-slashes.svg
        text: Rápida demais para o olho.
        type: age-weapon
        focus: briga
        attackAttribute: dexterity
        parts: [{ formula: 1d6+1 }]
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
        focus: briga
        parts: [{ formula: 2d6+1 }]
        piercing: true
  bruxa-do-brejo:
    name: Bruxa do Brejo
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
        focus: briga
        parts: [{ formula: 1d6 }, { formula: 1d6, penetrating: true }]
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
        focus: briga
        parts: [{ formula: 2d6 }]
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
        constitution: 8,
        dexterity: 2,
        strength: 6,
        intelligence: 3,
        magic: 4,
        perception: 3,
        willpower: 5,
      }
    reduction: { natural: 4 }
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
        focus: briga
        parts: [{ formula: 3d6 }]
        piercing: true
      rabanada:
        name: Rabanada
        img: systems/facanha/icons/big-wave.svg
        text: Metade do rio vem junto.
        type: age-weapon
        focus: briga
        parts: [{ formula: 2d6 }]
        nonLethal: true
