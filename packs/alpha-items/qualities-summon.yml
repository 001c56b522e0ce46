folder: Qualidades de criatura
shared:
  type: alpha-advantage
  cost: 0
  reserved: true
entries:
  grunts:
    name: Grunts
    img: systems/facanha/icons/minions.svg
    text: "Um assobio, e aparecem 1d capangas de 2 pontos, que ficam até o fim da luta. Chamar de novo troca o bando por outro.\nCada um pode ter até −2 em desvantagens, e os pontos que elas rendem: ponha-os na ficha dele."
    rules:
      - when: use
        cost: { type: mana, amount: "1" }
        do: { type: summonPoints, name: Capanga, amount: 1d, points: "2" }
        until: fight
