# Written by bench/threats.js. Against `count` of each, the ready heroes win `win`% of 400 fights.
# Those of fantasy.yml are from 25 fights each, until it is run again.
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
  Basilisco:
    count: 2
    win: 48
  Bárbaro Orc:
    count: 5
    win: 88
  Cavaleiro Negro:
    count: 4
    win: 84
  Cultista:
    count: 11
    win: 88
  Dragão Branco:
    count: 1
    win: 80
  Espectro:
    count: 6
    win: 84
  Hidra:
    count: 1
    win: 84
  Homem-Lagarto:
    count: 9
    win: 44
  Lobo das Neves:
    count: 12
    win: 84
  Múmia Real:
    count: 6
    win: 40
  Viúva das Cavernas:
    count: 6
    win: 72
  Xamã Goblin:
    count: 6
    win: 80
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
  Aparição Gélida:
    count: 3
    win: 88
  Aranha Gigante:
    count: 4
    win: 76
  Bandoleiro:
    count: 6
    win: 80
  Carniçal:
    count: 4
    win: 96
  Dragão Vermelho Jovem:
    count: 1
    win: 72
  Elemental do Fogo:
    count: 3
    win: 64
  Esqueleto Lanceiro:
    count: 10
    win: 92
  Goblin Emboscador:
    count: 7
    win: 92
  Gosma Ácida:
    count: 5
    win: 88
  Harpia:
    count: 4
    win: 92
  Javali Atroz:
    count: 5
    win: 96
  Kobold das Minas:
    count: 11
    win: 80
  Lobo:
    count: 7
    win: 88
  Medusa:
    count: 3
    win: 76
  Necromante:
    count: 1
    win: 88
  Ogro da Colina:
    count: 3
    win: 64
  Orc Furioso:
    count: 5
    win: 96
  Rato Gigante:
    count: 9
    win: 84
  Revoada de Morcegos:
    count: 6
    win: 68
  Senhor Vampiro:
    count: 1
    win: 88
  Serpente Constritora:
    count: 4
    win: 80
  Troll do Pântano:
    count: 3
    win: 80
  Verme das Profundezas:
    count: 1
    win: 68
  Zumbi de Cova Rasa:
    count: 8
    win: 84
