# Written by bench/threats.js. Against `count` of each, the ready heroes win `win`% of 400 fights.
age:
  Boiúna:
    count: 1
    win: 84
  Bruxa do Brejo:
    count: 5
    win: 83
  Corpo-Seco:
    count: 3
    win: 98
  Guarda da Vila:
    count: 7
    win: 95
  Jacaré-Açu:
    count: 3
    win: 64
  Jagunço:
    count: 5
    win: 93
  Mapinguari:
    count: 2
    win: 83
  Mula sem Cabeça:
    count: 3
    win: 74
  Onça-Pintada:
    count: 4
    win: 70
  Ossada Andante:
    count: 10
    win: 80
  Queixada:
    count: 12
    win: 75
  Salteador:
    count: 9
    win: 72
alpha:
  Barão Voltagem:
    count: 1
    win: 62
  Capanga de Terno:
    count: 14
    win: 83
  Capivarão:
    count: 1
    win: 82
  Caveira de Plantão:
    count: 13
    win: 82
  Cuca:
    count: 1
    win: 98
  Drone de Cobrança:
    count: 4
    win: 88
  Goblin do Ferro-Velho:
    count: 10
    win: 82
  Lobisomem da Sexta:
    count: 4
    win: 75
  Loira do Banheiro:
    count: 1
    win: 70
  Muriçoca Gigante:
    count: 8
    win: 88
  Ninja do Metrô:
    count: 3
    win: 79
  Saci Arruaceiro:
    count: 3
    win: 96
