folder: Armaduras e escudos
shared:
  type: age-armor
entries:
  gibao-acolchoado:
    name: Gibão Acolchoado
    img: systems/facanha/icons/sleeveless-jacket.svg
    price: 10
    text: Camadas de algodão bem socado, que seguram flecha cansada.
    reduction: 1
    weight: 2
  gibao-de-couro:
    name: Gibão de Couro
    img: systems/facanha/icons/leather-armor.svg
    price: 25
    text: A roupa do vaqueiro, à prova de espinho e de quase toda faca.
    reduction: 2
    weight: 5
  cota-de-malha:
    name: Cota de Malha
    img: systems/facanha/icons/chain-mail.svg
    price: 75
    text: Milhares de argolas, e todas esquentam ao meio-dia.
    reduction: 4
    weight: 12
  armadura-de-placas:
    name: Armadura de Placas
    img: systems/facanha/icons/breastplate.svg
    price: 250
    text: Uma fortaleza de vestir. Conta como dois itens na carga.
    reduction: 6
    weight: 25
    count: 2
---
folder: Armaduras e escudos
shared:
  type: age-shield
entries:
  broquel:
    name: Broquel
    img: systems/facanha/icons/round-shield.svg
    price: 10
    text: Pequeno, ligeiro e sempre no caminho da lâmina.
    defense: 1
    weight: 1.5
  escudo-de-couro-de-anta:
    name: Escudo de Couro de Anta
    img: systems/facanha/icons/tribal-shield.svg
    price: 20
    text: Couro grosso, curtido e esticado sobre madeira.
    defense: 2
    weight: 4
  paves:
    name: Pavês
    img: systems/facanha/icons/roman-shield.svg
    price: 45
    text: Quase uma porta com alça. Conta como dois itens na carga.
    defense: 3
    weight: 8
    count: 2
---
folder: Equipamento
shared:
  type: age-gear
entries:
  matula:
    name: Matula
    img: systems/facanha/icons/knapsack.svg
    price: 2
    text: Farinha, carne-seca e rapadura para um dia de estrada.
    weight: 0.5
  cabaca-de-agua:
    name: Cabaça de Água
    img: systems/facanha/icons/round-bottom-flask.svg
    price: 1
    text: Mantém a água fresca de uma cacimba à outra.
    weight: 1.5
  rede-de-dormir:
    name: Rede de Dormir
    img: systems/facanha/icons/sleeping-bag.svg
    price: 4
    text: Duas árvores, e a estalagem está pronta.
    weight: 1.2
  corda-de-sisal:
    name: Corda de Sisal
    img: systems/facanha/icons/rope-coil.svg
    price: 3
    text: Quinze metros. Ninguém se arrepende de ter levado.
    weight: 2
  lampiao:
    name: Lampião
    img: systems/facanha/icons/old-lantern.svg
    price: 8
    text: Clareia uns dez metros e atrai toda mariposa da região.
    weight: 1
  tocha:
    name: Tocha
    img: systems/facanha/icons/torch.svg
    price: 1
    text: Uma hora de luz, se não chover.
    weight: 0.4
  pederneira:
    name: Pederneira
    img: systems/facanha/icons/flint-spark.svg
    price: 2
    text: Pedra, aço e paciência.
    weight: 0.1
  bolsa-de-ervas:
    name: Bolsa de Ervas
    img: systems/facanha/icons/herbs-bundle.svg
    price: 15
    text: "Arnica, barbatimão, agulha e pano limpo: o bastante para os primeiros socorros."
    weight: 0.8
  gazuas:
    name: Gazuas
    img: systems/facanha/icons/lockpicks.svg
    price: 20
    text: Para quando a chave ficou, por acaso, com o dono.
    weight: 0.2
  aljava:
    name: Aljava
    img: systems/facanha/icons/quiver.svg
    price: 5
    text: Vinte flechas ou virotes ao alcance da mão.
    weight: 1
  grimorio:
    name: Grimório
    img: systems/facanha/icons/spell-book.svg
    price: 50
    text: Páginas manchadas de fuligem, café e descobertas.
    weight: 1.5
  viola:
    name: Viola
    img: systems/facanha/icons/banjo.svg
    price: 18
    text: Dez cordas que pagam pouso e janta em qualquer vila.
    weight: 1.5
  barraca:
    name: Barraca
    img: systems/facanha/icons/camping-tent.svg
    price: 12
    text: Lona encerada para três pessoas que se deem bem.
    weight: 6
  pe-de-cabra:
    name: Pé de Cabra
    img: systems/facanha/icons/crowbar.svg
    price: 4
    text: A gazua de quem não tem pressa de ser discreto.
    weight: 2
