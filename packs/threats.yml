# Written by bench/threats.js. Against `count` of each, the ready heroes win `win`% of 400 fights.
age:
  Boiúna:
    count: 1
    win: 88
  Bruxa do Brejo:
    count: 5
    win: 84
  Corpo-Seco:
    count: 4
    win: 73
  Guarda da Vila:
    count: 8
    win: 73
  Jacaré-Açu:
    count: 3
    win: 65
  Jagunço:
    count: 5
    win: 93
  Mapinguari:
    count: 2
    win: 82
  Mula sem Cabeça:
    count: 3
    win: 67
  Onça-Pintada:
    count: 4
    win: 70
  Ossada Andante:
    count: 10
    win: 82
  Queixada:
    count: 11
    win: 92
  Salteador:
    count: 9
    win: 75
alpha:
  Barão Voltagem:
    count: 1
    win: 63
  Capanga de Terno:
    count: 14
    win: 81
  Capivarão:
    count: 1
    win: 81
  Caveira de Plantão:
    count: 13
    win: 81
  Cuca:
    count: 1
    win: 98
  Drone de Cobrança:
    count: 4
    win: 86
  Goblin do Ferro-Velho:
    count: 10
    win: 82
  Lobisomem da Sexta:
    count: 4
    win: 75
  Loira do Banheiro:
    count: 1
    win: 69
  Muriçoca Gigante:
    count: 8
    win: 89
  Ninja do Metrô:
    count: 3
    win: 79
  Saci Arruaceiro:
    count: 3
    win: 96
