folder: Consumíveis
shared:
  type: age-consumable
  weight: 0.2
entries:
  garrafada:
    name: Garrafada
    img: systems/facanha/icons/heart-bottle.svg
    price: 15
    text: "Sete ervas, uma cachaça e muita fé."
    rules:
      - when: use
        cost: [unit, { type: action, kind: minor }]
        do: { type: heal, amount: "2d6" }
  garrafada-forte:
    name: Garrafada Forte
    img: systems/facanha/icons/health-potion.svg
    price: 40
    text: "A mesma receita, enterrada por um ano."
    rules:
      - when: use
        cost: [unit, { type: action, kind: minor }]
        do: { type: heal, amount: "4d6" }
  guarana-em-po:
    name: Guaraná em Pó
    img: systems/facanha/icons/powder.svg
    price: 20
    text: "Acorda até o que você não sabia que tinha."
    rules:
      - when: use
        cost: [unit, { type: action, kind: minor }]
        do: { type: mana, amount: 2d6 }
  cafe-de-tropeiro:
    name: Café de Tropeiro
    img: systems/facanha/icons/coffee-cup.svg
    price: 5
    text: "A colher fica em pé sozinha."
    rules:
      - when: use
        cost: [unit, { type: action, kind: minor }]
        do: { type: fatigue, levels: -1 }
  contraveneno:
    name: Contraveneno
    img: systems/facanha/icons/vial.svg
    price: 15
    text: "Tem gosto pior que o veneno, para o corpo saber quem manda."
    rules:
      - when: use
        cost: [unit, { type: action, kind: minor }]
        do: [{ type: lift, status: poisoned }, { type: affinity, how: resistant, damageTypes: [poison] }]
        until: { type: time, amount: "1", unit: hour }
  tonico-de-touro:
    name: Tônico de Touro
    img: systems/facanha/icons/bull.svg
    price: 30
    text: "As mangas da camisa não voltam ao que eram."
    rules:
      - when: use
        cost: [unit, { type: action, kind: minor }]
        do: { type: add, amount: "+2", value: strength }
        until: { type: turns, amount: "4" }
  unguento-de-salamandra:
    name: Unguento de Salamandra
    img: systems/facanha/icons/salamander.svg
    price: 25
    text: "Passe no corpo inteiro antes de entrar no incêndio."
    rules:
      - when: use
        cost: [unit, { type: action, kind: minor }]
        do: { type: affinity, how: resistant, damageTypes: [fire] }
        until: { type: time, amount: "1", unit: hour }
  veneno-de-jararaca:
    name: Veneno de Jararaca
    img: systems/facanha/icons/poison-bottle.svg
    price: 25
    text: "Uma gota na lâmina, e o corte é o de menos."
    rules:
      - when: hit
        if: { type: spell, not: true }
        cost: unit
        do:
          - { type: damage, amount: "2", damageType: poison, armor: ignores, each: turn }
          - { type: condition, status: poisoned }
        to: other
        resisted: { type: test, attribute: constitution, target: "13" }
        until: { type: turns, amount: "3" }
  curare:
    name: Curare
    img: systems/facanha/icons/dripping-knife.svg
    price: 45
    text: "O corpo amolece, e a cabeça assiste."
    rules:
      - when: hit
        if: { type: spell, not: true }
        cost: unit
        do: [{ type: add, amount: "-2", value: dexterity }, { type: condition, status: poisoned }]
        to: other
        resisted: { type: test, attribute: constitution, target: "13" }
        until: { type: turns, amount: "4" }
  bomba-de-breu:
    name: Bomba de Breu
    img: systems/facanha/icons/unlit-bomb.svg
    price: 20
    text: "Pavio curto. Jogue logo."
    rules:
      - when: use
        cost: [unit, { type: action, kind: major }]
        do: { type: damage, amount: "2d6", damageType: fire }
        to: { type: area, metres: 3 }
        resisted: { type: test, attribute: dexterity, target: "13", result: halves }
  bomba-de-pimenta:
    name: Bomba de Pimenta
    img: systems/facanha/icons/smoke-bomb.svg
    price: 12
    text: "Ninguém enxerga nada chorando desse jeito."
    rules:
      - when: use
        cost: [unit, { type: action, kind: major }]
        do: { type: condition, status: blind }
        to: { type: area, metres: 3 }
        resisted: { type: test, attribute: constitution, target: "12" }
        until: { type: turns, amount: "2" }
  agua-benta:
    name: Água Benta
    img: systems/facanha/icons/holy-water.svg
    price: 10
    text: "Para os vivos, é só um susto molhado."
    rules:
      - when: use
        if: { type: kind, kinds: "morto-vivo" }
        cost: [unit, { type: action, kind: major }]
        do: { type: damage, amount: "3d6", damageType: holy, armor: ignores }
        to: targets
