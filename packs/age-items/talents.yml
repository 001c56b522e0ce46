folder: Talentos
shared:
  type: age-talent
entries:
  duro-na-queda:
    name: Duro na Queda
    img: systems/facanha/icons/muscular-torso.svg
    text: Você já apanhou da vida e pediu mais.
    rules:
      - do: { type: add, amount: "+5", value: maxHealth }
  poco-de-mana:
    name: Poço de Mana
    img: systems/facanha/icons/well.svg
    text: Seu poder não seca nem na estiagem.
    rules:
      - do: { type: add, amount: "+5", value: maxMana }
  ginga:
    name: Ginga
    img: systems/facanha/icons/dodging.svg
    text: Você nunca está onde o golpe chega.
    rules:
      - do: { type: add, amount: "+1", value: defense }
  pe-de-vento:
    name: Pé de Vento
    img: systems/facanha/icons/wingfoot.svg
    text: Quando a poeira baixa, você já foi.
    rules:
      - do: { type: add, amount: "+3", value: speed }
  corpo-fechado:
    name: Corpo Fechado
    img: systems/facanha/icons/aura.svg
    text: Uma reza antiga faz o ferro escorregar na sua pele. Não encarece feitiços.
    rules:
      - do: { type: add, amount: "+1", value: reduction }
  palavra-de-poder:
    name: Palavra de Poder
    img: systems/facanha/icons/rune-stone.svg
    text: É difícil dizer não aos seus encantos.
    rules:
      - do: { type: add, amount: "+1", value: spellpower }
  mao-certeira:
    name: Mão Certeira
    img: systems/facanha/icons/bullseye.svg
    text: Anos de treino num gesto só.
    rules:
      - do: { type: add, amount: "+1", value: attack }
  mao-pesada:
    name: Mão Pesada
    img: systems/facanha/icons/mailed-fist.svg
    text: Onde você bate, fica a marca.
    rules:
      - do: { type: add, amount: "+1", value: damage }
  dom-de-berco:
    name: Dom de Berço
    img: systems/facanha/icons/sparkles.svg
    text: Você já fazia faísca antes de aprender a falar.
    rules:
      - do: { type: add, amount: "+1", value: casting }
  sempre-alerta:
    name: Sempre Alerta
    img: systems/facanha/icons/barn-owl.svg
    text: Você dorme com um olho aberto.
    rules:
      - do: { type: add, amount: "+2", value: initiative }
  estrela-na-testa:
    name: Estrela na Testa
    img: systems/facanha/icons/falling-star.svg
    text: Quando dá certo, dá certo bonito.
    rules:
      - do: { type: add, amount: "+1", value: stuntPoints }
  jeitinho:
    name: Jeitinho
    img: systems/facanha/icons/clover.svg
    text: "Para tudo há uma saída, e você conhece quase todas. É um talento forte: combine com o Narrador."
    rules:
      - do: { type: add, amount: "+1", value: test }
  sangue-de-gigante:
    name: Sangue de Gigante
    img: systems/facanha/icons/giant.svg
    text: Algum bisavô seu carregava boi no ombro. O alvo também cresceu.
    rules:
      - do: [{ type: add, amount: "+1", value: strength }, { type: add, amount: "-1", value: defense }]
  furia-de-onca:
    name: Fúria de Onça
    img: systems/facanha/icons/feline.svg
    text: "Quando o sangue esquenta, você esquece de se proteger."
    rules:
      - when: use
        if: { type: uses, amount: "1", per: rest }
        do: [{ type: add, amount: "+2", value: damage }, { type: add, amount: "-1", value: defense }]
        until: fight
  segundo-folego:
    name: Segundo Fôlego
    img: systems/facanha/icons/lungs.svg
    text: "Você cospe no chão e recomeça."
    rules:
      - when: use
        if: { type: uses, amount: "1", per: rest }
        cost: { type: action, kind: minor }
        do: { type: heal, amount: "1d6 + Constituição" }
  golpe-de-tocaia:
    name: Golpe de Tocaia
    img: systems/facanha/icons/backstab.svg
    text: "Quem não viu você chegar não vê você sair."
    rules:
      - when: attacking
        if: { type: otherStatus, status: surprised }
        do: { type: add, amount: "+2d6", value: damage }
  golpe-de-misericordia:
    name: Golpe de Misericórdia
    img: systems/facanha/icons/decapitation.svg
    text: "Você sabe terminar o que os outros começaram."
    rules:
      - when: attacking
        if: { type: otherHealth, percent: 50 }
        do: { type: add, amount: "+2", value: damage }
  olho-de-gaviao:
    name: Olho de Gavião
    img: systems/facanha/icons/eagle-head.svg
    text: "Com um instante para mirar, você escolhe até o botão da camisa."
    rules:
      - when: attacking
        if: [ranged, aimed]
        do: { type: add, amount: "+1d6", value: damage }
  acuado:
    name: Bicho Acuado
    img: systems/facanha/icons/wolf-howl.svg
    text: "É contra a parede que você luta melhor."
    rules:
      - when: attacking
        if: { type: health, percent: 25 }
        do: { type: add, amount: "+2", value: attack }
  pancada-bruta:
    name: Pancada Bruta
    img: systems/facanha/icons/hammer-drop.svg
    text: "Menos jeito, mais braço."
    rules:
      - when: attacking
        if: [{ type: ranged, not: true }, { type: switch, label: com toda a força }]
        do: [{ type: add, amount: "-2", value: attack }, { type: add, amount: "+4", value: damage }]
  esquiva-de-bamba:
    name: Esquiva de Bamba
    img: systems/facanha/icons/acrobatic.svg
    text: "O golpe já tinha acertado, e mesmo assim você não estava lá."
    rules:
      - when: defending
        if: { type: uses, amount: "1", per: fight }
        do: { type: add, amount: "+3", value: defense }
  escudo-de-mana:
    name: Escudo de Mana
    img: systems/facanha/icons/magic-shield.svg
    text: "Você paga em magia o que pagaria em sangue."
    rules:
      - when: defending
        cost: { type: mana, amount: "2" }
        do: { type: multiply, amount: "1/2", value: damageTaken }
  pe-leve:
    name: Pé Leve
    img: systems/facanha/icons/feather.svg
    text: "Sem ferro no corpo, você mal toca o chão."
    rules:
      - when: defending
        if: { type: armored, not: true }
        do: { type: add, amount: "+1", value: defense }
  voz-de-comando:
    name: Voz de Comando
    img: systems/facanha/icons/shouting.svg
    text: "Um grito seu vale por uma semana de treino."
    rules:
      - when: use
        if: { type: uses, amount: "1", per: fight }
        cost: { type: action, kind: minor }
        do: { type: add, amount: "+1", value: attack }
        to: { type: allies, metres: 10 }
        until: { type: turns, amount: "2" }
  cara-de-poucos-amigos:
    name: Cara de Poucos Amigos
    img: systems/facanha/icons/angry-eyes.svg
    text: "Basta olhar."
    rules:
      - when: use
        if: { type: uses, amount: "1", per: fight }
        cost: { type: action, kind: minor }
        do: { type: add, amount: "-2", value: attack }
        to: targets
        resisted: { type: test, attribute: willpower, target: "10 + Vontade" }
        until: { type: turns, amount: "2" }
  cacador-de-assombracao:
    name: Caçador de Assombração
    img: systems/facanha/icons/holy-water.svg
    text: "Você sabe onde dói em quem já morreu."
    rules:
      - when: attacking
        if: { type: kind, kinds: "morto-vivo" }
        do: { type: extraDamage, amount: "1d6", damageType: holy }
  sangue-de-cobra:
    name: Sangue de Cobra
    img: systems/facanha/icons/snake.svg
    text: "Foi mordido tantas vezes que as cobras é que passam mal."
    rules:
      - do: [{ type: affinity, how: resistant, damageTypes: [poison] }, { type: immune, status: poisoned }]
  sorte-de-principiante:
    name: Sorte de Principiante
    img: systems/facanha/icons/horseshoe.svg
    text: "Uma vez por dia, o mundo colabora."
    rules:
      - when: testing
        if: { type: uses, amount: "1", per: day }
        do: { type: add, amount: "+3", value: test }
  filho-do-mato:
    name: Filho do Mato
    img: systems/facanha/icons/forest.svg
    text: "Entre as árvores, você ouve até o que não faz barulho."
    rules:
      - when: testing
        if: [{ type: attribute, attribute: perception }, { type: switch, label: no mato }]
        do: { type: add, amount: "+2", value: test }
  feitico-de-pobre:
    name: Feitiço de Pobre
    img: systems/facanha/icons/two-coins.svg
    text: "Você aprendeu a fazer muito com pouco."
    rules:
      - when: paying
        if: { type: health, percent: 50 }
        do: { type: add, amount: "-1", value: spellCost }
  couro-de-ourico:
    name: Couro de Ouriço
    img: systems/facanha/icons/porcupine.svg
    text: "Bater em você tem preço."
    rules:
      - when: damaged
        if: { type: ranged, not: true }
        do: { type: damage, amount: "2", armor: ignores }
        to: other
  mao-de-benzedor:
    name: Mão de Benzedor
    img: systems/facanha/icons/healing.svg
    text: "Você põe a mão, e a dor muda de ideia."
    rules:
      - when: use
        if: { type: uses, amount: "2", per: rest }
        cost: { type: action, kind: major }
        do: { type: heal, amount: "1d6 + Vontade" }
        to: targets
  rasteira:
    name: Rasteira
    img: systems/facanha/icons/foot-trip.svg
    text: "Todo golpe seu vem com uma perna de brinde."
    rules:
      - when: hit
        if: [{ type: ranged, not: true }, { type: uses, amount: "1", per: fight }]
        do: { type: condition, status: prone }
        to: other
        resisted: { type: test, attribute: dexterity, target: "10 + Força" }
  braco-de-lenhador:
    name: Braço de Lenhador
    img: systems/facanha/icons/axe-in-stump.svg
    text: "Bater forte, para você, é o jeito normal de bater."
    rules:
      - do: { type: stuntCost, stunts: Golpe Poderoso, amount: "-1" }
  raiz-funda:
    name: Raiz Funda
    img: systems/facanha/icons/tree-roots.svg
    text: "Tirar você do lugar, ou a arma da sua mão, dá mais trabalho."
    rules:
      - do: { type: stuntCost, stunts: "Derrubar, Desarmar", whose: attacker, amount: "+1" }
