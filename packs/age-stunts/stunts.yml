folder: Combate
shared:
  type: age-stunt
  kind: combat
entries:
  jogo-de-pernas:
    name: Jogo de Pernas
    img: systems/facanha/icons/footsteps.svg
    text: "Você ginga e muda o desenho da luta: desloque a si ou ao alvo 2 metros a cada compra."
    cost: 1
    limit: 0
    rules:
      - when: stunt
        do: { type: move, amount: "2" }
  recarga-rapida:
    name: Recarga Rápida
    img: systems/facanha/icons/quiver.svg
    text: "As mãos trabalham sozinhas: sua arma já está pronta para o próximo disparo."
    cost: 1
  derrubar:
    name: Derrubar
    img: systems/facanha/icons/falling.svg
    text: "Uma rasteira, um tranco, um tiro no pé de apoio: o alvo fica caído."
    cost: 2
    rules:
      - when: stunt
        do: { type: condition, status: prone }
        to: other
  guarda-alta:
    name: Guarda Alta
    img: systems/facanha/icons/shield-reflect.svg
    text: "Você bate e já se fecha: +2 na Defesa até o começo do seu próximo turno."
    cost: 2
    rules:
      - when: stunt
        do: { type: add, amount: "+2", value: defense }
        until: nextTurn
  desarmar:
    name: Desarmar
    img: systems/facanha/icons/drop-weapon.svg
    text: Com um giro de pulso, a arma do alvo vai parar longe. Ele fica desarmado.
    cost: 2
    rules:
      - when: stunt
        do: { type: condition, status: disarmed }
        to: other
  golpe-poderoso:
    name: Golpe Poderoso
    img: systems/facanha/icons/sword-wound.svg
    text: "Pegou em cheio: +1d6 de dano."
    cost: 2
    rules:
      - when: stunt
        do: { type: add, amount: "+1d6", value: damage }
  achar-a-brecha:
    name: Achar a Brecha
    img: systems/facanha/icons/cracked-shield.svg
    text: Toda armadura tem uma fresta. Contra este ataque, a RD do alvo vale a metade.
    cost: 2
    rules:
      - when: stunt
        do: { type: multiply, amount: "1/2", value: otherReduction }
  provocar:
    name: Provocar
    img: systems/facanha/icons/shouting.svg
    text: Um desaforo na hora certa, e o alvo só quer saber de você. O Narrador decide até onde vai a raiva dele.
    cost: 2
  areia-nos-olhos:
    name: Areia nos Olhos
    img: systems/facanha/icons/blindfold.svg
    text: "Vale tudo: o alvo fica cego até conseguir limpar o rosto."
    cost: 3
    rules:
      - when: stunt
        do: { type: condition, status: blind }
        to: other
  emendar-o-golpe:
    name: Emendar o Golpe
    img: systems/facanha/icons/crossed-swords.svg
    text: "O fim de um movimento é o começo do outro: faça mais um ataque agora."
    cost: 4
    rules:
      - when: stunt
        do: extraAction
  golpe-devastador:
    name: Golpe Devastador
    img: systems/facanha/icons/saber-slash.svg
    text: "Desses que se ouvem do outro lado do rio: +2d6 de dano."
    cost: 5
    rules:
      - when: stunt
        do: { type: add, amount: "+2d6", value: damage }
  golpe-de-cordel:
    name: Golpe de Cordel
    img: systems/facanha/icons/deadly-strike.svg
    text: "Ainda vão cantar esse golpe nas feiras: +3d6 de dano."
    cost: 6
    rules:
      - when: stunt
        do: { type: add, amount: "+3d6", value: damage }
---
folder: Magia
shared:
  type: age-stunt
  kind: spell
entries:
  feitico-potente:
    name: Feitiço Potente
    img: systems/facanha/icons/magic-palm.svg
    text: "A magia sai mais densa: +1 no Poder de Feitiço a cada compra, até +3."
    cost: 1
    limit: 3
    rules:
      - when: stunt
        do: { type: add, amount: "+1", value: spellpower }
  poupar-mana:
    name: Poupar Mana
    img: systems/facanha/icons/water-drop.svg
    text: "Nem uma gota se perde: o feitiço custa 1 PM a menos."
    cost: 2
    rules:
      - when: stunt
        do: { type: add, amount: "-1", value: manaCost }
  feitico-feroz:
    name: Feitiço Feroz
    img: systems/facanha/icons/fire-ray.svg
    text: "A energia morde mais fundo: +1d6 no dano do feitiço."
    cost: 2
    rules:
      - when: stunt
        do: { type: add, amount: "+1d6", value: damage }
  manto-de-mana:
    name: Manto de Mana
    img: systems/facanha/icons/magic-shield.svg
    text: "As sobras do feitiço rodopiam à sua volta: +2 na Defesa até o começo do seu próximo turno."
    cost: 3
    rules:
      - when: stunt
        do: { type: add, amount: "+2", value: defense }
        until: nextTurn
  segundo-feitico:
    name: Segundo Feitiço
    img: systems/facanha/icons/double-ringed-orb.svg
    text: "A última sílaba de um encanto puxa a primeira do outro: lance mais um feitiço agora, pagando os PM dele."
    cost: 4
    rules:
      - when: stunt
        do: extraAction
  clarao-arcano:
    name: Clarão Arcano
    img: systems/facanha/icons/sun-radiations.svg
    text: O feitiço estoura em luz branca, e o alvo fica cego até a vista voltar.
    cost: 5
    rules:
      - when: stunt
        do: { type: condition, status: blind }
        to: other
  pororoca-de-mana:
    name: Pororoca de Mana
    img: systems/facanha/icons/big-wave.svg
    text: "A magia vem numa onda que arrasta tudo: +3d6 no dano do feitiço."
    cost: 6
    rules:
      - when: stunt
        do: { type: add, amount: "+3d6", value: damage }
---
folder: Exploração
shared:
  type: age-stunt
  kind: exploration
entries:
  pe-ligeiro:
    name: Pé Ligeiro
    img: systems/facanha/icons/run.svg
    text: "Você resolve o problema sem parar de andar: avance 2 metros a cada compra."
    cost: 1
    limit: 0
    rules:
      - when: stunt
        do: { type: move, amount: "2" }
  num-piscar-de-olhos:
    name: Num Piscar de Olhos
    img: systems/facanha/icons/sands-of-time.svg
    text: O serviço fica pronto na metade do tempo.
    cost: 2
  olho-vivo:
    name: Olho Vivo
    img: systems/facanha/icons/semi-closed-eye.svg
    text: "Nada pega você de guarda baixa: +2 na Defesa até o começo do seu próximo turno."
    cost: 3
    rules:
      - when: stunt
        do: { type: add, amount: "+2", value: defense }
        until: nextTurn
  achado-de-sorte:
    name: Achado de Sorte
    img: systems/facanha/icons/open-treasure-chest.svg
    text: No caminho aparece algo que você nem procurava. O Narrador revela uma pista, um atalho ou um objeto útil.
    cost: 4
  dois-coelhos:
    name: Dois Coelhos
    img: systems/facanha/icons/rabbit.svg
    text: "Uma cajadada só: aproveite o embalo e faça outro teste ligado a este, sem gastar tempo."
    cost: 5
    rules:
      - when: stunt
        do: extraAction
---
folder: Social
shared:
  type: age-stunt
  kind: social
entries:
  tirada-certeira:
    name: Tirada Certeira
    img: systems/facanha/icons/imp-laugh.svg
    text: Você solta a frase perfeita, e quem ouviu vai repeti-la por aí.
    cost: 1
  ler-nas-entrelinhas:
    name: Ler nas Entrelinhas
    img: systems/facanha/icons/third-eye.svg
    text: Um gesto entrega o que a boca escondeu. Pergunte ao Narrador o que o outro quer ou teme.
    cost: 2
  ganhar-a-roda:
    name: Ganhar a Roda
    img: systems/facanha/icons/three-friends.svg
    text: Quem estava só escutando toma o seu partido.
    cost: 3
  puxar-assunto:
    name: Puxar Assunto
    img: systems/facanha/icons/conversation.svg
    text: "A conversa engrenou: faça agora outro teste social com a mesma pessoa."
    cost: 4
    rules:
      - when: stunt
        do: extraAction
  amizade-de-infancia:
    name: Amizade de Infância
    img: systems/facanha/icons/shaking-hands.svg
    text: Em cinco minutos, parece que vocês cresceram na mesma rua. Com o aval do Narrador, anote essa pessoa como contato.
    cost: 6
