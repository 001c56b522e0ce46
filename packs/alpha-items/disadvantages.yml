folder: Desvantagens
shared:
  type: alpha-disadvantage
entries:
  municao-limitada:
    name: Munição Limitada
    img: systems/facanha/icons/ammo-box.svg
    text: "Seus tiros acabam: são 3 × PdF até recarregar."
    cost: -1
    rules:
      - do: { type: trait, effect: limitedAmmo }
  vulnerabilidade:
    name: Vulnerabilidade
    img: systems/facanha/icons/broken-shield.svg
    text: "Contra certos tipos de dano, sua Armadura vale 0. Escolha quais na regra.\nNão rende pontos."
    cost: 0
    reserved: true
    rules:
      - do: { type: protection, effect: vulnerability, damageTypes: [fire] }
  ambiente-especial:
    name: Ambiente Especial
    img: systems/facanha/icons/aquarium.svg
    text: Longe do seu meio, você definha como peixe no seco.
    cost: -1
    rules:
      - if: { type: switch, label: longe do seu ambiente }
        do: { type: wither, after: "R", unit: day, which: [F, R] }
  assombrado:
    name: Assombrado
    img: systems/facanha/icons/haunting.svg
    text: Alguma coisa do além aparece sempre na pior hora.
    cost: -2
    rules:
      - when: fightStart
        do: [{ type: add, amount: "-1", value: all }, { type: multiply, amount: "2", value: manaCost }]
        resisted: { type: luck, most: 3 }
        until: fight
  bateria:
    name: Bateria
    img: systems/facanha/icons/battery-25.svg
    text: Você funciona até a carga acabar.
    cost: -1
    rules:
      - if: { type: switch, label: fora da tomada }
        do: { type: wither, after: "2 * R", unit: hour, which: [F, R] }
  deficiencia-fisica:
    name: Deficiência Física
    img: systems/facanha/icons/eyepatch.svg
    text: "Seu corpo impõe um limite com que você aprendeu a viver.\nRende de 0 a 2 pontos."
    cost: 0
    grades: { least: 0, most: 2 }
    repeatable: true
    rules:
      - when: attacking
        if: [{ type: switch, label: cego }, { type: ranged, not: true }]
        do: { type: add, amount: "-1", value: attackH }
      - when: attacking
        if: [{ type: switch, label: cego }, ranged]
        do: { type: add, amount: "-3", value: attackH }
      - when: defending
        if: { type: switch, label: cego }
        do: { type: add, amount: "-3", value: dodge }
      - when: testing
        if: [{ type: switch, label: audição ruim }, situation]
        do: { type: add, amount: "-1", value: test }
  dependencia:
    name: Dependência
    img: systems/facanha/icons/chalice-drops.svg
    text: Você precisa de algo raro ou terrível para continuar de pé.
    cost: -2
    rules:
      - if: { type: switch, label: em abstinência }
        do: { type: wither, after: "0", unit: day, which: [R] }
  devocao:
    name: Devoção
    img: systems/facanha/icons/candle-flame.svg
    text: Uma missão ocupa sua cabeça, e todo o resto sai malfeito.
    cost: -1
    rules:
      - if: { type: switch, label: agindo contra ela }
        do: { type: add, amount: "-1", value: all }
  fetiche:
    name: Fetiche
    img: systems/facanha/icons/fairy-wand.svg
    text: Sem aquele objeto na mão, nada de magia.
    cost: -1
    rules:
      - when: damaged
        if: [standing, { type: status, status: disarmed, not: true }]
        do: { type: condition, status: disarmed }
        resisted: { type: test, characteristic: H, threat: other }
      - if: { type: status, status: disarmed }
        do: { type: forbid, what: spells }
  furia:
    name: Fúria
    img: systems/facanha/icons/enrage.svg
    text: Quando o sangue sobe, o juízo desce.
    cost: -1
    rules:
      - when: damaged
        if: [standing, { type: status, status: furious, not: true }]
        do: { type: condition, status: furious }
        resisted: { type: test, threat: other }
        until: fight
  insano:
    name: Insano
    img: systems/facanha/icons/spiral-bloom.svg
    text: "Sua mente segue regras que só ela conhece. Fique com a regra que descreve o seu caso, ou copie a de Assombrado ou a de Fúria.\nRende de 0 a 3 pontos."
    cost: 0
    grades: { least: 0, most: 3 }
    repeatable: true
    rules:
      - if: { type: switch, label: em crise }
        do: { type: add, amount: "-1", value: all }
      - name: Encarar a fobia
        when: use
        cost: { type: action, kind: free }
        do: { type: condition, status: panicked }
        resisted: { type: test, threat: other }
        until: fight
  interferencia-magica:
    name: Interferência Mágica
    img: systems/facanha/icons/interdiction.svg
    text: Perto de você, os feitiços engasgam.
    cost: 0
    rules:
      - do: interfere
  poder-vergonhoso:
    name: Poder Vergonhoso
    img: systems/facanha/icons/clown.svg
    text: "Sua magia funciona, mas é um vexame.\nRende 0 ou 1 ponto."
    cost: 0
    grades: { least: 0, most: 1 }
    rules:
      - when: attacking
        if: spends
        do: { type: add, amount: "-1", value: attack }
  poder-vingativo:
    name: Poder Vingativo
    img: systems/facanha/icons/backstab.svg
    text: Cada feitiço seu cobra um pedaço de você.
    cost: -1
    rules:
      - when: paying
        do: manaHurts
  ponto-fraco:
    name: Ponto Fraco
    img: systems/facanha/icons/achilles-heel.svg
    text: Seu estilo tem um furo, e quem prestar atenção descobre.
    cost: -1
    rules:
      - when: attacking
        if: { type: switch, label: o oponente o conhece }
        do: { type: add, amount: "+1", value: combatH }
        to: other
      - when: defending
        if: { type: switch, label: o oponente o conhece }
        do: { type: add, amount: "+1", value: combatH }
        to: other
  protegido-indefeso:
    name: Protegido Indefeso
    img: systems/facanha/icons/baby-face.svg
    text: "Alguém frágil depende de você, e os vilões sabem o endereço.\nRende 1 ponto por protegido."
    cost: -1
    repeatable: true
    rules:
      - do: { type: companion, name: "" }
  restricao-de-poder:
    name: Restrição de Poder
    img: systems/facanha/icons/manacles.svg
    text: "Em certas situações, usar seus poderes sai bem mais caro.\nRende de 1 a 3 pontos."
    cost: -1
    grades: { least: 1, most: 3 }
    repeatable: true
    rules:
      - when: paying
        if: { type: switch, label: sob a restrição }
        do: { type: multiply, amount: "2", value: manaCost }
  fobia:
    name: Fobia
    img: systems/facanha/icons/terror.svg
    text: "Há uma coisa no mundo diante da qual suas pernas decidem sozinhas.\nÉ um tipo de Insano, e rende de 1 a 3 pontos."
    cost: -1
    grades: { least: 1, most: 3 }
    repeatable: true
    rules:
      - name: Encarar a fobia
        when: use
        cost: { type: action, kind: free }
        do: { type: condition, status: panicked }
        resisted: { type: test, threat: other }
        until: fight
---
folder: Desvantagens
shared:
  type: alpha-disadvantage
  note: "**Interpretação:** não muda número nenhum. Vale o que a mesa fizer dela."
entries:
  codigo-de-honra:
    name: Código de Honra
    img: systems/facanha/icons/scroll-quill.svg
    text: "Há uma regra que você não quebra nem para salvar a pele.\nRende 1 ponto por código."
    cost: -1
    repeatable: true
  inculto:
    name: Inculto
    img: systems/facanha/icons/caveman.svg
    text: As letras e os costumes daqui são um mistério para você.
    cost: -1
  interferencia:
    name: Interferência
    img: systems/facanha/icons/aerial-signal.svg
    text: Perto de você, todo aparelho perde o sinal.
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
    grades: { least: 1, most: 2 }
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
