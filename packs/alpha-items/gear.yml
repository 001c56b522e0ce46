folder: Equipamento
shared:
  type: alpha-gear
entries:
  mochila-de-viagem:
    name: Mochila de Viagem
    img: systems/facanha/icons/knapsack.svg
    text: "Cabe tudo, menos o que você vai precisar."
    price: 5
  corda-com-gancho:
    name: Corda com Gancho
    img: systems/facanha/icons/grapple.svg
    text: "Quinze metros de atalho para cima."
    price: 8
  lanterna:
    name: Lanterna
    img: systems/facanha/icons/lantern-flame.svg
    text: "Mostra o caminho a você, e você a todo o resto."
    price: 6
  marmita:
    name: Marmita
    img: systems/facanha/icons/bowl-of-rice.svg
    text: "Um dia de comida, ou um lanche de protagonista."
    price: 1
  maleta-de-medico:
    name: Maleta de Médico
    img: systems/facanha/icons/first-aid-kit.svg
    text: "Gaze, agulha e um pirulito para quem não chorar."
    price: 40
    rules:
      - when: testing
        if: { type: skill, skills: Medicina }
        do: { type: add, amount: "+1", value: test }
  ferramentas-de-ladino:
    name: Ferramentas de Ladino
    img: systems/facanha/icons/lockpicks.svg
    text: "Para quem vive perdendo a chave da casa dos outros."
    price: 40
    rules:
      - when: testing
        if: { type: skill, skills: Crime }
        do: { type: add, amount: "+1", value: test }
---
folder: Consumíveis
shared:
  type: alpha-consumable
entries:
  pocao-de-cura:
    name: Poção de Cura
    img: systems/facanha/icons/heart-bottle.svg
    text: "Vermelha, como manda a tradição."
    price: 25
    rules:
      - when: use
        cost: unit
        do: { type: heal, amount: "5" }
  pocao-de-cura-maior:
    name: Poção de Cura Maior
    img: systems/facanha/icons/health-potion.svg
    text: "A que todo mundo guarda para o chefe final, e não usa."
    price: 60
    rules:
      - when: use
        cost: unit
        do: { type: heal, amount: "10" }
  pocao-de-magia:
    name: Poção de Magia
    img: systems/facanha/icons/magic-potion.svg
    text: "Azul, borbulhante e com gosto de pilha."
    price: 25
    rules:
      - when: use
        cost: unit
        do: { type: mana, amount: "5" }
  elixir-de-ogro:
    name: Elixir de Ogro
    img: systems/facanha/icons/biceps.svg
    text: "A força passa logo. O hálito, não."
    price: 50
    rules:
      - when: use
        cost: unit
        do: { type: add, amount: "+2", value: F }
        until: { type: turns, amount: "3" }
  bomba-de-pavio:
    name: Bomba de Pavio
    img: systems/facanha/icons/unlit-bomb.svg
    text: "Redonda, preta e com o pavio sempre mais curto do que parece."
    price: 30
    rules:
      - when: use
        cost: unit
        do: { type: attack, damageType: fire, amount: "2d + 2" }
        to: { type: area, metres: 3 }
---
folder: Itens mágicos
shared:
  type: alpha-magic-item
entries:
  espada-encantada:
    name: Espada Encantada
    img: systems/facanha/icons/shining-sword.svg
    text: "Brilha no escuro e nunca perde o fio."
    price: 500
    rules:
      - do: [{ type: add, amount: "+1", value: F }, imbue]
  arco-do-vendaval:
    name: Arco do Vendaval
    img: systems/facanha/icons/high-shot.svg
    text: "O vento sempre sopra a favor da flecha."
    price: 400
    rules:
      - do: { type: add, amount: "+1", value: PdF }
  manto-protetor:
    name: Manto Protetor
    img: systems/facanha/icons/cape.svg
    text: "Esvoaça sozinho, bem na frente do golpe."
    price: 400
    rules:
      - do: { type: add, amount: "+1", value: A }
  botas-ligeiras:
    name: Botas Ligeiras
    img: systems/facanha/icons/wingfoot.svg
    text: "Saem correndo um instante antes de você decidir."
    price: 300
    rules:
      - do: { type: add, amount: "+2", value: initiative }
  anel-de-reserva:
    name: Anel de Reserva
    img: systems/facanha/icons/diamond-ring.svg
    text: "Guarda um pouco de magia para o fim do mês."
    price: 350
    rules:
      - do: { type: add, amount: "+5", value: maxMana }
