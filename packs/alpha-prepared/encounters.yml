folder: Encontros
shared:
  type: alpha-encounter
entries:
  cobranca-na-porta:
    name: Cobrança na Porta
    img: systems/facanha/icons/briefcase.svg
    text: |-
      Um carro preto para em fila dupla. Os homens de terno vieram cobrar uma dívida que ninguém do grupo fez, e o drone filma tudo para o chefe.
      Na maleta há o que tiraram do último devedor.
    foes: { drone-de-cobranca: 1, capanga-de-terno: 6 }
    treasure: { pocao-de-cura: 2 }
    money: 50
    award: 1
  ultimo-trem:
    name: O Último Trem
    img: systems/facanha/icons/subway.svg
    text: |-
      O vagão está vazio, a não ser por três passageiros de preto que viajam de pé no teto. Eles descem quando o trem entra no túnel.
      A poção fica no banco, com um bilhete: "para quem chegar à última estação".
    foes: { ninja-do-metro: 3 }
    treasure: { pocao-de-magia: 1 }
    award: 1
