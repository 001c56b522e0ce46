SelfCheck:
  Title: ["Autoverificação", "Self-check"]
  Open: ["Verificar o sistema", "Check the system"]
  Hint:
    - "Confere se o Façanha funciona neste Foundry, com os seus módulos, e dá um relatório para anexar a um relato de erro."
    - "Checks that Façanha works in this Foundry, with your modules, and gives a report to attach to a bug."
  Intro:
    - "Leva menos de um minuto. Atores, cenas, mensagens e um combate de teste, que os jogadores não veem, são criados e apagados em seguida. O que é seu não é alterado. No fim, você clica uma vez no mapa."
    - "It takes under a minute. Test actors, scenes, messages and a combat, which players do not see, are created and then deleted. Nothing of yours is changed. At the end, you click once on the map."
  Start: ["Começar", "Start"]
  Running: ["Verificando… Não feche esta aba.", "Checking… Keep this tab open."]
  Summary:
    - "Certas: {passed}. Com falha: {failed}. Puladas: {skipped}."
    - "Passed: {passed}. Failed: {failed}. Skipped: {skipped}."
  Report: ["Relatório", "Report"]
  Copy: ["Copiar o relatório", "Copy the report"]
  Copied: ["Relatório copiado.", "Report copied."]
  Modules: ["Módulos ativos", "Active modules"]
  passed: ["ok", "ok"]
  failed: ["FALHOU", "FAILED"]
  skipped: ["pulada", "skipped"]
  Late: ["não aconteceu a tempo", "did not happen in time"]
  NotCreated: ["o documento de teste não foi criado", "the test document was not created"]
  Left: ["Não foi possível apagar: {ids}.", "Could not delete: {ids}."]
  Alone: ["precisa de mais alguém conectado", "needs someone else connected"]
  InCombat:
    - "só o narrador ativo pode tentar, e sem combate em andamento"
    - "only the active narrator can try it, with no combat running"
  NoScene: ["precisa de uma cena aberta", "needs a scene in view"]
  NoWalls:
    - "precisa de uma cena aberta em que uma parede esconda um token de outro que tenha visão"
    - "needs a scene in view where a wall hides a token from one that has sight"
  Aim:
    - "Último passo: clique no mapa para pôr o círculo, ou pule com o botão direito. Nada fica na cena."
    - "Last step: click the map to place the circle, or skip it with the right button. Nothing stays on the scene."
  NotAimed: ["o círculo não foi posto", "the circle was not placed"]
  Probe:
    inherited: ["Um token não vinculado recupera um item herdado", "An unlinked token gets back an inherited item"]
    editor: ["O editor de texto se atualiza e salva ao fechar", "The text editor refreshes, and saves on closing"]
    sight: ["Paredes escondem tokens", "Walls hide tokens"]
    area: ["Uma área é posta com o ponteiro", "An area is placed with the pointer"]
    tokens: ["Atores novos ganham o token certo", "New actors get the right token"]
    fields: ["Números e listas são guardados dentro dos limites", "Numbers and lists are stored within their limits"]
    effects: ["O efeito de um item vale uma única vez", "An item's effect counts once"]
    statuses: ["Condições entram e saem do token", "Conditions go on and off a token"]
    unlinked: ["Um token não vinculado muda e desfaz sozinho", "An unlinked token changes and undoes by itself"]
    merging: ["Cartões guardam o seu estado e a sua ordem", "Cards keep their state and their order"]
    combat: ["O combate desempata e avisa cada turno uma vez", "Combat breaks ties and announces each turn once"]
    socket: ["O servidor diz quem enviou cada pedido", "The server names the sender of each request"]
    packs: ["Os compêndios abrem inteiros", "The compendia open whole"]
    language: ["O sistema fala o idioma escolhido", "The system speaks the chosen language"]
    dice: ["Rolagens sobrevivem numa mensagem", "Rolls survive in a message"]
    modes: ["O modo de rolagem é lido e respeitado", "The roll mode is read and respected"]
    cards: ["Um cartão aplica, se redesenha e desfaz", "A card applies, redraws and undoes"]
    sheets: ["A ficha abre, troca de aba e salva", "The sheet opens, changes tab and saves"]
    links: ["Links e o botão do painel aparecem", "Links and the panel's button appear"]
