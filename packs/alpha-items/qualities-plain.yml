folder: Qualidades de criatura
shared:
  type: alpha-advantage
  cost: 0
  reserved: true
entries:
  agilidade:
    name: Agilidade
    img: systems/facanha/icons/wingfoot.svg
    text: "Para a velocidade e a altura de voo, conte a H em dobro. A criatura não se cansa nem a toda."
    note: "**Interpretação:** não muda número nenhum. Vale o que a mesa fizer dela."
  aquatico:
    name: Aquático
    img: systems/facanha/icons/double-fish.svg
    text: "Na água, vai tão depressa quanto em terra. Para prender a respiração, o Narrador conta a R em dobro."
    rules:
      - do: [{ type: trait, effect: amphibious }, { type: trait, effect: swimming }]
  atropelar:
    name: Atropelar
    img: systems/facanha/icons/charging-bull.svg
    text: "Com 10 m de embalo, a F conta em dobro, ou em triplo num crítico. Investir de novo contra o mesmo alvo custa dois movimentos."
    rules:
      - when: attacking
        if: [{ type: switch, label: depois de correr 10 m }, { type: ranged, not: true }, { type: spell, not: true }]
        do: { type: add, amount: F, value: attack }
  atroz:
    name: Atroz
    img: systems/facanha/icons/beast-eye.svg
    text: "O parente maior, mais antigo e mais cascudo de um bicho comum. Tem 10 PV por ponto de R."
    rules:
      - do: { type: multiply, amount: "2", value: maxHealth }
      - do:
          type: grant
          items:
            - key: armadura-extra
              name: Armadura Extra (corte, perfuração, esmagamento)
              detail: { damageTypes: [cutting, piercing, crushing] }
            - modelo-especial
  corpo-de-elemento:
    name: Corpo Elemental
    img: systems/facanha/icons/burning-embers.svg
    text: "A criatura vive sob a primeira forma da magia de mesmo nome. Vem pronta para o fogo: deixe ligadas só as regras do seu elemento.\nAs formas mais altas custam metade da diferença: 3 PM pela de 25, 5 pela de 30 e 8 pela de 35."
    rules:
      - do:
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
      - name: Fogo
        do:
          type: protection
          effect: invulnerability
          damageTypes: [cutting, piercing, crushing, fire, cold, electric, sonic]
      - name: Fogo
        when: attacking
        if: [{ type: ranged, not: true }, { type: spell, not: true }]
        do: { type: add, amount: "+1", value: attack }
      - name: "Fogo: voo"
        when: use
        cost: { type: mana, amount: "3" }
        do: { type: trait, effect: flight }
        until: { type: time, amount: "1", unit: hour }
      - name: "Fogo: PdF 5"
        when: use
        cost: { type: mana, amount: "8" }
        do: [{ type: trait, effect: flight }, { type: replace, amount: "5", value: PdF }]
        until: { type: time, amount: "1", unit: hour }
      - name: Água
        do:
          type: protection
          effect: invulnerability
          damageTypes: [cutting, piercing, crushing, cold, electric, chemical, sonic]
        off: true
      - name: Ar
        do:
          type: protection
          effect: invulnerability
          damageTypes: [cutting, piercing, fire, cold, electric, chemical, sonic]
        off: true
      - name: Terra
        do:
          type: protection
          effect: invulnerability
          damageTypes: [cutting, piercing, crushing, fire, cold, electric, chemical]
        off: true
      - name: Espírito
        do:
          type: protection
          effect: invulnerability
          damageTypes: [cutting, piercing, crushing, fire, cold, electric, chemical, sonic]
        off: true
  faixa-da-resiliencia:
    name: Faixa da Resiliência
    img: systems/facanha/icons/headband-knot.svg
    text: "O golpe que devia acabar com ela a deixa de pé, com 1 PV, e lhe custa 1 PM. Só uma vez por turno."
    rules:
      - when: damaged
        if: [{ type: standing, not: true }, { type: active, not: true }]
        do: [{ type: convert, amount: "1", into: health }, { type: remind, text: "Já resistiu neste turno." }]
        until: nextTurn
  folego-cavalar:
    name: Fôlego Cavalar
    img: systems/facanha/icons/horseshoe.svg
    text: "Galopa uma hora inteira antes do primeiro teste de R. Na briga, pode trocar o seu ataque por três patadas."
    rules:
      - name: Três patadas
        when: use
        do: { type: attack, reach: melee, power: F, times: 3, amount: "1d" }
        to: targets
  martirio-de-gelo:
    name: Martírio de Gelo
    img: systems/facanha/icons/ice-spear.svg
    text: "Um frio que entra pelas frestas da armadura e trava as juntas."
    rules:
      - when: use
        if: { type: uses, amount: "1", per: fight }
        do:
          - { type: attack, power: PdF, damageType: cold, defence: noArmour, amount: "1d" }
          - { type: condition, status: paralysed }
        to: targets
        resisted: { type: test }
        until: { type: turns, amount: "1" }
  peconha-venenosa:
    name: Peçonha Venenosa
    img: systems/facanha/icons/poison-bottle.svg
    text: "Basta um arranhão. A fonte não diz o que o veneno faz: aqui, é o de sempre, com −1 em tudo e 1 PV por turno."
    rules:
      - when: hit
        if: [{ type: spell, not: true }, { type: otherStatus, status: poisoned, not: true }]
        do: { type: condition, status: poisoned }
        to: other
        resisted: { type: test, modifier: "-1", threat: poison }
  rastro-de-labaredas:
    name: Rastro de Labaredas
    img: systems/facanha/icons/fire-dash.svg
    text: "Enquanto se move, a criatura queima todos os que estão ao alcance do braço, com uma FA só."
    rules:
      - when: use
        cost: [{ type: mana, amount: "5" }, { type: action, kind: minor }]
        do: { type: attack, skill: with, reach: melee, power: F, damageType: fire, amount: "1d" }
        to: { type: foes, metres: 2 }
  resfriar:
    name: Resfriar
    img: systems/facanha/icons/thermometer-cold.svg
    text: "Rouba o calor de um corpo vivo, e se refaz com ele."
    rules:
      - when: use
        do:
          - { type: attack, damageType: cold, defence: noSkill, harm: harmless, amount: "2d" }
          - { type: drain, amount: margem }
        to: targets
        resisted: { type: test, result: halves }
  subterraneo:
    name: Subterrâneo
    img: systems/facanha/icons/dig-hole.svg
    text: "Atravessa a terra como peixe na água, e respira lá embaixo. Quem anda por cima raramente a vê chegar."
    rules:
      - when: testing
        if: [{ type: characteristic, characteristic: H }, { type: switch, label: para pegar o alvo indefeso }]
        do: { type: add, amount: "+1", value: test }
  superacao:
    name: Superação
    img: systems/facanha/icons/progression.svg
    text: "Os poderes custam metade dos PM. Os usos por dia que dependem de uma característica dobram: mude-os na regra de cada poder."
    rules:
      - when: paying
        if: { type: spell, not: true }
        do: { type: multiply, amount: "1/2", value: manaCost }
  velocidade-da-luz:
    name: Velocidade da Luz
    img: systems/facanha/icons/sonic-shoes.svg
    text: "Quem tem até metade da sua H só vê um borrão, e luta como cego contra ela."
    rules:
      - when: defending
        if: [{ type: otherAtMost, characteristic: H, amount: H/2 }, { type: ranged, not: true }]
        do: { type: add, amount: "-1", value: attackH }
        to: other
      - when: defending
        if: [{ type: otherAtMost, characteristic: H, amount: H/2 }, ranged]
        do: { type: add, amount: "-3", value: attackH }
        to: other
      - when: attacking
        if: { type: otherAtMost, characteristic: H, amount: H/2 }
        do: { type: add, amount: "-3", value: dodge }
        to: other
---
folder: Qualidades de criatura
shared:
  type: alpha-unique
entries:
  elemental:
    name: Elemental
    img: systems/facanha/icons/spark-spirit.svg
    text: "Um pedaço do mundo que criou vontade própria. Não respira, não come e não dorme. Escolha do que ele é feito."
    cost: 3
    rules:
      - do: { type: trait, effect: breathless }
      - do: [{ type: kind, kinds: elemental }, tireless]
      - do:
          type: grantChoice
          count: 1
          items: [feito-de-agua, feito-de-ar, feito-de-fogo, feito-de-luz, feito-de-terra, feito-de-trevas]
  kobold:
    name: Kobold
    img: systems/facanha/icons/horned-reptile.svg
    text: "Miúdo, ligeiro e malvisto em toda parte. Enxerga bem no escuro, e mal ao sol."
    cost: -2
    rules:
      - do: [{ type: kind, kinds: kobold }, { type: add, amount: "+1", value: H }]
      - if: { type: switch, label: sob luz forte }
        do: { type: add, amount: "-1", value: H }
      - name: Metade dos PM
        when: paying
        if: { type: uses, amount: "1", per: fight }
        do: [{ type: add, amount: "-1", value: manaCost }, { type: multiply, amount: "1/2", value: manaCost }]
      - do:
          type: grant
          items:
            - key: sentidos-especiais
              name: Sentidos Especiais (infravisão, visão aguçada)
              detail: { senses: [infravision, sight] }
            - inculto
            - ma-fama
            - modelo-especial
---
folder: Naturezas de Elemental
shared:
  type: alpha-advantage
  cost: 0
  reserved: true
  text: Vem com a vantagem única Elemental. O próprio elemento mal o arranha, e o oposto o desmancha.
entries:
  feito-de-agua:
    name: Feito de Água
    img: systems/facanha/icons/water-splash.svg
    rules:
      - do:
          - { type: add, amount: "+2", value: R }
          - { type: protection, effect: invulnerability, damageTypes: [chemical] }
          - { type: protection, effect: vulnerability, damageTypes: [fire] }
  feito-de-ar:
    name: Feito de Ar
    img: systems/facanha/icons/whirlwind.svg
    rules:
      - do:
          - { type: add, amount: "+2", value: H }
          - { type: protection, effect: invulnerability, damageTypes: [sonic] }
          - { type: protection, effect: vulnerability, damageTypes: [crushing] }
  feito-de-fogo:
    name: Feito de Fogo
    img: systems/facanha/icons/flame.svg
    rules:
      - do:
          - { type: add, amount: "+2", value: PdF }
          - { type: protection, effect: invulnerability, damageTypes: [fire] }
          - { type: protection, effect: vulnerability, damageTypes: [chemical] }
  feito-de-luz:
    name: Feito de Luz
    img: systems/facanha/icons/sunbeams.svg
    rules:
      - do:
          - { type: add, amount: "+2", value: H }
          - { type: protection, effect: invulnerability, damageTypes: [electric] }
          - { type: protection, effect: vulnerability, damageTypes: [cold] }
  feito-de-terra:
    name: Feito de Terra
    img: systems/facanha/icons/stone-pile.svg
    rules:
      - do:
          - { type: add, amount: "+2", value: F }
          - { type: protection, effect: invulnerability, damageTypes: [crushing] }
          - { type: protection, effect: vulnerability, damageTypes: [sonic] }
  feito-de-trevas:
    name: Feito de Trevas
    img: systems/facanha/icons/shadow-grasp.svg
    rules:
      - do:
          - { type: add, amount: "+2", value: A }
          - { type: protection, effect: invulnerability, damageTypes: [cold] }
          - { type: protection, effect: vulnerability, damageTypes: [electric] }
