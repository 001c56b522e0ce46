folder: Talentos
shared:
  type: age-talent
entries:
  duro-na-queda:
    name: Duro na Queda
    img: systems/facanha/icons/muscular-torso.svg
    text: Você já apanhou da vida e pediu mais. +5 na Saúde máxima.
    adds: { system.health.max: 5 }
  poco-de-mana:
    name: Poço de Mana
    img: systems/facanha/icons/well.svg
    text: Seu poder não seca nem na estiagem. +5 nos PM máximos.
    adds: { system.mana.max: 5 }
  ginga:
    name: Ginga
    img: systems/facanha/icons/dodging.svg
    text: Você nunca está onde o golpe chega. +1 na Defesa.
    adds: { system.defense.value: 1 }
  pe-de-vento:
    name: Pé de Vento
    img: systems/facanha/icons/wingfoot.svg
    text: Quando a poeira baixa, você já foi. +3 metros de movimento.
    adds: { system.speed.value: 3 }
  corpo-fechado:
    name: Corpo Fechado
    img: systems/facanha/icons/aura.svg
    text: Uma reza antiga faz o ferro escorregar na sua pele. +1 de RD, que não encarece feitiços.
    adds: { system.reduction.value: 1 }
  palavra-de-poder:
    name: Palavra de Poder
    img: systems/facanha/icons/rune-stone.svg
    text: É difícil dizer não aos seus encantos. +1 no Poder de Feitiço.
    adds: { system.spellpower.value: 1 }
  mao-certeira:
    name: Mão Certeira
    img: systems/facanha/icons/bullseye.svg
    text: Anos de treino num gesto só. +1 nos ataques.
    adds: { system.bonuses.attack: 1 }
  mao-pesada:
    name: Mão Pesada
    img: systems/facanha/icons/mailed-fist.svg
    text: Onde você bate, fica a marca. +1 no dano.
    adds: { system.bonuses.damage: 1 }
  dom-de-berco:
    name: Dom de Berço
    img: systems/facanha/icons/sparkles.svg
    text: Você já fazia faísca antes de aprender a falar. +1 nos testes para lançar feitiços.
    adds: { system.bonuses.casting: 1 }
  sempre-alerta:
    name: Sempre Alerta
    img: systems/facanha/icons/barn-owl.svg
    text: Você dorme com um olho aberto. +2 na iniciativa.
    adds: { system.bonuses.initiative: 2 }
  estrela-na-testa:
    name: Estrela na Testa
    img: systems/facanha/icons/falling-star.svg
    text: Quando dá certo, dá certo bonito. +1 PF em toda rolagem que já renda algum.
    adds: { system.bonuses.stuntPoints: 1 }
  jeitinho:
    name: Jeitinho
    img: systems/facanha/icons/clover.svg
    text: "Para tudo há uma saída, e você conhece quase todas. +1 em todos os testes. É um talento forte: combine com o Narrador."
    adds: { system.bonuses.tests: 1 }
  sangue-de-gigante:
    name: Sangue de Gigante
    img: systems/facanha/icons/giant.svg
    text: Algum bisavô seu carregava boi no ombro. +1 em Força e −1 na Defesa, porque o alvo também cresceu.
    adds: { system.attributes.strength.value: 1, system.defense.value: -1 }
