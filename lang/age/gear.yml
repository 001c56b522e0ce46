Age.Gear:
  Weapons: ["Armas", "Weapons"]
  Protection: ["Armaduras e escudos", "Armour and shields"]
  Other: ["Equipamento", "Gear"]
  Counts: ["carga {count}", "load {count}"]
Age.Load:
  How: ["Como a carga é contada", "How load is counted"]
  Counting:
    - "Cada unidade com mais de 2,5 kg conta 1. As mais leves somam o peso, e contam 1 a cada 2,5 kg que a soma ultrapassa. O limite é Força + 2, ajustado pelo tamanho."
    - "Each unit over 2.5 kg counts 1. Lighter ones pool their weight, and count 1 for each 2.5 kg that the pool exceeds. The limit is Strength + 2, adjusted for size."
  free:
    name: ["Carga leve", "Light load"]
    text: ["Sem penalidade até {limit}. Acima de {ceiling}, o personagem só se arrasta.", "No penalty up to a load of {limit}. Over {ceiling}, can only crawl."]
  loaded:
    name: ["Carga pesada", "Heavy load"]
    text: ["−1 na Defesa e nos testes de Destreza. Acima de {ceiling}, só se arrasta.", "−1 to Defense and on Dexterity tests. Over {ceiling}, can only crawl."]
  overloaded:
    name: ["Sobrecarga", "Overloaded"]
    text: ["Passou de {ceiling}: Defesa 5, −1 nos testes de Destreza, e só se arrasta.", "Over {ceiling}: Defense is 5, −1 on Dexterity tests, and can only crawl."]
Age.Creation:
  Title: ["Criação e Evoluções", "Creation and Advances"]
  Earned: ["Evoluções ganhas", "Advances earned"]
  Prices: ["Um foco ou talento custa 1; um ponto de atributo, 2.", "A focus or a talent costs 1; an attribute point, 2."]
  Balanced: ["As contas fecham: nada sobra nem falta.", "It all adds up: nothing left, and nothing over."]
  pointsLeft:
    one: ["Resta {count} ponto de atributo.", "{count} attribute point left."]
    other: ["Restam {count} pontos de atributo.", "{count} attribute points left."]
  focusesLeft:
    one: ["Falta escolher {count} foco.", "{count} focus to choose."]
    other: ["Falta escolher {count} focos.", "{count} focuses to choose."]
  talentsLeft:
    one: ["Falta escolher {count} talento.", "{count} talent to choose."]
    other: ["Falta escolher {count} talentos.", "{count} talents to choose."]
  evolutionsLeft:
    one: ["Há {count} Evolução para gastar.", "{count} Advance to spend."]
    other: ["Há {count} Evoluções para gastar.", "{count} Advances to spend."]
  pointsOver:
    one: ["{count} ponto de atributo além dos iniciais.", "{count} attribute point beyond the starting ones."]
    other: ["{count} pontos de atributo além dos iniciais.", "{count} attribute points beyond the starting ones."]
  overMax:
    one: ["{count} ponto acima do máximo inicial de {max}.", "{count} point above the starting maximum of {max}."]
    other: ["{count} pontos acima do máximo inicial de {max}.", "{count} points above the starting maximum of {max}."]
  focusesOver:
    one: ["{count} foco além dos iniciais.", "{count} focus beyond the starting ones."]
    other: ["{count} focos além dos iniciais.", "{count} focuses beyond the starting ones."]
  talentsOver:
    one: ["{count} talento além dos iniciais.", "{count} talent beyond the starting ones."]
    other: ["{count} talentos além dos iniciais.", "{count} talents beyond the starting ones."]
  evolutionsOver:
    one: ["Falta {count} Evolução para pagar tudo.", "{count} more Advance would pay for it all."]
    other: ["Faltam {count} Evoluções para pagar tudo.", "{count} more Advances would pay for it all."]
Field:
  quantity: ["Quantidade", "Quantity"]
  weight: ["Peso de cada (kg)", "Weight of each (kg)"]
  count: ["Carga de cada", "Load of each"]
  equipped: ["Equipado", "Equipped"]
  age-armor.reduction: ["RD", "DR"]
  age-shield.defense: ["Bônus de Defesa", "Defense bonus"]
Hint:
  count: ["Em branco, a carga vem do peso.", "If blank, load goes by weight."]
  equipped: ["Fora de uso, o item ainda pesa, mas não dá bônus.", "A stowed item still weighs, but gives no bonus."]
  age-armor.reduction: ["Quem conjura de armadura paga a RD em PM a mais.", "A caster in armour pays its DR in extra MP."]
  age-shield.defense: ["Só o melhor escudo equipado conta.", "Only the best equipped shield counts."]
