Setting.coins:
  name: ["Moedas", "Coins"]
  hint:
    - "O nome e o valor de cada uma, como em: ouro = 100, prata = 10, cobre = 1. Preços e bolsas são guardados na moeda que vale 1."
    - "The name and worth of each, as in: gold = 100, silver = 10, copper = 1. Prices and purses are stored in the coin that is worth 1."
Field.price: ["Preço de cada", "Price of each"]
Belongings:
  Coin: ["Moedas", "Coins"]
  Coins:
    one: ["{count} moeda", "{count} coin"]
    other: ["{count} moedas", "{count} coins"]
  BadCoins:
    - "Não deu para ler as moedas, e vale a moeda comum. Escreva assim: ouro = 100, prata = 10, cobre = 1. Uma delas precisa valer 1."
    - "The coins could not be read, so the plain coin is used. Write them so: gold = 100, silver = 10, copper = 1. One of them must be worth 1."
  PriceHint: ["Na menor moeda: 1 é {sum}.", "In the smallest coin: 1 is {sum}."]
  TooDear: ["Custa {price}, e o dinheiro não dá: a diferença é de {lacking}.", "It costs {price}, and the purse is {lacking} short."]
