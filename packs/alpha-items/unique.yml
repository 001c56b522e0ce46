folder: Vantagens únicas
shared:
  type: alpha-unique
  note: "**Automático:** o que diz respeito a nado e fôlego. Os demais traços deste povo são com o Narrador."
entries:
  anfibio:
    name: Anfíbio
    img: systems/facanha/icons/frog.svg
    text: Gente de rio e de mar, que nada tão depressa quanto viaja por terra.
    cost: 0
    effects: [{ effect: amphibious }]
  androide:
    name: Androide
    img: systems/facanha/icons/android-mask.svg
    text: Uma máquina que passa por gente. Não respira.
    cost: 1
    effects: [{ effect: breathless }]
  ciborgue:
    name: Ciborgue
    img: systems/facanha/icons/cyborg-face.svg
    text: Um cérebro vivo num corpo de fábrica. Não respira.
    cost: 0
    effects: [{ effect: breathless }]
  golem:
    name: Golem
    img: systems/facanha/icons/rock-golem.svg
    text: Barro, pedra ou ferro que a magia pôs para andar. Não respira.
    cost: 3
    effects: [{ effect: breathless }]
  mecha:
    name: Mecha
    img: systems/facanha/icons/battle-mech.svg
    text: Um robô sem disfarce, com orgulho de cada parafuso. Não respira.
    cost: 0
    effects: [{ effect: breathless }]
  meio-golem:
    name: Meio-Golem
    img: systems/facanha/icons/mechanical-arm.svg
    text: Um pouco de carne, muito de oficina encantada. Não respira.
    cost: 1
    effects: [{ effect: breathless }]
  nanomorfo:
    name: Nanomorfo
    img: systems/facanha/icons/microchip.svg
    text: Um enxame de máquinas miúdas que escolhe a própria forma. Não respira.
    cost: 3
    effects: [{ effect: breathless }]
  robo-positronico:
    name: Robô Positrônico
    img: systems/facanha/icons/vintage-robot.svg
    text: Construído para servir, com leis gravadas na cabeça. Não respira.
    cost: -2
    effects: [{ effect: breathless }]
  esqueleto:
    name: Esqueleto
    img: systems/facanha/icons/skeleton.svg
    text: Só os ossos e a teimosia. Não respira.
    cost: 0
    effects: [{ effect: breathless }]
  fantasma:
    name: Fantasma
    img: systems/facanha/icons/ghost.svg
    text: Deixou o corpo, mas não os assuntos pendentes. Não respira.
    cost: 3
    effects: [{ effect: breathless }]
  mumia:
    name: Múmia
    img: systems/facanha/icons/mummy-head.svg
    text: Séculos de ataduras e de rancor bem conservado. Não respira.
    cost: 3
    effects: [{ effect: breathless }]
  vampiro:
    name: Vampiro
    img: systems/facanha/icons/vampire-dracula.svg
    text: Elegante à noite, indisponível de dia. Não respira.
    cost: -1
    effects: [{ effect: breathless }]
  zumbi:
    name: Zumbi
    img: systems/facanha/icons/shambling-zombie.svg
    text: Devagar, sempre e com fome. Não respira.
    cost: -2
    effects: [{ effect: breathless }]
---
folder: Vantagens únicas
shared:
  type: alpha-unique
  note: "**Fica a cargo da mesa:** o sistema conta os pontos, e o Narrador decide o efeito."
entries:
  humano:
    name: Humano
    img: systems/facanha/icons/person.svg
    text: Sem asas nem chifres, e mesmo assim em toda parte.
    cost: 0
  anao:
    name: Anão
    img: systems/facanha/icons/dwarf-face.svg
    text: Baixo, largo e mais difícil de dobrar que bigorna.
    cost: 1
  elfo:
    name: Elfo
    img: systems/facanha/icons/woman-elf-face.svg
    text: Orelhas longas, passos leves e nenhuma pressa de envelhecer.
    cost: 1
  elfo-negro:
    name: Elfo Negro
    img: systems/facanha/icons/elf-helmet.svg
    text: Criado longe do sol, entre cavernas e feitiços.
    cost: 2
  gnomo:
    name: Gnomo
    img: systems/facanha/icons/bad-gnome.svg
    text: Pouca altura e ideias demais.
    cost: 2
  halfling:
    name: Halfling
    img: systems/facanha/icons/hobbit-door.svg
    text: Pequeno, de boa mira e de melhor apetite.
    cost: 1
  meio-elfo:
    name: Meio-Elfo
    img: systems/facanha/icons/elf-ear.svg
    text: Tem dois povos e é visita nos dois.
    cost: 0
  meio-orc:
    name: Meio-Orc
    img: systems/facanha/icons/orc-head.svg
    text: Herdou os músculos e a má vontade dos vizinhos.
    cost: 0
  alien:
    name: Alien
    img: systems/facanha/icons/alien-stare.svg
    text: Veio de muito longe e ainda estranha a comida.
    cost: 2
  centauro:
    name: Centauro
    img: systems/facanha/icons/centaur.svg
    text: Cavaleiro e montaria numa pessoa só.
    cost: 1
  goblin:
    name: Goblin
    img: systems/facanha/icons/goblin-head.svg
    text: Miúdo, malvisto e impossível de exterminar.
    cost: -1
  kemono:
    name: Kemono
    img: systems/facanha/icons/fox-head.svg
    text: Meio gente, meio bicho, com o melhor faro da turma.
    cost: 1
  meio-dragao:
    name: Meio-Dragão
    img: systems/facanha/icons/dragon-head.svg
    text: Há um dragão na família, e dá para notar.
    cost: 4
  minotauro:
    name: Minotauro
    img: systems/facanha/icons/minotaur.svg
    text: Chifres, ombros e orgulho, tudo em tamanho grande.
    cost: 0
  ogre:
    name: Ogre
    img: systems/facanha/icons/ogre.svg
    text: Abaixa-se para passar na porta, quando se lembra.
    cost: 2
  troglodita:
    name: Troglodita
    img: systems/facanha/icons/lizardman.svg
    text: Povo escamoso das grutas, de presença inconfundível.
    cost: 2
  anjo:
    name: Anjo
    img: systems/facanha/icons/angel-wings.svg
    text: Desceu do alto com uma tarefa a cumprir.
    cost: 2
  demonio:
    name: Demônio
    img: systems/facanha/icons/devil-mask.svg
    text: Subiu lá de baixo e não pretende voltar.
    cost: 1
  fada:
    name: Fada
    img: systems/facanha/icons/fairy.svg
    text: Um palmo de gente e uma légua de encanto.
    cost: 3
  licantropo:
    name: Licantropo
    img: systems/facanha/icons/werewolf.svg
    text: Em certas noites, é melhor não marcar compromisso.
    cost: 0
  meio-abissal:
    name: Meio-Abissal
    img: systems/facanha/icons/horned-skull.svg
    text: Traz no sangue uma herança que cheira a enxofre.
    cost: 2
  meio-celestial:
    name: Meio-Celestial
    img: systems/facanha/icons/angel-outfit.svg
    text: Traz no sangue uma luz que não sabe apagar.
    cost: 2
  meio-genio:
    name: Meio-Gênio
    img: systems/facanha/icons/djinn.svg
    text: Nasceu com magia de sobra e um fraco por pedidos.
    cost: 4
