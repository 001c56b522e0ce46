folder: Focos
shared:
  type: age-focus
entries:
  barganha:
    name: Barganha
    img: systems/facanha/icons/pay-money.svg
    text: Pechinchar na feira e sair com o troco e um brinde.
    key: barganha
    attribute: communication
  enganacao:
    name: Enganação
    img: systems/facanha/icons/domino-mask.svg
    text: Mentir de cara limpa, blefar e passar por quem você não é.
    key: enganacao
    attribute: communication
  etiqueta:
    name: Etiqueta
    img: systems/facanha/icons/wine-glass.svg
    text: Saber a quem se curvar, quando falar e qual talher usar.
    key: etiqueta
    attribute: communication
  lideranca:
    name: Liderança
    img: systems/facanha/icons/rally-the-troops.svg
    text: Dar a ordem que todos seguem, mesmo com medo.
    key: lideranca
    attribute: communication
  persuasao:
    name: Persuasão
    img: systems/facanha/icons/conversation.svg
    text: Trazer alguém para o seu lado só na conversa.
    key: persuasao
    attribute: communication
  atuacao:
    name: Atuação
    img: systems/facanha/icons/banjo.svg
    text: Cantar, tocar, dançar e improvisar versos diante de uma plateia.
    key: atuacao
    attribute: communication
  lidar-com-animais:
    name: Lidar com Animais
    img: systems/facanha/icons/horse-head.svg
    text: Acalmar, treinar e entender bicho manso ou bravo.
    key: lidar-com-animais
    attribute: communication
  corrida:
    name: Corrida
    img: systems/facanha/icons/run.svg
    text: Disparar na frente e ainda ter fôlego na chegada.
    key: corrida
    attribute: constitution
  natacao:
    name: Natação
    img: systems/facanha/icons/swimfins.svg
    text: Vencer correnteza, mergulhar fundo e voltar à tona.
    key: natacao
    attribute: constitution
  vigor:
    name: Vigor
    img: systems/facanha/icons/heart-beats.svg
    text: Aguentar sol, sede, febre e veneno sem arriar.
    key: vigor
    attribute: constitution
  acrobacia:
    name: Acrobacia
    img: systems/facanha/icons/acrobatic.svg
    text: Saltar, rolar, equilibrar-se e cair sempre de pé.
    key: acrobacia
    attribute: dexterity
  arcos:
    name: Arcos
    img: systems/facanha/icons/bow-arrow.svg
    text: Pôr a flecha ou o virote onde o olho mandou.
    key: arcos
    attribute: dexterity
  armas-de-fogo:
    name: Armas de Fogo
    img: systems/facanha/icons/blunderbuss.svg
    text: Carregar, apontar e manter a pólvora seca.
    key: armas-de-fogo
    attribute: dexterity
  arremesso:
    name: Arremesso
    img: systems/facanha/icons/thrown-daggers.svg
    text: Acertar de longe com faca, pedra, dardo ou rede.
    key: arremesso
    attribute: dexterity
  cavalgar:
    name: Cavalgar
    img: systems/facanha/icons/saddle.svg
    text: Ficar na sela a galope, no mato fechado ou no meio da briga.
    key: cavalgar
    attribute: dexterity
  furtividade:
    name: Furtividade
    img: systems/facanha/icons/hooded-figure.svg
    text: Chegar e sair sem que nem o cachorro perceba.
    key: furtividade
    attribute: dexterity
  iniciativa:
    name: Iniciativa
    img: systems/facanha/icons/sprint.svg
    text: Agir enquanto os outros ainda estão entendendo. Entra sozinho no teste de iniciativa.
    key: iniciativa
    attribute: dexterity
    role: initiative
  ladinagem:
    name: Ladinagem
    img: systems/facanha/icons/lockpicks.svg
    text: Abrir fechaduras, desmontar armadilhas e aliviar bolsos alheios.
    key: ladinagem
    attribute: dexterity
  laminas-leves:
    name: Lâminas Leves
    img: systems/facanha/icons/stiletto.svg
    text: Lutar com facas e espadas finas, mais no jeito que na força.
    key: laminas-leves
    attribute: dexterity
  armas-de-impacto:
    name: Armas de Impacto
    img: systems/facanha/icons/flanged-mace.svg
    text: Resolver a questão com porrete, maça ou marreta.
    key: armas-de-impacto
    attribute: strength
  briga:
    name: Briga
    img: systems/facanha/icons/fist.svg
    text: Soco, chute, cabeçada e o que mais a natureza deu.
    key: briga
    attribute: strength
  escalar:
    name: Escalar
    img: systems/facanha/icons/mountain-climbing.svg
    text: Subir paredão, muralha ou coqueiro.
    key: escalar
    attribute: strength
  intimidacao:
    name: Intimidação
    img: systems/facanha/icons/angry-eyes.svg
    text: Fazer o outro recuar antes do primeiro golpe.
    key: intimidacao
    attribute: strength
  laminas-pesadas:
    name: Lâminas Pesadas
    img: systems/facanha/icons/broadsword.svg
    text: Manejar facões e espadas que pedem braço.
    key: laminas-pesadas
    attribute: strength
  lancas-e-bastoes:
    name: Lanças e Bastões
    img: systems/facanha/icons/spears.svg
    text: Manter o inimigo na ponta de uma haste comprida.
    key: lancas-e-bastoes
    attribute: strength
  machados:
    name: Machados
    img: systems/facanha/icons/battle-axe.svg
    text: Rachar lenha, escudo ou coisa pior.
    key: machados
    attribute: strength
  arcanismo:
    name: Arcanismo
    img: systems/facanha/icons/spell-book.svg
    text: A teoria por trás dos feitiços. Soma +2 ao Poder de Feitiço.
    key: arcanismo
    attribute: intelligence
    role: spellpower
  cura:
    name: Cura
    img: systems/facanha/icons/hand-bandage.svg
    text: Estancar, costurar e pôr osso no lugar. Entra sozinho nos primeiros socorros e no descanso curto.
    key: cura
    attribute: intelligence
    role: healing
  historia:
    name: História
    img: systems/facanha/icons/scroll-unfurled.svg
    text: Lembrar quem mandou, quem caiu e onde ficou enterrado.
    key: historia
    attribute: intelligence
  natureza:
    name: Natureza
    img: systems/facanha/icons/oak-leaf.svg
    text: Conhecer planta, bicho e sinal de chuva.
    key: natureza
    attribute: intelligence
  navegacao:
    name: Navegação
    img: systems/facanha/icons/compass.svg
    text: Achar o rumo pelas estrelas, pelos mapas ou pela cor do rio.
    key: navegacao
    attribute: intelligence
  oficios:
    name: Ofícios
    img: systems/facanha/icons/anvil.svg
    text: Fazer e consertar coisas de couro, madeira e ferro.
    key: oficios
    attribute: intelligence
  religiao:
    name: Religião
    img: systems/facanha/icons/prayer-beads.svg
    text: Ritos, rezas e os nomes de quem os atende. Soma +2 ao Poder de Feitiço de um sacerdote.
    key: religiao
    attribute: intelligence
    role: spellpower
  magia-elemental:
    name: Magia Elemental
    img: systems/facanha/icons/fire-spell-cast.svg
    text: Dar ordens ao fogo, ao vento, à água e ao raio.
    key: magia-elemental
    attribute: magic
  magia-da-vida:
    name: Magia da Vida
    img: systems/facanha/icons/healing.svg
    text: Fechar feridas e pedir favores ao que cresce.
    key: magia-da-vida
    attribute: magic
  magia-das-sombras:
    name: Magia das Sombras
    img: systems/facanha/icons/shadow-grasp.svg
    text: Mexer com sonho, ilusão e mau-olhado.
    key: magia-das-sombras
    attribute: magic
  empatia:
    name: Empatia
    img: systems/facanha/icons/inner-self.svg
    text: Perceber o que alguém sente, diga o que disser.
    key: empatia
    attribute: perception
  investigacao:
    name: Investigação
    img: systems/facanha/icons/magnifying-glass.svg
    text: Revirar um lugar até ele contar o que houve.
    key: investigacao
    attribute: perception
  prontidao:
    name: Prontidão
    img: systems/facanha/icons/eye-target.svg
    text: Notar o galho que estalou e o vulto que não estava ali.
    key: prontidao
    attribute: perception
  rastrear:
    name: Rastrear
    img: systems/facanha/icons/footprint.svg
    text: Seguir pegada, capim amassado e cinza ainda morna.
    key: rastrear
    attribute: perception
  coragem:
    name: Coragem
    img: systems/facanha/icons/lion.svg
    text: Ficar quando as pernas pedem para correr.
    key: coragem
    attribute: willpower
  perseveranca:
    name: Perseverança
    img: systems/facanha/icons/stone-stack.svg
    text: Insistir até dar certo. Entra sozinho nos testes para sair da amnésia.
    key: perseveranca
    attribute: willpower
    role: perseverance
