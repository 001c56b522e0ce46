folder: Perigos
shared:
  type: age-hazard
entries:
  besta-escondida:
    name: Besta Escondida
    img: systems/facanha/icons/crossbow.svg
    text: Um fio na altura da canela solta uma fileira de virotes. Quem a montou passa por cima sem olhar, e as pegadas mostram o passo largo.
    sign: Um fio esticado cruza a passagem e some num buraco da parede.
    notice: { attribute: perception, focus: Prontidão, target: 13 }
    disarm: { attribute: dexterity, focus: Ladinagem, target: 11 }
    rules:
      - when: use
        do: { type: hazardDamage, target: 11 }
        resisted: { type: test, attribute: dexterity, focus: Acrobacia, target: 13 }
  fosso-de-estacas:
    name: Fosso de Estacas
    img: systems/facanha/icons/spikes.svg
    text: Três metros de buraco sob uma esteira de folhas. Para sair, basta uma corda ou uma mão amiga.
    sign: As folhas deste trecho estão mais secas que as outras, e o chão cede.
    notice: { attribute: perception, focus: Rastrear, target: 11 }
    rules:
      - when: use
        do: [{ type: hazardDamage, target: 13 }, { type: condition, status: prone }]
        resisted: { type: test, attribute: dexterity, focus: Acrobacia, target: 13 }
  poco-envenenado:
    name: Poço Envenenado
    img: systems/facanha/icons/well.svg
    text: Alguém jogou um saco de timbó lá dentro. Ponha em jogo só para quem for beber.
    sign: A água tem um travo amargo, e não há um inseto vivo em volta.
    notice: { attribute: intelligence, focus: Natureza, target: 13 }
    rules:
      - when: use
        do: [{ type: damage, amount: 2d6, damageType: poison, armor: ignores }, { type: fatigue, levels: 1 }]
        resisted: { type: test, attribute: constitution, focus: Vigor, target: 13, result: halves }
  agulha-na-fechadura:
    name: Agulha na Fechadura
    img: systems/facanha/icons/locked-chest.svg
    text: A chave certa trava a mola. Qualquer outra coisa a solta. Ponha em jogo só para quem mexer no fecho.
    sign: Há um furinho ao lado da fechadura, com a borda esverdeada.
    notice: { attribute: perception, focus: Investigação, target: 15 }
    disarm: { attribute: dexterity, focus: Ladinagem, target: 13 }
    rules:
      - when: use
        do: { type: damage, amount: "1", armor: ignores }
        resisted: { type: test, attribute: dexterity, target: 13 }
      - when: { type: use, whom: caught }
        do: { type: hazardDamage, target: 13, damageType: poison, armor: ignores }
        resisted: { type: test, attribute: constitution, focus: Vigor, target: 13, result: halves }
  desabamento:
    name: Desabamento
    img: systems/facanha/icons/falling-rocks.svg
    text: As escoras da galeria apodreceram, e uma voz alta basta. Depois dele, a passagem fica fechada.
    sign: A madeira estala, e um fio de terra escorre do teto.
    notice: { attribute: perception, focus: Prontidão, target: 13 }
    disarm: { attribute: intelligence, focus: Ofícios, target: 15 }
    rules:
      - when: use
        do: [{ type: hazardDamage, target: 15 }, { type: condition, status: prone }]
        resisted: { type: test, attribute: dexterity, focus: Acrobacia, target: 15, result: halves }
  queda-da-pinguela:
    name: Queda da Pinguela
    img: systems/facanha/icons/falling.svg
    text: Serve para qualquer queda de uns cinco metros. Para uma mais alta, aumente o NA do dano. A armadura não ajuda.
    sign: Um tronco coberto de limo é a única ponte sobre a grota.
    rules:
      - when: use
        do: [{ type: hazardDamage, target: 11, armor: ignores }, { type: condition, status: prone }]
        resisted: { type: test, attribute: dexterity, focus: Acrobacia, target: 11 }
  paiol-em-chamas:
    name: Paiol em Chamas
    img: systems/facanha/icons/fire-zone.svg
    text: Vale por uma travessia. Quem voltar para buscar alguém enfrenta tudo de novo.
    sign: O fogo já tomou as vigas, e a fumaça desce até a altura do peito.
    rules:
      - when: use
        do: { type: hazardDamage, target: 13, damageType: fire }
        resisted: { type: test, attribute: dexterity, focus: Acrobacia, target: 13, result: halves }
      - when: use
        do: { type: fatigue, levels: 1 }
        resisted: { type: test, attribute: constitution, focus: Vigor, target: 11 }
  correnteza:
    name: Correnteza
    img: systems/facanha/icons/drowning.svg
    text: Choveu na cabeceira. Quem falha chega à outra margem, mas bem mais abaixo e batendo nas pedras.
    sign: O rio corre barrento e arrasta galhos inteiros.
    rules:
      - when: use
        do:
          - { type: hazardDamage, target: 9, armor: ignores }
          - { type: fatigue, levels: 1 }
          - { type: remind, text: Quem falhou sai da água cem metros rio abaixo. }
        resisted: { type: test, attribute: strength, focus: Natação, target: 13 }
  rede-de-cacador:
    name: Rede de Caçador
    img: systems/facanha/icons/fishing-net.svg
    text: Feita para onça, com um chocalho que avisa o dono. Um amigo com uma faca solta o preso sem teste.
    sign: Uma árvore nova está vergada até o chão, presa por uma corda.
    notice: { attribute: perception, focus: Rastrear, target: 11 }
    disarm: { attribute: dexterity, focus: Ladinagem, target: 9 }
    rules:
      - when: use
        do: [{ type: condition, status: restrained }, { type: escape, attribute: strength, target: "13" }]
        until: lifted
        resisted: { type: test, attribute: dexterity, focus: Acrobacia, target: 13 }
  runa-do-sono:
    name: Runa do Sono
    img: systems/facanha/icons/rune-stone.svg
    text: Riscada na soleira por quem prefere fazer perguntas aos intrusos. Apaga-se depois de agir.
    sign: Um risco de giz na soleira brilha de leve, e olhar para ele pesa nas pálpebras.
    notice: { attribute: intelligence, focus: Arcanismo, target: 13 }
    disarm: { attribute: magic, focus: Arcanismo, target: 13 }
    rules:
      - when: use
        do: { type: condition, status: unconscious }
        until: { type: timeOrDamage, amount: "10", unit: minute }
        resisted: { type: test, attribute: willpower, focus: Perseverança, target: 13 }
