Alpha.Points:
  NotForSale: ["não se compra", "not for sale"]
  Range: ["{from} a {to}", "{from} to {to}"]
  reserved: ["{item} não se compra com pontos: vem de uma vantagem única ou do Narrador.", "{item} cannot be bought with points: it comes from a unique advantage or from the narrator."]
  idleOption:
    - "{item} não conta: precisa de um Ataque Especial em que caiba, e que ainda não tenha essa opção."
    - "{item} does not count: it needs a Special Attack that it fits, and that lacks this option."
  Own: ["Pontos deste personagem", "This character's points"]
  OwnLimit: ["Limite de desvantagens dele", "Their limit on disadvantages"]
  Worlds: ["{value}, do mundo", "{value}, the world's"]
Field.reserved: ["Não se compra com pontos", "Cannot be bought with points"]
Field.grades:
  least: ["Nível ou custo mínimo", "Lowest level or cost"]
  most: ["Nível ou custo máximo", "Highest level or cost"]
Alpha.Pe.BoughtSeveral: ["{count} pontos de personagem comprados", "{count} character points bought"]
Alpha.Builder:
  Left: ["Pontos livres", "Points left"]
  Worlds: ["O do mundo", "The world's"]
  Unspent:
    one: ["Resta {count} ponto para gastar.", "{count} point left to spend."]
    other: ["Restam {count} pontos para gastar.", "{count} points left to spend."]
  Growing: ["Os pontos livres saem primeiro. Cada ponto a mais custa {price} PE.", "Points left are used first. Each further point costs {price} XP."]
  TooDear: ["Isso pede {price} PE, e só há {pe}.", "That takes {price} XP, and there is only {pe}."]
  Facet:
    school: ["Dá acesso a magias", "Opens a school of magic"]
    option: ["Opção de Ataque Especial", "Special Attack option"]
    power: ["Tem um poder para usar", "Has a power to use"]
    cost: ["Custo de tabela: {cost}", "Listed cost: {cost}"]
  Step:
    level:
      label: ["Patamar", "Tier"]
      hint: ["Quantos pontos o herói tem, e quantos as desvantagens podem devolver. Na dúvida, fique com o do mundo.", "How many points the hero has, and how many disadvantages may give back. If in doubt, keep the world's."]
    origin:
      label: ["Origem", "Origin"]
      hint: ["Uma vantagem única diz o que o herói é; um kit, o que ele faz. Os dois são opcionais.", "A unique advantage says what the hero is, and a kit what they do. Both are optional."]
    characteristics:
      label: ["Características", "Characteristics"]
      hint: ["Cada nível custa 1 ponto, e um herói novo vai até 5.", "Each level costs 1 point, and a new hero goes up to 5."]
    traits:
      label: ["Vantagens", "Traits"]
      hint: ["Vantagens e perícias custam pontos. Desvantagens os devolvem, até o limite.", "Advantages and skills cost points. Disadvantages give some back, up to the limit."]
    spells:
      label: ["Magias", "Spells"]
      hint: ["Magias não custam pontos, mas pedem uma escola, como Magia Branca, Elemental ou Negra.", "Spells cost no points, but need a school such as Magia Branca, Elemental or Negra."]
