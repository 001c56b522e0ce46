folder: Vantagens
shared:
  type: alpha-advantage
  note: "**Automático:** a ficha e as rolagens já aplicam este efeito."
entries:
  aceleracao:
    name: Aceleração
    img: systems/facanha/icons/sprint.svg
    text: "Você chega antes do próprio barulho: +1 na iniciativa e nas esquivas, e H+1 para o movimento em combate. Não se soma a Teleporte."
    cost: 1
    effects: [{ effect: acceleration }]
  armadura-extra:
    name: Armadura Extra
    img: systems/facanha/icons/layered-armor.svg
    text: "Sua Armadura vale o dobro contra certos tipos de dano. Marque quais na ficha do item.\nNão se compra com pontos."
    cost: 0
    effects: [{ effect: extraArmour, damageTypes: [fire] }]
  ataque-especial:
    name: Ataque Especial
    img: systems/facanha/icons/punch-blast.svg
    text: "Aquele golpe que tem nome e se anuncia aos gritos: +2 em F ou PdF por nível, a 1 PM por nível.\nCusta a partir de 1 ponto: ao subir o nível, ajuste o custo."
    cost: 1
    effects: [{ effect: specialAttack, level: 1 }]
  ataque-multiplo:
    name: Ataque Múltiplo
    img: systems/facanha/icons/sword-array.svg
    text: "Uma chuva de golpes corpo a corpo: até H ataques no turno, a 1 PM cada, contando o primeiro."
    cost: 1
    effects: [{ effect: multipleAttack }]
  energia-extra:
    name: Energia Extra
    img: systems/facanha/icons/heart-plus.svg
    text: "Por 2 PM e um turno indefeso, você se levanta com todos os PV. No nível 1, só Perto da Morte.\nCusta 1 ponto no nível 1, ou 2 no nível 2."
    cost: 1
    effects: [{ effect: extraEnergy, level: 1 }]
  invulnerabilidade:
    name: Invulnerabilidade
    img: systems/facanha/icons/shield-reflect.svg
    text: "Certos tipos de dano mal fazem cócegas: o que passar da FD é dividido por 10. Marque quais na ficha do item.\nNão se compra com pontos."
    cost: 0
    effects: [{ effect: invulnerability, damageTypes: [fire] }]
  pontos-de-magia-extras:
    name: Pontos de Magia Extras
    img: systems/facanha/icons/magic-potion.svg
    text: "Seus PM são calculados como se a Resistência fosse 2 pontos maior.\nCusta 1 ponto por nível."
    cost: 1
    effects: [{ effect: extraPm, level: 1 }]
  pontos-de-vida-extras:
    name: Pontos de Vida Extras
    img: systems/facanha/icons/health-increase.svg
    text: "Seus PV são calculados como se a Resistência fosse 2 pontos maior.\nCusta 1 ponto por nível."
    cost: 1
    effects: [{ effect: extraPv, level: 1 }]
  sentidos-especiais:
    name: Sentidos Especiais
    img: systems/facanha/icons/radar-sweep.svg
    text: "Faro de cão, olho de gavião ou coisa mais estranha. O teste para pressentir um inimigo fica 1 ponto mais fácil; os outros usos são com o Narrador.\nCusta 1 ou 2 pontos."
    cost: 1
    effects: [{ effect: specialSenses }]
  teleporte:
    name: Teleporte
    img: systems/facanha/icons/teleport.svg
    text: "Você some daqui e aparece ali: +2 na iniciativa e nas esquivas, e H+2 para o movimento em combate. Não se soma a Aceleração."
    cost: 2
    effects: [{ effect: teleport }]
  tiro-multiplo:
    name: Tiro Múltiplo
    img: systems/facanha/icons/striking-arrows.svg
    text: "Uma rajada inteira: até H disparos no turno, a 1 PM cada, contando o primeiro."
    cost: 2
    effects: [{ effect: multipleShot }]
  voo:
    name: Voo
    img: systems/facanha/icons/feathered-wing.svg
    text: O chão virou opcional. A ficha mostra sua velocidade no ar.
    cost: 2
    effects: [{ effect: flight }]
---
folder: Vantagens
shared:
  type: alpha-advantage
  note: "**Fica a cargo da mesa:** o sistema conta os pontos, e o Narrador decide o efeito."
entries:
  adaptador:
    name: Adaptador
    img: systems/facanha/icons/swiss-army-knife.svg
    text: Qualquer coisa vira arma na sua mão, do jeito que a luta pedir.
    cost: 1
  aliado:
    name: Aliado
    img: systems/facanha/icons/three-friends.svg
    text: "Alguém de ficha própria entra nas suas encrencas por vontade própria.\nCusta a partir de 1 ponto."
    cost: 1
    repeatable: true
  alquimista:
    name: Alquimista
    img: systems/facanha/icons/fizzing-flask.svg
    text: Com os frascos certos, sua magia rende mais.
    cost: 1
  aparencia-inofensiva:
    name: Aparência Inofensiva
    img: systems/facanha/icons/rabbit.svg
    text: Ninguém acredita que o perigo é você, até ser tarde.
    cost: 1
  arcano:
    name: Arcano
    img: systems/facanha/icons/wizard-face.svg
    text: Todas as escolas de magia lhe abrem a porta.
    cost: 4
  area-de-batalha:
    name: Área de Batalha
    img: systems/facanha/icons/magic-portal.svg
    text: Você leva a briga para um mundinho onde o mando de campo é seu.
    cost: 2
  arena:
    name: Arena
    img: systems/facanha/icons/coliseum.svg
    text: Existe um tipo de terreno em que você joga em casa.
    cost: 1
    repeatable: true
  boa-fama:
    name: Boa Fama
    img: systems/facanha/icons/laurels.svg
    text: Seu nome chega antes de você, e chega bem.
    cost: 1
  clericato:
    name: Clericato
    img: systems/facanha/icons/prayer.svg
    text: Você serve a uma divindade, e ela costuma retribuir.
    cost: 1
  deflexao:
    name: Deflexão
    img: systems/facanha/icons/divert.svg
    text: Tiros e flechas tendem a ser desviados no último instante.
    cost: 1
  elementalista:
    name: Elementalista
    img: systems/facanha/icons/triple-yin.svg
    text: "Um dos elementos trata você como gente da família.\nCusta a partir de 1 ponto."
    cost: 1
    repeatable: true
  energia-vital:
    name: Energia Vital
    img: systems/facanha/icons/heart-battery.svg
    text: Quando a magia acaba, você queima a própria saúde.
    cost: 2
  familiar:
    name: Familiar
    img: systems/facanha/icons/cat.svg
    text: Um bichinho mágico divide com você a vida e os segredos.
    cost: 1
  forma-alternativa:
    name: Forma Alternativa
    img: systems/facanha/icons/body-swapping.svg
    text: "Você tem outro corpo guardado, com outros talentos.\nCusta a partir de 2 pontos."
    cost: 2
    repeatable: true
  genialidade:
    name: Genialidade
    img: systems/facanha/icons/brain.svg
    text: Você entende em minutos o que os outros estudam por anos.
    cost: 1
  imortal:
    name: Imortal
    img: systems/facanha/icons/ankh.svg
    text: "A morte, no seu caso, é um contratempo.\nCusta 1 ou 2 pontos."
    cost: 1
  inimigo:
    name: Inimigo
    img: systems/facanha/icons/human-target.svg
    text: "Você estudou um tipo de criatura só para derrotá-la.\nCusta a partir de 1 ponto."
    cost: 1
    repeatable: true
  invisibilidade:
    name: Invisibilidade
    img: systems/facanha/icons/invisible.svg
    text: Você some de vista quando convém.
    cost: 2
  ligacao-natural:
    name: Ligação Natural
    img: systems/facanha/icons/linked-rings.svg
    text: Você e seu aliado se entendem sem uma palavra.
    cost: 1
  magia-branca:
    name: Magia Branca
    img: systems/facanha/icons/holy-symbol.svg
    text: A escola dos feitiços que curam e protegem.
    cost: 2
  magia-elemental:
    name: Magia Elemental
    img: systems/facanha/icons/fire-spell-cast.svg
    text: A escola dos feitiços que movem as forças da natureza.
    cost: 2
  magia-negra:
    name: Magia Negra
    img: systems/facanha/icons/death-zone.svg
    text: A escola dos feitiços que murcham e assombram.
    cost: 2
  magia-irresistivel:
    name: Magia Irresistível
    img: systems/facanha/icons/magic-palm.svg
    text: "Escapar dos seus feitiços dá mais trabalho.\nCusta de 1 a 3 pontos."
    cost: 1
    repeatable: true
  membros-elasticos:
    name: Membros Elásticos
    img: systems/facanha/icons/spring.svg
    text: Seu braço vai buscar o que está do outro lado da rua.
    cost: 1
  membros-extras:
    name: Membros Extras
    img: systems/facanha/icons/octopus.svg
    text: "Braço, rabo ou tentáculo sobrando, e bom de briga.\nCusta a partir de 1 ponto."
    cost: 1
    repeatable: true
  memoria-expandida:
    name: Memória Expandida
    img: systems/facanha/icons/brainstorm.svg
    text: O que você viu uma vez fica arquivado para sempre.
    cost: 2
  mentor:
    name: Mentor
    img: systems/facanha/icons/teacher.svg
    text: A voz de quem treinou você aparece quando mais faz falta.
    cost: 1
    repeatable: true
  paladino:
    name: Paladino
    img: systems/facanha/icons/templar-shield.svg
    text: Um juramento sagrado sustenta o seu braço.
    cost: 1
  paralisia:
    name: Paralisia
    img: systems/facanha/icons/frozen-body.svg
    text: Você sabe deixar o adversário duro feito estátua.
    cost: 1
  parceiro:
    name: Parceiro
    img: systems/facanha/icons/team-idea.svg
    text: "Você e um companheiro lutam como se fossem um só.\nCusta a partir de 1 ponto."
    cost: 1
  patrono:
    name: Patrono
    img: systems/facanha/icons/crown.svg
    text: Gente poderosa paga suas contas e, de vez em quando, cobra.
    cost: 1
    repeatable: true
  poder-oculto:
    name: Poder Oculto
    img: systems/facanha/icons/embrassed-energy.svg
    text: Com um tempo de concentração, você mostra a força que vinha escondendo.
    cost: 1
  possessao:
    name: Possessão
    img: systems/facanha/icons/puppet.svg
    text: Você sabe vestir o corpo dos outros.
    cost: 2
  reflexao:
    name: Reflexão
    img: systems/facanha/icons/mirror-mirror.svg
    text: O disparo que vinha na sua direção pode voltar ao remetente.
    cost: 2
  regeneracao:
    name: Regeneração
    img: systems/facanha/icons/regeneration.svg
    text: Suas feridas se fecham enquanto o inimigo ainda comemora.
    cost: 3
  resistencia-a-magia:
    name: Resistência à Magia
    img: systems/facanha/icons/magic-shield.svg
    text: "Feitiço custa a pegar em você.\nO custo não foi confirmado: 1 ponto é uma sugestão."
    cost: 1
  riqueza:
    name: Riqueza
    img: systems/facanha/icons/coins-pile.svg
    text: Você nunca pergunta o preço.
    cost: 2
  separacao:
    name: Separação
    img: systems/facanha/icons/duality.svg
    text: Quando um de você não basta, aparecem outros.
    cost: 2
  telepatia:
    name: Telepatia
    img: systems/facanha/icons/telepathy.svg
    text: O pensamento alheio, para você, tem legenda.
    cost: 1
  tiro-carregavel:
    name: Tiro Carregável
    img: systems/facanha/icons/energy-arrow.svg
    text: Quanto mais você segura o disparo, pior para o alvo.
    cost: 1
  toque-de-energia:
    name: Toque de Energia
    img: systems/facanha/icons/electric.svg
    text: "Encostar em você pode ser um choque.\nCusta a partir de 1 ponto."
    cost: 1
  torcida:
    name: Torcida
    img: systems/facanha/icons/cheerful.svg
    text: Com a arquibancada a favor, você cresce.
    cost: 1
  xama:
    name: Xamã
    img: systems/facanha/icons/totem-head.svg
    text: Você vê os espíritos, e eles sabem disso.
    cost: 1
