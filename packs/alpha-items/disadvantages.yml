folder: Desvantagens
shared:
  type: alpha-disadvantage
  note: "**Automático:** a ficha e as rolagens já aplicam este efeito."
entries:
  municao-limitada:
    name: Munição Limitada
    img: systems/facanha/icons/ammo-box.svg
    text: "Seus tiros acabam: são 3 × PdF até recarregar."
    cost: -1
    effects: [{ effect: limitedAmmo }]
  vulnerabilidade:
    name: Vulnerabilidade
    img: systems/facanha/icons/broken-shield.svg
    text: "Contra certos tipos de dano, sua Armadura vale 0. Marque quais na ficha do item.\nNão rende pontos."
    cost: 0
    effects: [{ effect: vulnerability, damageTypes: [fire] }]
---
folder: Desvantagens
shared:
  type: alpha-disadvantage
  note: "**Fica a cargo da mesa:** o sistema conta os pontos, e o Narrador decide o efeito."
entries:
  ambiente-especial:
    name: Ambiente Especial
    img: systems/facanha/icons/aquarium.svg
    text: Longe do seu meio, você definha como peixe no seco.
    cost: -1
  assombrado:
    name: Assombrado
    img: systems/facanha/icons/haunting.svg
    text: Alguma coisa do além aparece sempre na pior hora.
    cost: -2
  bateria:
    name: Bateria
    img: systems/facanha/icons/battery-25.svg
    text: Você funciona até a carga acabar.
    cost: -1
  codigo-de-honra:
    name: Código de Honra
    img: systems/facanha/icons/scroll-quill.svg
    text: "Há uma regra que você não quebra nem para salvar a pele.\nRende 1 ponto por código."
    cost: -1
    repeatable: true
  deficiencia-fisica:
    name: Deficiência Física
    img: systems/facanha/icons/eyepatch.svg
    text: "Seu corpo impõe um limite com que você aprendeu a viver.\nRende de 0 a 2 pontos."
    cost: 0
    repeatable: true
  dependencia:
    name: Dependência
    img: systems/facanha/icons/chalice-drops.svg
    text: Você precisa de algo raro ou terrível para continuar de pé.
    cost: -2
  devocao:
    name: Devoção
    img: systems/facanha/icons/candle-flame.svg
    text: Uma missão ocupa sua cabeça, e todo o resto sai malfeito.
    cost: -1
  fetiche:
    name: Fetiche
    img: systems/facanha/icons/fairy-wand.svg
    text: Sem aquele objeto na mão, nada de magia.
    cost: -1
  furia:
    name: Fúria
    img: systems/facanha/icons/enrage.svg
    text: Quando o sangue sobe, o juízo desce.
    cost: -1
  inculto:
    name: Inculto
    img: systems/facanha/icons/caveman.svg
    text: As letras e os costumes daqui são um mistério para você.
    cost: -1
  insano:
    name: Insano
    img: systems/facanha/icons/spiral-bloom.svg
    text: "Sua mente segue regras que só ela conhece.\nRende de 0 a 3 pontos."
    cost: 0
    repeatable: true
  interferencia:
    name: Interferência
    img: systems/facanha/icons/aerial-signal.svg
    text: Perto de você, todo aparelho perde o sinal.
    cost: 0
  interferencia-magica:
    name: Interferência Mágica
    img: systems/facanha/icons/interdiction.svg
    text: Perto de você, os feitiços engasgam.
    cost: 0
  ma-fama:
    name: Má Fama
    img: systems/facanha/icons/wanted-reward.svg
    text: Seu nome chega antes de você, e as portas se fecham.
    cost: -1
  maldicao:
    name: Maldição
    img: systems/facanha/icons/cursed-star.svg
    text: "Rogaram-lhe uma praga, e ela pegou.\nRende 1 ou 2 pontos."
    cost: -1
    repeatable: true
  modelo-especial:
    name: Modelo Especial
    img: systems/facanha/icons/resize.svg
    text: Nada foi feito no seu tamanho ou no seu formato.
    cost: -1
  monstruoso:
    name: Monstruoso
    img: systems/facanha/icons/frankenstein-creature.svg
    text: As pessoas gritam primeiro e perguntam depois.
    cost: -1
  poder-vergonhoso:
    name: Poder Vergonhoso
    img: systems/facanha/icons/clown.svg
    text: "Sua magia funciona, mas é um vexame.\nRende 0 ou 1 ponto."
    cost: 0
  poder-vingativo:
    name: Poder Vingativo
    img: systems/facanha/icons/backstab.svg
    text: Cada feitiço seu cobra um pedaço de você.
    cost: -1
  ponto-fraco:
    name: Ponto Fraco
    img: systems/facanha/icons/achilles-heel.svg
    text: Seu estilo tem um furo, e quem prestar atenção descobre.
    cost: -1
  protegido-indefeso:
    name: Protegido Indefeso
    img: systems/facanha/icons/baby-face.svg
    text: "Alguém frágil depende de você, e os vilões sabem o endereço.\nRende 1 ponto por protegido."
    cost: -1
    repeatable: true
  restricao-de-poder:
    name: Restrição de Poder
    img: systems/facanha/icons/manacles.svg
    text: "Em certas situações, usar seus poderes sai bem mais caro.\nRende de 1 a 3 pontos."
    cost: -1
    repeatable: true
