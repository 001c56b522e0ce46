folder: Viagens
shared:
  type: alpha-journey
entries:
  travessia-do-sertao:
    name: Travessia do Sertão
    img: systems/facanha/icons/desert.svg
    text: O ônibus quebrou, o celular não pega e o lanche acabou. Quem tem pouca Resistência sente a fome antes de chegar.
    distance: 150
    rough: true
    fed: false
