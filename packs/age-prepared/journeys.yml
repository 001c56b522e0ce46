folder: Viagens
shared:
  type: age-journey
entries:
  estrada-das-tropas:
    name: Estrada das Tropas
    img: systems/facanha/icons/trail.svg
    text: Chão batido de uma vila à outra, com um pouso de tropeiros a cada jornada. Passe um dia de cada vez para pôr um encontro no caminho.
    distance: 80
