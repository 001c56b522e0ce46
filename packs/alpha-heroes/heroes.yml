shared:
  type: alpha-hero
entries:
  dandara-relampago:
    name: Dandara Relâmpago
    img: systems/facanha/icons/high-kick.svg
    text: "Campeã de capoeira do bairro, entrega marmita de dia e rasteira de noite.\n**Como jogar:** esquive sempre que puder e gaste PM em Ataque Múltiplo contra quem tem pouca Armadura."
    concept: Capoeirista mais rápida que o berimbau
    characteristics: { F: 2, H: 3, R: 1, A: 0, PdF: 0 }
    items:
      aceleracao:
      ataque-multiplo:
      capoeirista:
      codigo-de-honra: { name: "Código de Honra: não bater em quem caiu" }
      ponto-fraco:
      protegido-indefeso:
  ze-parafuso:
    name: Zé Parafuso
    img: systems/facanha/icons/vintage-robot.svg
    text: "Foi montado num ferro-velho com peças de três caminhões e um rádio. Só pega estação de forró.\n**Como jogar:** aguente o tranco na linha de frente e guarde os PM para a Martelada de Oficina."
    concept: Robô de ferro-velho
    characteristics: { F: 2, H: 2, R: 2, A: 1, PdF: 0 }
    items:
      mecha:
      ataque-especial: { name: "Ataque Especial: Martelada de Oficina" }
      bateria:
      ma-fama: { name: "Má Fama: vaza óleo" }
      inculto:
  mei-garoa:
    name: Mei Garoa
    img: systems/facanha/icons/witch-flight.svg
    text: "Estudante de dia, guardiã mágica da cidade depois da aula. Ainda morre de vergonha da pose de transformação.\n**Como jogar:** ataque de longe com Busca-Pé e Trovoada, e levante os amigos com Sopro de Mãe."
    concept: Garota mágica em semana de provas
    characteristics: { F: 0, H: 2, R: 2, A: 0, PdF: 0 }
    items:
      magia-branca:
      magia-elemental:
      fetiche:
      poder-vergonhoso: { cost: -1 }
      codigo-de-honra: { name: "Código de Honra: nunca negar ajuda" }
      busca-pe:
      trovoada:
      sopro-de-mae:
      benzedura:
      bola-de-fogo:
  doutor-caju:
    name: Doutor Caju
    img: systems/facanha/icons/archer.svg
    text: "Médico de barco-hospital, aprendeu a atirar para que deixassem os pacientes em paz.\n**Como jogar:** atire de longe, conte as flechas e socorra com Medicina quem chegar a 0 PV."
    concept: Médico e arqueiro ribeirinho
    characteristics: { F: 0, H: 2, R: 1, A: 0, PdF: 2 }
    items:
      medicina:
      cangaceiro: { name: Atirador de Barranco }
      sentidos-especiais:
      municao-limitada:
      devocao:
      codigo-de-honra: { name: "Código de Honra: tratar até o inimigo" }
