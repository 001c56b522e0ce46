shared:
  type: age-hero
entries:
  iara-ventania:
    name: Iara Ventania
    img: systems/facanha/icons/bowman.svg
    text: "Cresceu guiando tropeiros pelas serras e nunca perdeu uma mula. Desceu de lá atrás de quem queimou o pouso da família.\n**Como jogar:** aja primeiro, fique longe e use o arco. Se chegarem perto, ainda há a peixeira."
    concept: Batedora das serras
    attributes:
      { communication: 1, constitution: 2, dexterity: 3, strength: 1, intelligence: 1, perception: 3, willpower: 1 }
    items:
      arcos:
      laminas-leves:
      iniciativa:
      furtividade:
      rastrear:
      escalar:
      mao-certeira:
      sempre-alerta:
      olho-de-gaviao:
      ginga:
      arco-longo:
      peixeira:
      gibao-de-couro:
      aljava:
      corda-de-sisal:
      tonho-tropeiro:
        name: Tonho Tropeiro
        img: systems/facanha/icons/donkey.svg
        text: Passa por toda parte e deve a vida a Iara.
        type: age-contact
        provides: Mulas e mapas
        terms: lent
      veneno-de-jararaca:
  bento-aroeira:
    name: Bento Aroeira
    img: systems/facanha/icons/swordman.svg
    text: "Ferreiro de arraial, pegou em armas no dia em que os jagunços vieram cobrar o que ninguém devia. Fala pouco e não recua.\n**Como jogar:** fique entre o perigo e os amigos. Gaste PF para derrubar e bater mais forte."
    concept: Ferreiro e escudo do grupo
    attributes:
      { communication: 1, constitution: 3, dexterity: 2, strength: 3, intelligence: 1, perception: 1, willpower: 1 }
    items:
      laminas-pesadas:
      briga:
      intimidacao:
      vigor:
      oficios:
      coragem:
      duro-na-queda:
      mao-pesada:
      corpo-fechado:
      segundo-folego:
      espada-longa:
      punhos-e-pes:
      cota-de-malha:
      broquel:
      matula:
      mestra-quiteria:
        name: Mestra Quitéria
        img: systems/facanha/icons/anvil.svg
        text: Ensinou o ofício a Bento e ainda corrige a pegada dele.
        type: age-contact
        provides: Ferramentas e ferragens
        terms: kept
      garrafada:
  luzia-fogareu:
    name: Luzia Fogaréu
    img: systems/facanha/icons/witch-face.svg
    text: "Foi expulsa do colégio de magia por um incêndio que, segundo ela, estava quase sob controle.\n**Como jogar:** Dardo de Brasa custa pouco; guarde o Sopro do Boitatá para quando os inimigos se juntarem. Armadura encarece seus feitiços."
    concept: Feiticeira de pavio curto
    attributes:
      { communication: 1, constitution: 1, dexterity: 2, intelligence: 2, magic: 3, perception: 1, willpower: 2 }
    items:
      magia-elemental:
      arcanismo:
      historia:
      enganacao:
      prontidao:
      lancas-e-bastoes:
      poco-de-mana:
      dom-de-berco:
      palavra-de-poder:
      estrela-na-testa:
      dardo-de-brasa:
      sopro-do-boitata:
      redemoinho:
      vaga-lumes:
      cajado:
      grimorio:
      doutor-anacleto:
        name: Doutor Anacleto
        img: systems/facanha/icons/bookshelf.svg
        text: O único professor que votou contra a expulsão.
        type: age-contact
        provides: Livros raros
        terms: lent
      ferro-em-brasa:
      guarana-em-po:
  firmino-das-ervas:
    name: Firmino das Ervas
    img: systems/facanha/icons/monk-face.svg
    text: "Raizeiro e benzedor, já fez parto, velório e as pazes de meio sertão. Segue o grupo porque alguém precisa costurar essa gente.\n**Como jogar:** cure com Benzedura durante a luta e cuide de todos no descanso curto. Laço de Cipó põe o inimigo no chão para os amigos."
    concept: Raizeiro e benzedor
    attributes:
      { communication: 1, constitution: 2, dexterity: 1, strength: 1, intelligence: 3, magic: 3, willpower: 1 }
    items:
      magia-da-vida:
      cura:
      religiao:
      natureza:
      empatia:
      perseveranca:
      poco-de-mana:
      dom-de-berco:
      corpo-fechado:
      duro-na-queda:
      benzedura:
      laco-de-cipo:
      espinhos-de-mandacaru:
      lingua-dos-bichos:
      facao:
      bolsa-de-ervas:
      cabaca-de-agua:
      comadre-zefa:
        name: Comadre Zefa
        img: systems/facanha/icons/herbs-bundle.svg
        text: Tem no quintal remédio para tudo, menos para fofoca.
        type: age-contact
        provides: Ervas e garrafadas
        terms: kept
      bencao-de-madrinha:
      contraveneno:
