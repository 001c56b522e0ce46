folder: Magias
shared:
  type: alpha-spell
  note: "**Interpretação:** o sistema cobra os PM e rola o teste, se houver. O resto é com a mesa."
entries:
  apavorante-gas-de-luigi:
    name: O Apavorante Gás de Luigi
    img: systems/facanha/icons/gas-mask.svg
    text: "Um ruído e um cheiro, e todos olham para o alvo."
    schools: [air]
    rules:
      - when: use
        cost: { type: mana, amount: "1", each: target }
        do: { type: remind, text: "Quem falha passa vergonha." }
        to: targets
        resisted: { type: test }
        until: { type: time, amount: "1d", unit: minute }
  chuva-quente:
    name: Chuva Quente
    img: systems/facanha/icons/shower.svg
    text: "Um banho morno cai do teto, mesmo na masmorra mais fria. Sustentável."
    schools: [water, fire]
    cost: 0
  cura-de-maldicao:
    name: Cura de Maldição
    img: systems/facanha/icons/holy-water.svg
    text: "Desfaz maldições e devolve à carne quem virou pedra. Uma maldição de 0, −1, −2 ou −3 pontos custa 20, 40, 60 ou 80 PM. Exige Clericato e um Código de Honra. Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    rules:
      - when: use
        cost: { type: manaRange, least: "10", most: "80" }
        do: [{ type: lift, status: petrified }, { type: remind, text: "A maldição termina." }]
        to: targets
  cura-do-mal:
    name: Cura Para o Mal
    img: systems/facanha/icons/dove.svg
    text: "Um inimigo indefeso, de R não maior que a sua H, perde a vontade de lutar. Também liberta uma mente controlada. Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    cost: 4
  desejo:
    name: Desejo
    img: systems/facanha/icons/magic-lamp.svg
    text: "Você pede, e o mundo quase sempre atende. Exige as três escolas, e Arcano ou Clericato. Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "5", each: forGood }
        do: { type: remind, text: "O Narrador diz como o pedido se cumpre." }
  destrancar:
    name: Destrancar
    img: systems/facanha/icons/padlock-open.svg
    text: "Uma fechadura desiste ao seu toque."
    schools: [white]
    cost: 1
  detectar-o-mal:
    name: Detecção do Mal
    img: systems/facanha/icons/evil-minion.svg
    text: "Em três turnos de atenção, você sente quem quer o mal a até 10 m. Sustentável."
    schools: [white]
    cost: 1
  encontro-aleatorio:
    name: Encontro Aleatório
    img: systems/facanha/icons/perspective-dice-six-faces-random.svg
    text: "Os monstros de até 10 km em volta recebem um convite, e chegam em 1d minutos."
    schools: [black]
    cost: 4
  escapatoria-de-valkaria:
    name: A Escapatória de Valkaria
    img: systems/facanha/icons/exit-door.svg
    text: "Quem quiser reaparece na entrada da masmorra. Cada PM leva quatro."
    schools: [white, black]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "20" }
        do: { type: remind, text: "Cada PM leva quatro criaturas à entrada." }
  fada-servil:
    name: Fada Servil
    img: systems/facanha/icons/fairy.svg
    text: "Uma fadinha varre, lava e carrega o que você mandar. Sustentável."
    schools: [white, spirit]
    cost: 1
  farejar-tesouro:
    name: Farejar Tesouro
    img: systems/facanha/icons/nose-side.svg
    text: "Uma fungada diz se há tesouro por perto."
    schools: [white, spirit]
    cost: 1
  flor-perene:
    name: 'A Flor Perene de Milady "A"'
    img: systems/facanha/icons/flower-pot.svg
    text: "Nasce no alvo uma flor que ninguém consegue arrancar de vez."
    schools: [white, water]
    rules:
      - when: use
        do: { type: remind, text: "Uma flor brota em quem falha." }
        to: targets
        resisted: { type: test }
        until: lifted
  ilusao:
    name: Ilusão
    img: systems/facanha/icons/magic-hat.svg
    text: "Uma imagem sem som. Um objeto de mão custa 1 PM, uma pessoa em movimento 4, e uma montanha que anda 10."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "10" }
        do: { type: remind, text: "A imagem aparece, muda." }
        until: kept
  ilusao-avancada:
    name: Ilusão Avançada
    img: systems/facanha/icons/drama-masks.svg
    text: "Uma Ilusão que também se ouve e se cheira, pelo dobro dos PM."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "20" }
        do: { type: remind, text: "A imagem aparece, com som e cheiro." }
        until: kept
  chamar-dragao:
    name: Invocação do Dragão
    img: systems/facanha/icons/dragon-spiral.svg
    text: "Um dragão a até 100 km ouve o chamado, e vem se quiser. Branco (Branca) ou negro (Negra): 5 PM. Verde (terra): 7. Azul (ar): 8. Marinho (água): 9. Vermelho (fogo): 10. Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaRange, least: "5", most: "10" }
        do: { type: remind, text: "O dragão vem por vontade própria, e não obedece." }
  lagrimas-hyninn:
    name: Lágrimas de Hyninn
    img: systems/facanha/icons/lockpicks.svg
    text: "Num aposento, toda tarefa de Crime fica difícil, até a magia ser cancelada. Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    cost: 3
  leitura-de-labios:
    name: Leitura de Lábios
    img: systems/facanha/icons/lips.svg
    text: "Você ouve qualquer um que consiga ver. Sustentável."
    schools: [white, air]
    cost: 1
  loucura-de-atavus:
    name: A Loucura de Atavus
    img: systems/facanha/icons/brain-freeze.svg
    text: "Sua loucura contagia por um dia. Um Insano de 0, −1, −2 ou −3 pontos custa 2, 5, 10 ou 15 PM. Exige Insano. Não confirmada: os números vêm de uma só fonte."
    schools: [black]
    rules:
      - when: use
        cost: { type: manaRange, least: "2", most: "15" }
        do: { type: remind, text: "Quem falha fica Insano." }
        to: targets
        resisted: { type: test, modifier: "-1" }
        until: { type: time, amount: "1", unit: day }
  luz:
    name: Luz
    img: systems/facanha/icons/candle-light.svg
    text: "O que você toca ilumina 6 m, e deixa mais 6 m na penumbra. Sustentável."
    schools: [white, fire]
    cost: 1
  magia-perdida:
    name: Magia Perdida
    img: systems/facanha/icons/burning-book.svg
    text: "Um conjurador desacordado esquece uma de suas magias para sempre. Não confirmada: os números vêm de uma só fonte."
    schools: [white, spirit]
    cost: 1
  magica-silenciosa-de-talude:
    name: A Mágica Silenciosa de Talude
    img: systems/facanha/icons/mute.svg
    text: "Você conjura sem precisar da voz. Sustentável."
    schools: [air]
    cost: 1
  mundo-dos-sonhos:
    name: Mundo dos Sonhos
    img: systems/facanha/icons/dream-catcher.svg
    text: "Por até uma hora, você conduz o sonho dos alvos. Uma ferida os traz de volta. Não confirmada: os números vêm de uma só fonte."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "2", each: target }
        do: { type: remind, text: "O alvo sonha o que você contar." }
        to: targets
        until: keptOrDamage
  muralha-de-energia:
    name: Muralha de Energia
    img: systems/facanha/icons/energy-shield.svg
    text: "Uma parede de luz que nada quebra, com 3 m para cada 4 PM. Não confirmada: os números vêm de uma só fonte."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: manaSteps, step: 4, most: "60", each: turn }
        do: { type: remind, text: "A muralha tem 3 m para cada 4 PM." }
        until: kept
  paz-de-marah:
    name: Paz de Marah
    img: systems/facanha/icons/peace-dove.svg
    text: "Uma multidão a até 50 m baixa a voz e os punhos. Sustentável. Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    cost: 10
  porta-dimensional:
    name: Porta Dimensional
    img: systems/facanha/icons/magic-portal.svg
    text: "Você, e quem estiver tocando em você, dão um passo e chegam a um ponto à vista, a até 150 m."
    schools: [spirit]
    cost: 5
  presenca-distante:
    name: Presença Distante
    img: systems/facanha/icons/video-conference.svg
    text: "Sua imagem aparece e conversa longe dali. Cada minuto custa 1 PM, ou 10 se for em outro mundo. Não confirmada: os números vêm de uma só fonte."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "100" }
        do: { type: remind, text: "Cada PM paga um minuto; em outro mundo, cada 10." }
  contra-tormenta:
    name: Proteção Contra a Tormenta
    img: systems/facanha/icons/umbrella.svg
    text: "O clima da Tormenta não atinge o alvo. Sustentável. Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, fire]
    cost: 2
  superior-tormenta:
    name: Proteção Superior Contra a Tormenta
    img: systems/facanha/icons/umbrella-bayonet.svg
    text: "Um abrigo mais firme contra a Tormenta. Sustentável. Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    cost: 4
  resistencia-helena:
    name: A Resistência de Helena
    img: systems/facanha/icons/anvil.svg
    text: "Só magia consegue quebrar o objeto que você toca. Não confirmada: os números vêm de uma só fonte."
    schools: [white, earth]
    rules:
      - when: use
        cost: { type: mana, amount: "2", each: turn }
        do: { type: remind, text: "O objeto não quebra sem magia." }
        until: kept
  sanidade:
    name: Sanidade
    img: systems/facanha/icons/brain.svg
    text: "Por uma hora, um Insano pensa com clareza. Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    cost: 1
  teleportacao:
    name: Teleportação
    img: systems/facanha/icons/teleport.svg
    text: "Leva a um lugar conhecido, a céu aberto; a um desconhecido, só com 1 em 1d. Cada 50 kg de carga contam como um alvo, e quem vai de boa vontade não testa."
    schools: [white, black, air]
    rules:
      - when: use
        cost: { type: mana, amount: "2", each: target }
        do: { type: remind, text: "Quem não resiste é levado." }
        to: targets
        resisted: { type: test, modifier: "+1" }
  teleporte-vectorius:
    name: A Teleportação Aprimorada de Vectorius
    img: systems/facanha/icons/portal.svg
    text: "Uma Teleportação que também chega a lugares vistos só por magia. Cada 50 kg contam como um alvo. Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, air]
    rules:
      - when: use
        cost: { type: mana, amount: "3", each: target }
        do: { type: remind, text: "Os alvos são levados." }
        to: targets
  teleporte-planar:
    name: Teleportação Planar
    img: systems/facanha/icons/star-gate.svg
    text: "Leva a outro plano de existência. Cada 50 kg contam como um alvo. Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, air]
    rules:
      - when: use
        cost: { type: mana, amount: "5", each: target }
        do: { type: remind, text: "Os alvos são levados." }
        to: targets
  trancar:
    name: Trancar
    img: systems/facanha/icons/padlock.svg
    text: "Uma porta ou um baú só abre quando a magia for cancelada."
    schools: [white]
    cost: 2
  transporte:
    name: Transporte
    img: systems/facanha/icons/red-carpet.svg
    text: "Carrega 100 kg a 10 m/s. Cada 2 PM a mais dobram a carga ou a velocidade. Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10" }
        do: { type: remind, text: "100 kg a 10 m/s; cada 2 PM a mais dobram um dos dois." }
        until: kept
  tunel:
    name: Túnel
    img: systems/facanha/icons/cave-entrance.svg
    text: "A terra natural abre caminho: 3 m para cada 2 PM, até a magia ser cancelada. Não confirmada: os números vêm de uma só fonte."
    schools: [earth]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "100" }
        do: { type: remind, text: "O túnel tem 3 m para cada 2 PM." }
  verter-agua-de-pedra:
    name: Verter Água de Pedra
    img: systems/facanha/icons/fountain.svg
    text: "À luz do dia, uma pedra dá de beber a seis. Não confirmada: os números vêm de uma só fonte."
    schools: [water, earth]
    cost: 2
  passado-recente:
    name: Visão do Passado Recente
    img: systems/facanha/icons/backward-time.svg
    text: "O lugar mostra o que viu nas últimas horas. Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "100" }
        do: { type: remind, text: "Mais PM recuam mais horas." }
  passado-remoto:
    name: Visão do Passado Remoto
    img: systems/facanha/icons/sands-of-time.svg
    text: "O lugar mostra o que viu há muito tempo: um mês para cada 2 PM. Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "100" }
        do: { type: remind, text: "Cada 2 PM recuam um mês." }
