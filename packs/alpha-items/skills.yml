folder: Perícias
shared:
  type: alpha-skill
  cost: 2
entries:
  esporte:
    name: Esporte
    img: systems/facanha/icons/soccer-kick.svg
    text: Correr, saltar e competir. Dá H+1 na velocidade de nado e de escalada.
    rules:
      - do: { type: trait, effect: athletics }
  medicina:
    name: Medicina
    img: systems/facanha/icons/stethoscope.svg
    text: Diagnosticar, tratar e operar. Você conta como treinado ao socorrer quem está com 0 PV.
    rules:
      - do: { type: trait, effect: medicine }
  sobrevivencia:
    name: Sobrevivência
    img: systems/facanha/icons/campfire.svg
    text: Achar água, abrigo e o caminho de volta. Dá H+1 na velocidade de nado e de escalada.
    rules:
      - do: { type: trait, effect: athletics }
  especializacao-natacao:
    name: "Especialização: Natação"
    img: systems/facanha/icons/swimfins.svg
    text: Dá H+1 na velocidade de nado. Três especializações custam 1 ponto.
    specialisations: [{ name: Natação }]
    rules:
      - do: { type: trait, effect: swimming }
  especializacao-alpinismo:
    name: "Especialização: Alpinismo"
    img: systems/facanha/icons/mountain-climbing.svg
    text: Dá H+1 na velocidade de escalada. Três especializações custam 1 ponto.
    specialisations: [{ name: Alpinismo }]
    rules:
      - do: { type: trait, effect: climbing }
---
folder: Perícias
shared:
  type: alpha-skill
  cost: 2
entries:
  animais:
    name: Animais
    img: systems/facanha/icons/paw-print.svg
    text: Criar, montar, adestrar e tratar bichos.
  arte:
    name: Arte
    img: systems/facanha/icons/palette.svg
    text: Do repente à pintura, tudo o que emociona uma plateia.
  ciencia:
    name: Ciência
    img: systems/facanha/icons/microscope.svg
    text: Saber por que as coisas acontecem, com nota de rodapé.
  crime:
    name: Crime
    img: systems/facanha/icons/lockpicks.svg
    text: Arrombar, falsificar e sair assobiando.
  idiomas:
    name: Idiomas
    img: systems/facanha/icons/talk.svg
    text: Fazer-se entender em qualquer porto.
  investigacao:
    name: Investigação
    img: systems/facanha/icons/magnifying-glass.svg
    text: Juntar pistas até sobrar um só suspeito.
  manipulacao:
    name: Manipulação
    img: systems/facanha/icons/convince.svg
    text: Levar os outros a querer o que você quer.
  maquinas:
    name: Máquinas
    img: systems/facanha/icons/auto-repair.svg
    text: Pilotar, consertar e fazer gambiarra.
    rules:
      - name: Conserto
        when: use
        if: { type: kind, kinds: "construto" }
        do: { type: healAll, source: mundane }
        to: targets
        resisted: { type: skill, skill: Máquinas }
