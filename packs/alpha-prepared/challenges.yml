folder: Desafios
shared:
  type: alpha-challenge
entries:
  labia-na-portaria:
    name: Lábia na Portaria
    img: systems/facanha/icons/conversation.svg
    text: O nome de vocês não está na lista. Vale uma boa história ou vencer o porteiro pelo cansaço. Se perderem, ele chama a segurança.
    kind: task
    choices: [R]
    skill: Manipulação
    goal: 3
    failures: 3
  correria-no-metro:
    name: Correria no Metrô
    img: systems/facanha/icons/running-ninja.svg
    text: O ninja desce a escada rolante pela contramão. Dá para driblar a multidão, abrir caminho no ombro ou ganhar no fôlego. No empate, ele pula no trem, mas deixa cair o que levava.
    kind: race
    opponent: ninja-do-metro
    choices: [F, H, R]
    goal: 3
