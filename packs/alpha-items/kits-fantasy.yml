folder: Kits
shared:
  type: alpha-kit
  cost: 0
  note: "Criado para o Façanha: não está no manual. O primeiro kit de um personagem não custa pontos; o segundo custa 1, o terceiro 2, e assim por diante."
entries:
  escudo-juramentado:
    name: Escudo Juramentado
    img: systems/facanha/icons/attached-shield.svg
    text: Prometeu que alguém chegaria vivo em casa, e leva isso a sério.
    rules:
      - do: { type: needs, characteristic: A, least: 1 }
      - name: Atrás de mim
        when: use
        cost: { type: mana, amount: "1" }
        do: { type: add, amount: "1 + A", value: defence }
        to: targets
        until: { type: turns, amount: "2" }
      - name: Aparar
        when: defending
        if: critical
        cost: { type: mana, amount: "2" }
        do: { type: guard, how: cancel }
  saqueador-do-norte:
    name: Saqueador do Norte
    img: systems/facanha/icons/viking-head.svg
    text: Veio de onde o inverno dura nove meses, e acha toda briga daqui um passeio.
    rules:
      - do: { type: needs, characteristic: F, least: 2 }
      - name: Sangue quente
        when: attacking
        if: [{ type: health, percent: 50 }, { type: ranged, not: true }]
        do: { type: add, amount: "+2", value: attack }
      - name: Urro
        when: use
        if: { type: uses, amount: "1", per: fight }
        cost: { type: mana, amount: "2" }
        do: { type: add, amount: "-1", value: attack }
        to: { type: foes, metres: 5 }
        resisted: { type: test, threat: other }
        until: { type: turns, amount: "2" }
  guarda-caca:
    name: Guarda-Caça
    img: systems/facanha/icons/bowman.svg
    text: Conhece a floresta do rei melhor do que o rei, e nunca anda nela sem o seu cão.
    rules:
      - do: { type: needs, characteristic: PdF, least: 1 }
      - name: Flecha na perna
        when: hit
        if: ranged
        cost: { type: mana, amount: "1" }
        do: { type: condition, status: slowed }
        to: other
        resisted: { type: test, threat: other }
        until: { type: turns, amount: "2" }
      - name: Soltar o cão
        when: use
        if: { type: uses, amount: "1", per: rest }
        cost: { type: mana, amount: "2" }
        do: { type: summon, name: Cão de Caça, amount: "1", F: "1", H: "1", R: "1", A: "0" }
        until: fight
      - do: { type: costs, points: 1, items: [sobrevivencia] }
  menestrel-de-estrada:
    name: Menestrel de Estrada
    img: systems/facanha/icons/lyre.svg
    text: Paga a cama com uma canção, e tem outra guardada para quando a taverna vira briga.
    rules:
      - do: { type: requires, items: [arte] }
      - name: Balada de coragem
        when: use
        cost: { type: mana, amount: "2" }
        do: [{ type: lift, status: panicked }, { type: add, amount: "+1", value: attack }]
        to: { type: allies, metres: 10 }
        until: { type: turns, amount: "2" }
      - name: Cantiga de fogueira
        when: use
        if: { type: uses, amount: "1", per: rest }
        do: { type: mana, amount: "2" }
        to: { type: allies, metres: 10 }
  frade-andarilho:
    name: Frade Andarilho
    img: systems/facanha/icons/monk-face.svg
    text: Vai de aldeia em aldeia cuidando dos vivos e mandando os mortos de volta para a cama.
    rules:
      - do: { type: requires, items: [clericato] }
      - name: Voltem à cova
        when: use
        if: undead
        cost: { type: mana, amount: "2" }
        do: { type: attack, skill: with, damageType: magic, defence: noArmour, amount: "2d" }
        to: targets
      - name: Cuidar do enfermo
        when: use
        if: { type: uses, amount: "1", per: day }
        cost: { type: mana, amount: "3" }
        do: [{ type: lift, status: diseased }, { type: lift, status: sapped }]
        to: targets
  aprendiz-da-torre:
    name: Aprendiz da Torre
    img: systems/facanha/icons/pointy-hat.svg
    text: Varreu a biblioteca de um arquimago por sete anos, e leu o que não devia.
    rules:
      - do: { type: needs, characteristic: H, least: 2 }
      - name: Lição decorada
        when: paying
        if: [spell, { type: uses, amount: "1", per: fight }]
        do: { type: add, amount: "-2", value: spellCost }
      - name: Contrafeitiço
        when: defending
        if: spell
        cost: { type: mana, amount: "1" }
        do: { type: add, amount: "+3", value: defence }
