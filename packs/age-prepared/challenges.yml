folder: Desafios
shared:
  type: age-challenge
entries:
  porta-do-engenho:
    name: A Porta do Engenho
    img: systems/facanha/icons/wooden-door.svg
    text: A porta emperrou com a cheia, e a água sobe. Se o tempo acabar com um resultado parcial, só passa um de cada vez, sem a mochila.
    kind: advanced
    attribute: strength
    target: 11
    limit: time
    minutes: 5
    minutesEach: 1
    clock: true
  conversa-no-portao:
    name: Conversa no Portão
    img: systems/facanha/icons/conversation.svg
    text: Já bateu o toque de recolher, e o guarda tem ordem de não abrir. Com um resultado parcial ele abre, mas fica com as armas até de manhã.
    kind: social
    opponent: guarda-da-vila
    attribute: communication
    focus: Persuasão
    attempts: 5
  pega-ladrao:
    name: Pega, Ladrão!
    img: systems/facanha/icons/running-ninja.svg
    text: Um salteador corta a feira com a bolsa de alguém. Dá para saltar as bancas, aguentar o fôlego ou adivinhar o atalho. No empate, ele escapa, mas larga a bolsa.
    kind: race
    opponent: salteador
    choices: [constitution, dexterity, perception]
    target: 11
    level: 3
    lead: 2
