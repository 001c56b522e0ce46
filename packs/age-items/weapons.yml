folder: Armas corpo a corpo
shared:
  type: age-weapon
entries:
  punhos-e-pes:
    name: Punhos e Pés
    img: systems/facanha/icons/high-kick.svg
    text: A arma que ninguém confisca na porta da cidade.
    focus: briga
    parts: [{ formula: 1d3 }]
    nonLethal: true
    natural: true
  peixeira:
    name: Peixeira
    img: systems/facanha/icons/bowie-knife.svg
    price: 6
    text: Limpa peixe, descasca laranja e encerra discussão.
    focus: laminas-leves
    attackAttribute: dexterity
    damageAttribute: dexterity
    parts: [{ formula: 1d6 }]
    piercing: true
    weight: 0.4
  rapieira:
    name: Rapieira
    img: systems/facanha/icons/piercing-sword.svg
    price: 30
    text: Fina, comprida e vaidosa como quem a carrega.
    focus: laminas-leves
    attackAttribute: dexterity
    damageAttribute: dexterity
    parts: [{ formula: 1d6+3 }]
    piercing: true
    weight: 1.2
  facao:
    name: Facão
    img: systems/facanha/icons/machete.svg
    price: 10
    text: Abre picada no mato e caminho na multidão.
    focus: laminas-pesadas
    parts: [{ formula: 1d6+2 }]
    weight: 0.8
  espada-longa:
    name: Espada Longa
    img: systems/facanha/icons/broadsword.svg
    price: 35
    text: Aço honesto, de dois gumes, para uma mão só.
    focus: laminas-pesadas
    parts: [{ formula: 2d6 }]
    weight: 1.5
  montante:
    name: Montante
    img: systems/facanha/icons/two-handed-sword.svg
    price: 55
    text: Pede as duas mãos e bastante espaço em volta.
    focus: laminas-pesadas
    parts: [{ formula: 3d6 }]
    weight: 3
  machado-de-guerra:
    name: Machado de Guerra
    img: systems/facanha/icons/battle-axe.svg
    price: 30
    text: Primo mal-encarado do machado de lenha.
    focus: machados
    parts: [{ formula: 2d6 }]
    weight: 2
  porrete:
    name: Porrete
    img: systems/facanha/icons/wood-club.svg
    price: 1
    text: Um bom pedaço de aroeira. Dá para nocautear sem matar.
    focus: armas-de-impacto
    parts: [{ formula: 1d6+1 }]
    nonLethal: true
    weight: 1
  borduna:
    name: Borduna
    img: systems/facanha/icons/baseball-bat.svg
    price: 8
    text: Madeira densa e polida, entalhada com a história de quem a fez.
    focus: armas-de-impacto
    parts: [{ formula: 2d6 }]
    nonLethal: true
    weight: 2
  marreta:
    name: Marreta
    img: systems/facanha/icons/warhammer.svg
    price: 20
    text: De duas mãos. Não distingue porta de porteiro.
    focus: armas-de-impacto
    parts: [{ formula: 2d6+3 }]
    weight: 5
  cajado:
    name: Cajado
    img: systems/facanha/icons/bo.svg
    price: 2
    text: Apoio na estrada, argumento na encruzilhada.
    focus: lancas-e-bastoes
    parts: [{ formula: 1d6+1 }]
    nonLethal: true
    weight: 1.5
  zagaia:
    name: Zagaia
    img: systems/facanha/icons/barbed-spear.svg
    price: 8
    text: Lança de caçador de onça, que serve também debaixo d'água.
    focus: lancas-e-bastoes
    parts: [{ formula: 1d6+3 }]
    piercing: true
    weight: 2
---
folder: Armas à distância
shared:
  type: age-weapon
entries:
  arco-curto:
    name: Arco Curto
    img: systems/facanha/icons/bow-arrow.svg
    price: 18
    text: Leve o bastante para atirar da canoa ou da sela.
    kind: ranged
    focus: arcos
    parts: [{ formula: 1d6+1 }]
    range: { normal: 16, maximum: 32 }
    piercing: true
    weight: 1
  arco-longo:
    name: Arco Longo
    img: systems/facanha/icons/high-shot.svg
    price: 35
    text: Mais alto que o arqueiro, alcança a outra margem.
    kind: ranged
    focus: arcos
    parts: [{ formula: 1d6+3 }]
    range: { normal: 26, maximum: 52 }
    piercing: true
    weight: 1.5
  besta:
    name: Besta
    img: systems/facanha/icons/crossbow.svg
    price: 45
    text: Demora para armar, mas a mola faz a força por você.
    kind: crossbow
    focus: arcos
    parts: [{ formula: 2d6+1 }]
    range: { normal: 30, maximum: 60 }
    piercing: true
    weight: 3.5
  zarabatana:
    name: Zarabatana
    img: systems/facanha/icons/dart.svg
    price: 5
    text: "Um sopro, e o espinho acha a fresta: o dano é pouco, mas ignora a RD."
    kind: ranged
    focus: arremesso
    attackAttribute: perception
    damageAttribute: none
    parts: [{ formula: 1d6, penetrating: true }]
    range: { normal: 8, maximum: 16 }
    piercing: true
    weight: 0.5
  funda:
    name: Funda
    img: systems/facanha/icons/sling.svg
    price: 1
    text: Uma tira de couro, e munição de graça em qualquer beira de rio.
    kind: ranged
    focus: arremesso
    parts: [{ formula: 1d6 }]
    range: { normal: 12, maximum: 24 }
    weight: 0.1
  faca-de-arremesso:
    name: Faca de Arremesso
    img: systems/facanha/icons/thrown-knife.svg
    price: 5
    text: Equilibrada para girar uma vez e chegar de ponta.
    kind: thrown
    focus: arremesso
    parts: [{ formula: 1d6 }]
    range: { normal: 6, maximum: 12 }
    piercing: true
    weight: 0.2
  arpao:
    name: Arpão
    img: systems/facanha/icons/harpoon-chain.svg
    price: 14
    text: Feito para pirarucu. Funciona com o resto.
    kind: thrown
    focus: arremesso
    damageAttribute: strength
    parts: [{ formula: 1d6+2 }]
    range: { normal: 8, maximum: 16 }
    piercing: true
    weight: 2
  tarrafa:
    name: Tarrafa
    img: systems/facanha/icons/fishing-net.svg
    price: 6
    text: Rede de chumbada que abre no ar. Machuca pouco; o que ela prende fica a cargo do Narrador.
    kind: net
    focus: arremesso
    damageAttribute: none
    parts: [{ formula: 1d3 }]
    range: { maximum: 6 }
    nonLethal: true
    weight: 3
  bacamarte:
    name: Bacamarte
    img: systems/facanha/icons/blunderbuss.svg
    price: 80
    text: Um trovão, uma nuvem de fumaça e uma longa espera até o próximo tiro.
    kind: ranged
    focus: armas-de-fogo
    damageAttribute: none
    parts: [{ formula: 3d6 }]
    range: { normal: 8, maximum: 20 }
    weight: 4
