# Written by bench/threats.js. Against `count` of each, the ready heroes win `win`% of 400 fights.
age:
  Basilisco:
    count: 2
    win: 75
  Boiúna:
    count: 1
    win: 81
  Bruxa do Brejo:
    count: 4
    win: 57
  Bárbaro Orc:
    count: 4
    win: 92
  Cavaleiro Negro:
    count: 3
    win: 97
  Corpo-Seco:
    count: 4
    win: 94
  Cultista:
    count: 8
    win: 81
  Dragão Branco:
    count: 1
    win: 80
  Espectro:
    count: 5
    win: 89
  Guarda da Vila:
    count: 8
    win: 90
  Hidra:
    count: 1
    win: 83
  Homem-Lagarto:
    count: 7
    win: 77
  Jacaré-Açu:
    count: 3
    win: 91
  Jagunço:
    count: 5
    win: 81
  Lobo das Neves:
    count: 12
    win: 91
  Mapinguari:
    count: 2
    win: 94
  Mula sem Cabeça:
    count: 3
    win: 94
  Múmia Real:
    count: 4
    win: 93
  Onça-Pintada:
    count: 5
    win: 69
  Ossada Andante:
    count: 11
    win: 72
  Queixada:
    count: 12
    win: 86
  Salteador:
    count: 9
    win: 86
  Viúva das Cavernas:
    count: 5
    win: 71
  Xamã Goblin:
    count: 6
    win: 80
alpha:
  Aparição Gélida:
    count: 4
    win: 77
  Aranha Gigante:
    count: 4
    win: 89
  Bandoleiro:
    count: 6
    win: 82
  Barão Voltagem:
    count: 1
    win: 71
  Capanga de Terno:
    count: 11
    win: 74
  Capivarão:
    count: 1
    win: 87
  Carniçal:
    count: 6
    win: 70
  Caveira de Plantão:
    count: 13
    win: 76
  Cuca:
    count: 1
    win: 77
  Dragão Vermelho Jovem:
    count: 1
    win: 72
  Drone de Cobrança:
    count: 4
    win: 87
  Elemental do Fogo:
    count: 2
    win: 92
  Esqueleto Lanceiro:
    count: 13
    win: 71
  Goblin Emboscador:
    count: 8
    win: 78
  Goblin do Ferro-Velho:
    count: 10
    win: 79
  Gosma Ácida:
    count: 6
    win: 77
  Harpia:
    count: 6
    win: 73
  Javali Atroz:
    count: 8
    win: 51
  Kobold das Minas:
    count: 11
    win: 76
  Lobisomem da Sexta:
    count: 4
    win: 79
  Lobo:
    count: 8
    win: 71
  Loira do Banheiro:
    count: 1
    win: 83
  Medusa:
    count: 3
    win: 73
  Muriçoca Gigante:
    count: 9
    win: 78
  Necromante:
    count: 1
    win: 82
  Ninja do Metrô:
    count: 3
    win: 82
  Ogro da Colina:
    count: 3
    win: 91
  Orc Furioso:
    count: 7
    win: 83
  Rato Gigante:
    count: 9
    win: 76
  Revoada de Morcegos:
    count: 6
    win: 83
  Saci Arruaceiro:
    count: 3
    win: 82
  Senhor Vampiro:
    count: 1
    win: 91
  Serpente Constritora:
    count: 4
    win: 80
  Troll do Pântano:
    count: 3
    win: 81
  Verme das Profundezas:
    count: 1
    win: 48
  Zumbi de Cova Rasa:
    count: 8
    win: 77
