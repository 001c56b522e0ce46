folder: Encontros
shared:
  type: age-encounter
entries:
  pedagio-na-ponte:
    name: Pedágio na Ponte
    img: systems/facanha/icons/rope-bridge.svg
    text: |-
      Um tronco atravessado fecha a ponte, e o jagunço sentado nele cobra uma moeda por perna, contando as das mulas.
      Os salteadores fogem se ele cair. O que já arrecadaram está num pote, debaixo da primeira tábua.
    foes: { jagunco: 1, salteador: 7 }
    treasure: { garrafada: 2 }
    money: 30
    award: 1
  vigilia-no-cemiterio:
    name: Vigília no Cemitério
    img: systems/facanha/icons/graveyard.svg
    text: |-
      O guarda da vila jura que as covas amanhecem remexidas, e pede companhia por uma noite. Perto da meia-noite, o vento apaga a lamparina.
      A água benta era do coveiro, que não teve tempo de usá-la.
    foes: { corpo-seco: 1, ossada-andante: 8 }
    allies: { guarda-da-vila: 1 }
    dark: true
    treasure: { agua-benta: 2 }
    award: 1
