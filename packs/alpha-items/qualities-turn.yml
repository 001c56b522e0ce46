folder: Qualidades de criatura
shared:
  type: alpha-advantage
  cost: 0
  reserved: true
entries:
  nicho:
    name: Nicho
    img: systems/facanha/icons/cave-entrance.svg
    text: "Há um pedaço do mundo que ela conhece pedra por pedra. Escreva qual na regra."
    rules:
      - when: testing
        if: { type: switch, label: sobre o seu domínio }
        do: { type: sure, how: success }
  planta-piranha:
    name: Planta Piranha
    img: systems/facanha/icons/carnivorous-plant.svg
    text: "Uma boca a mais, com fome própria. O Ataque Especial extra custa os PM de sempre."
    rules:
      - do: { type: action, amount: "1", kind: special }
