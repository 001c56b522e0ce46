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
  TooDear: ["Custa {price}, e o dinheiro não dá: a diferença é de {lacking}.", "It costs {price}, and the purse is {lacking} short."]
  Money: ["Dinheiro", "Money"]
  Equip: ["Equipar {name}", "Equip {name}"]
  Quantity: ["Quantidade de {name}", "Quantity of {name}"]
  Stowed: ["fora de uso", "stowed"]
  Earn: ["Ganhar ou gastar", "Gain or spend"]
  Gain: ["Ganhar", "Gain"]
  Spend: ["Gastar", "Spend"]
  Holds: ["Há {sum}.", "The purse holds {sum}."]
  GiveNamed: ["Dar {name}", "Give {name}"]
  GiveMoney: ["Dar dinheiro", "Give money"]
  Move: ["Passar", "Hand over"]
  MoveAllOf: ["Passar tudo ({count})", "Hand over all {count}"]
  MoveNamed: ["Passar {name}", "Hand over {name}"]
  MoveMoney: ["Passar dinheiro", "Hand over money"]
  To: ["Para quem", "To whom"]
  OutOf: ["Há {count}.", "There are {count}."]
  Window: ["Baú e saque", "Stash and loot"]
  Stash: ["Baú do grupo", "Party stash"]
  EmptyStash:
    - "Vazio. Arraste um item de uma ficha para cá, ou use Dar e escolha o baú."
    - "Empty. Drag an item here from a sheet, or use Give and choose the stash."
  Stock: ["Abrir a ficha", "Open its sheet"]
  Taker: ["Quem pega", "Who takes"]
  Take: ["Pegar", "Take"]
  TakeNamed: ["Pegar {name}", "Take {name}"]
  TakeAllOf: ["Pegar tudo ({count})", "Take all {count}"]
  TakeMoney: ["Pegar dinheiro", "Take money"]
  TakeAll: ["Pegar tudo", "Take all"]
  StowAll: ["Tudo para o baú", "All to the stash"]
  Split: ["Dividir", "Split"]
  SplitNamed: ["Dividir {sum}", "Split {sum}"]
  Among: ["Entre quem", "Among whom"]
  Nobody: ["Escolha ao menos um herói.", "Choose at least one hero."]
  SharesAndRest: ["{sum} para cada. O resto, {rest}, fica onde está.", "{sum} each. The rest, {rest}, stays where it is."]
  NoNarrator: ["Isso precisa de um Narrador conectado. Nada foi alterado.", "That needs a narrator online. Nothing was changed."]
  OnItsWay: ["Já saiu da ficha, e será entregue quando um Narrador se conectar.", "It has left the sheet, and will be delivered when a narrator joins."]
  NoItem: ["Indique um item que esteja na ficha de um personagem.", "Name an item that is on a character's sheet."]
  NoCharacter: ["Indique um personagem que esteja em jogo.", "Name a character that is in play."]
  Card:
    Given: ["Entrega", "Handed over"]
    Taken: ["Retirada", "Taken"]
    Split: ["Partilha", "Shared out"]
    Route: ["De {from} para {to}", "From {from} to {to}"]
    Each: ["{sum} para cada", "{sum} each"]
    Waiting: ["A caminho…", "On its way…"]
    Failed: ["A entrega não foi concluída.", "This was not completed."]
  Loot:
    Title: ["Saque", "Loot"]
    Look: ["Ver o saque", "See the loot"]
    Over: ["Não há mais o que pegar.", "There is nothing more to take."]
    None: ["Nenhum dos caídos tem o que saquear.", "None of the fallen has anything to loot."]
    Fallen: ["Caídos", "The fallen"]
    Allow: ["Permitir saque", "Allow looting"]
    AllowAll: ["Permitir todos", "Allow all"]
    Forbid: ["Encerrar o saque", "End the looting"]
  Refused:
    lacks: ["{name} não tem mais essa quantidade. Nada foi alterado.", "{name} no longer has that many. Nothing was changed."]
    poor: ["{name} não tem tanto dinheiro.", "{name} does not have that much money."]
    full: ["Não cabe tanto dinheiro na bolsa de {name}.", "The purse of {name} cannot hold that much."]
    notGear: ["{item} não é algo que se possa dar.", "{item} is not something that can be given."]
    granted: ["{item} vem de outro item da ficha, e não pode ser dado.", "{item} comes with another item on the sheet, and cannot be given."]
    self: ["Escolha outro personagem para receber.", "Choose another character to receive it."]
    nothing: ["Não há nada para passar.", "There is nothing to hand over."]
    tooLittle: ["É pouco para dividir entre tantos.", "That is too little to split among so many."]
    notYours: ["Você não pode tirar isso de {name}.", "You cannot take that from {name}."]
    otherGame: ["{name} usa outro conjunto de regras, e não pode receber isso.", "{name} uses another ruleset, and cannot receive that."]
    spent:
      - "Não dá para desfazer: {name} já usou, alterou ou passou adiante o que recebeu. Desfaça isso primeiro."
      - "That cannot be undone: {name} has used, edited or passed on what they got. Undo that first."
TYPES.ChatMessage:
  core-give: ["Entrega", "Handed over"]
  core-loot: ["Saque", "Loot"]
