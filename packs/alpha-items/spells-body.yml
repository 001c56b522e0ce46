folder: Magias
shared:
  type: alpha-spell
entries:
  acordar:
    name: Acordar
    img: systems/facanha/icons/alarm-clock.svg
    text: "Um estalo de dedos dentro da cabeça de quem dorme. Por mais PM, alcança até quem está em Coma."
    schools: [spirit]
    rules:
      - name: "Acordar"
        when: use
        cost: { type: mana, amount: "1", each: target }
        do: { type: lift, status: asleep }
        to: targets
      - name: "Acordar: do Coma"
        when: use
        cost: { type: mana, amount: "5", each: target }
        do: { type: lift, status: coma }
        to: targets
  magia-anfibio:
    name: Anfíbio
    img: systems/facanha/icons/frog.svg
    text: "A água passa a servir de ar, e nadar fica tão rápido quanto correr."
    schools: [water, air]
    rules:
      - when: use
        cost: { type: mana, amount: "1", each: target }
        do: { type: trait, effect: amphibious }
        to: targets
        until: kept
  ao-alcance-da-mao:
    name: Ao Alcance da Mão
    img: systems/facanha/icons/arm.svg
    text: "Seus braços esticam até onde a briga estiver."
    schools: [black, water, earth]
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do: elastic
        until: kept
  arma-de-allihanna:
    name: Arma de Allihanna
    img: systems/facanha/icons/thorny-vine.svg
    text: "Galhos e espinhos brotam na sua mão, em forma de arma. Em solo estéril, pague o dobro."
    schools: [water, earth]
    rules:
      - name: "Arma de Allihanna: F"
        when: use
        cost: { type: manaRange, least: "1", most: "5", each: turn }
        do: [{ type: replace, amount: "PM", value: F }, { type: carry, names: Lâmina viva }]
        until: kept
      - name: "Arma de Allihanna: PdF"
        when: use
        cost: { type: manaRange, least: "1", most: "5", each: turn }
        do: [{ type: replace, amount: "PM", value: PdF }, { type: carry, names: Espinhos vivos }]
        until: kept
      - name: Lâmina viva
        when: attacking
        if: [carried, { type: ranged, not: true }]
        do: imbue
      - name: Espinhos vivos
        when: attacking
        if: [carried, ranged]
        do: imbue
  armadura-de-allihanna:
    name: Armadura de Allihanna
    img: systems/facanha/icons/leaf-swirl.svg
    text: "Casca de árvore cresce sobre a sua pele. Em solo estéril, pague o dobro."
    schools: [water, earth]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5", each: turn }
        do: [{ type: replace, amount: "PM", value: A }, { type: end, names: "Proteção Mágica" }]
        until: kept
  magia-armadura-extra:
    name: Armadura Extra
    img: systems/facanha/icons/layered-armor.svg
    text: "A defesa do alvo se especializa num só tipo de dano. Cada tipo se aprende como uma magia: apague as regras dos que você não conhece. Contra Força ou PdF inteiros custa 3 PM, e fica por conta da mesa."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - name: "Armadura Extra: corte"
        when: use
        cost: { type: mana, amount: "1", each: turn }
        do: { type: protection, effect: extraArmour, damageTypes: [cutting] }
        to: targets
        until: kept
      - name: "Armadura Extra: perfuração"
        when: use
        cost: { type: mana, amount: "1", each: turn }
        do: { type: protection, effect: extraArmour, damageTypes: [piercing] }
        to: targets
        until: kept
      - name: "Armadura Extra: esmagamento"
        when: use
        cost: { type: mana, amount: "1", each: turn }
        do: { type: protection, effect: extraArmour, damageTypes: [crushing] }
        to: targets
        until: kept
      - name: "Armadura Extra: fogo"
        when: use
        cost: { type: mana, amount: "2", each: turn }
        do: { type: protection, effect: extraArmour, damageTypes: [fire] }
        to: targets
        until: kept
      - name: "Armadura Extra: frio"
        when: use
        cost: { type: mana, amount: "2", each: turn }
        do: { type: protection, effect: extraArmour, damageTypes: [cold] }
        to: targets
        until: kept
      - name: "Armadura Extra: elétrico"
        when: use
        cost: { type: mana, amount: "2", each: turn }
        do: { type: protection, effect: extraArmour, damageTypes: [electric] }
        to: targets
        until: kept
      - name: "Armadura Extra: químico"
        when: use
        cost: { type: mana, amount: "2", each: turn }
        do: { type: protection, effect: extraArmour, damageTypes: [chemical] }
        to: targets
        until: kept
      - name: "Armadura Extra: sônico"
        when: use
        cost: { type: mana, amount: "2", each: turn }
        do: { type: protection, effect: extraArmour, damageTypes: [sonic] }
        to: targets
        until: kept
      - name: "Armadura Extra: magia"
        when: use
        cost: { type: mana, amount: "3", each: turn }
        do: { type: protection, effect: extraArmour, damageTypes: [magic] }
        to: targets
        until: kept
  barreira-de-vento:
    name: Barreira de Vento
    img: systems/facanha/icons/whirlwind.svg
    text: "Um redemoinho cerca cada protegido. Enquanto o mantém, você não faz mais nada."
    schools: [air]
    rules:
      - when: use
        cost: { type: mana, amount: "5", each: targetTurn }
        do: { type: add, amount: "+10", value: defence }
        to: targets
        until: kept
  cancelar-superior:
    name: Cancelamento Superior
    img: systems/facanha/icons/magic-palm.svg
    text: "Desfaz um feitiço duradouro pelo mesmo preço que ele custou."
    schools: [white]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "60" }
        do: { type: dispel, amount: PM }
        to: targets
  consertar:
    name: Consertar
    img: systems/facanha/icons/tinker.svg
    text: "Rachaduras se fecham e peças voltam ao lugar. Serve para objetos e para construtos."
    schools: [earth]
    rules:
      - name: "Consertar"
        when: use
        if: { type: kind, kinds: construto }
        cost: { type: manaRange, least: "1", most: "50" }
        do: { type: heal, amount: PM }
        to: targets
      - name: "Consertar: objeto"
        when: use
        cost: { type: manaRange, least: "1", most: "50" }
        do: { type: remind, text: "O objeto volta a ficar inteiro." }
  corpo-elemental:
    name: Corpo Elemental
    img: systems/facanha/icons/fire-silhouette.svg
    text: "Por uma hora, sua carne vira um elemento, e só o oposto dele a fere de verdade. No corpo de espírito, o narrador diz o que é o oposto."
    schools: [water, air, fire, earth, spirit]
    rules:
      - name: "Corpo Elemental: água"
        when: use
        cost: { type: mana, amount: "20" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, crushing, cold, electric, chemical, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - { type: carry, names: Magia pura }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: água, que se refaz"
        when: use
        cost: { type: mana, amount: "25" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, crushing, cold, electric, chemical, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - { type: carry, names: Magia pura }
          - { type: remind, text: "Recupere 1 PV a cada dois turnos." }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: água, que se refaz a cada turno"
        when: use
        cost: { type: mana, amount: "30" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, crushing, cold, electric, chemical, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - { type: carry, names: Magia pura }
          - { type: heal, amount: "1", each: turn }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: ar"
        when: use
        cost: { type: mana, amount: "20" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, fire, cold, electric, chemical, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - { type: carry, names: Magia pura }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: ar, com voo"
        when: use
        cost: { type: mana, amount: "25" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, fire, cold, electric, chemical, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - { type: carry, names: Magia pura }
          - { type: trait, effect: flight }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: ar, invisível"
        when: use
        cost: { type: mana, amount: "30" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, fire, cold, electric, chemical, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - { type: carry, names: Magia pura }
          - { type: trait, effect: flight }
          - { type: condition, status: invisible }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: fogo"
        when: use
        cost: { type: mana, amount: "20" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, crushing, fire, cold, electric, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - carry
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: fogo, com voo"
        when: use
        cost: { type: mana, amount: "25" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, crushing, fire, cold, electric, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - carry
          - { type: trait, effect: flight }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: fogo, com PdF 5"
        when: use
        cost: { type: mana, amount: "35" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, crushing, fire, cold, electric, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - carry
          - { type: trait, effect: flight }
          - { type: replace, amount: "5", value: PdF }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: terra"
        when: use
        cost: { type: mana, amount: "20" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, crushing, fire, cold, electric, chemical],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - { type: carry, names: Magia pura }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: espírito"
        when: use
        cost: { type: mana, amount: "20" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, crushing, fire, cold, electric, chemical, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - { type: carry, names: Magia pura }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: espírito, intangível"
        when: use
        cost: { type: mana, amount: "25" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, crushing, fire, cold, electric, chemical, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - { type: carry, names: Magia pura }
          - { type: remind, text: "Você atravessa a matéria, e não pode tocá-la." }
        until: { type: time, amount: "1", unit: hour }
      - name: "Corpo Elemental: espírito, intangível que toca"
        when: use
        cost: { type: mana, amount: "35" }
        do:
          - {
              type: protection,
              effect: invulnerability,
              damageTypes: [cutting, piercing, crushing, fire, cold, electric, chemical, sonic],
            }
          - { type: trait, effect: breathless }
          - { type: shrugs, threats: [poison, disease] }
          - { type: immune, status: poisoned }
          - { type: carry, names: Magia pura }
          - { type: remind, text: "Você atravessa a matéria, e a toca quando quer." }
        until: { type: time, amount: "1", unit: hour }
      - name: Magia pura
        when: defending
        if:
          [
            carried,
            {
              type: damageType,
              not: true,
              damageTypes: [cutting, piercing, crushing, fire, cold, electric, chemical, sonic],
            },
          ]
        do: { type: multiply, amount: "1/10", value: damageTaken }
      - name: Punhos em chamas
        when: attacking
        if: [carried, { type: ranged, not: true }]
        do: { type: add, amount: "+1", value: attack }
  cura-superior:
    name: Cura Mágica Superior
    img: systems/facanha/icons/heart-plus.svg
    text: "A cura de quem tem fé e palavra: rende o dobro da comum. Exige Clericato e um Código de Honra. Não confirmada: os números vêm de uma só fonte."
    schools: [white]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "20" }
        do: { type: heal, amount: "(PM)d" }
        to: targets
  cura-dos-mortos:
    name: Cura para os Mortos
    img: systems/facanha/icons/bone-knife.svg
    text: "Remenda o que já morreu e continua andando."
    schools: [black]
    rules:
      - when: use
        if: undead
        cost: { type: manaSteps, step: 2, most: "20" }
        do: { type: heal, amount: "(PM/2)d", source: mundane }
        to: targets
  desmaio:
    name: Desmaio
    img: systems/facanha/icons/knocked-out-stars.svg
    text: "As pernas do alvo cedem. Cada 2 PM compram um minuto, e qualquer ferida o acorda."
    schools: [white, black, spirit]
    rules:
      - when: use
        if: living
        cost: { type: manaSteps, step: 2, most: "20", each: target }
        do: { type: condition, status: asleep }
        to: targets
        resisted: { type: test, modifier: "+1" }
        until: { type: timeOrDamage, amount: "PM/2", unit: minute }
  fios-de-gelo:
    name: Fios de Gelo
    img: systems/facanha/icons/frozen-body.svg
    text: "Uma geada corre pelo chão e sobe por quem estiver pisando nele."
    schools: [water]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do: { type: condition, status: paralysed }
        to: { type: area, metres: 10 }
        resisted: { type: test }
        until: { type: time, amount: "1d", unit: hour }
  garras-de-atavus:
    name: Garras de Atavus
    img: systems/facanha/icons/claw-slashes.svg
    text: "Os dedos do alvo lembram de quando eram patas."
    schools: [water, earth]
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do: [{ type: add, amount: "+2", value: F }, carry]
        to: targets
        until: kept
      - when: attacking
        if: [carried, { type: ranged, not: true }]
        do: { type: imbue, damageType: cutting }
  magia-invisibilidade:
    name: Invisibilidade
    img: systems/facanha/icons/invisible.svg
    text: "O alvo some de vista até atacar, conjurar ou ser ferido. O preço segue o tamanho, como em Ilusão: uma pessoa em movimento custa 4 PM."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - name: "Invisibilidade"
        when: use
        cost: { type: mana, amount: "4" }
        do: { type: condition, status: invisible }
        to: targets
        until: keptOrRevealed
      - name: "Invisibilidade: outro tamanho"
        when: use
        cost: { type: manaRange, least: "1", most: "10" }
        do: { type: remind, text: "A coisa some de vista." }
        until: kept
  invisivel-superior:
    name: Invisibilidade Superior
    img: systems/facanha/icons/hood.svg
    text: "Pelo dobro do preço, nem golpe nem feitiço revelam o alvo."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - name: "Invisibilidade Superior"
        when: use
        cost: { type: mana, amount: "8" }
        do: { type: condition, status: invisible }
        to: targets
        until: kept
      - name: "Invisibilidade Superior: outro tamanho"
        when: use
        cost: { type: manaSteps, step: 2, most: "20" }
        do: { type: remind, text: "A coisa some de vista." }
        until: kept
  magia-invulnerabilidade:
    name: Invulnerabilidade
    img: systems/facanha/icons/crenulated-shield.svg
    text: "Um tipo de dano quase deixa de contar para o alvo. Contra Força ou PdF inteiros custa 6 PM, e fica por conta da mesa. Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, water, air, fire, earth, spirit]
    rules:
      - name: "Invulnerabilidade: corte"
        when: use
        cost: { type: mana, amount: "2", each: turn }
        do: { type: protection, effect: invulnerability, damageTypes: [cutting] }
        to: targets
        until: kept
      - name: "Invulnerabilidade: perfuração"
        when: use
        cost: { type: mana, amount: "2", each: turn }
        do: { type: protection, effect: invulnerability, damageTypes: [piercing] }
        to: targets
        until: kept
      - name: "Invulnerabilidade: esmagamento"
        when: use
        cost: { type: mana, amount: "2", each: turn }
        do: { type: protection, effect: invulnerability, damageTypes: [crushing] }
        to: targets
        until: kept
      - name: "Invulnerabilidade: fogo"
        when: use
        cost: { type: mana, amount: "4", each: turn }
        do: { type: protection, effect: invulnerability, damageTypes: [fire] }
        to: targets
        until: kept
      - name: "Invulnerabilidade: frio"
        when: use
        cost: { type: mana, amount: "4", each: turn }
        do: { type: protection, effect: invulnerability, damageTypes: [cold] }
        to: targets
        until: kept
      - name: "Invulnerabilidade: elétrico"
        when: use
        cost: { type: mana, amount: "4", each: turn }
        do: { type: protection, effect: invulnerability, damageTypes: [electric] }
        to: targets
        until: kept
      - name: "Invulnerabilidade: químico"
        when: use
        cost: { type: mana, amount: "4", each: turn }
        do: { type: protection, effect: invulnerability, damageTypes: [chemical] }
        to: targets
        until: kept
      - name: "Invulnerabilidade: sônico"
        when: use
        cost: { type: mana, amount: "4", each: turn }
        do: { type: protection, effect: invulnerability, damageTypes: [sonic] }
        to: targets
        until: kept
      - name: "Invulnerabilidade: magia"
        when: use
        cost: { type: mana, amount: "6", each: turn }
        do: { type: protection, effect: invulnerability, damageTypes: [magic] }
        to: targets
        until: kept
  lagrimas-de-wynna:
    name: Lágrimas de Wynna
    img: systems/facanha/icons/tear-tracks.svg
    text: "A deusa da magia chora, e o alvo nunca mais conjura. Não confirmada: os números vêm de uma só fonte."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "25" }
        do: { type: forbid, what: spells }
        to: targets
        resisted: { type: test, modifier: "-3" }
        until: lifted
  marcha-da-batalha:
    name: Marcha da Batalha
    img: systems/facanha/icons/drum.svg
    text: "Um compasso de tambor acerta o passo e o braço dos seus aliados. Não confirmada: os números vêm de uma só fonte."
    schools: [spirit]
    rules:
      - when: use
        cost: { type: manaSteps, step: 2, most: "10", each: turn }
        do: [{ type: add, amount: "PM/2", value: attack }, { type: add, amount: "PM/2", value: defence }]
        to: targets
        until: kept
  marcha-da-coragem:
    name: Marcha da Coragem
    img: systems/facanha/icons/trumpet-flag.svg
    text: "Enquanto a melodia dura, nenhum aliado sabe o que é medo. Não confirmada: os números vêm de uma só fonte."
    schools: [white, spirit]
    rules:
      - when: use
        cost: { type: mana, amount: "1" }
        do: [{ type: lift, status: panicked }, { type: immune, status: panicked }]
        to: targets
        until: kept
  megalon:
    name: Megalon
    img: systems/facanha/icons/giant.svg
    text: "O alvo cresce: a cada 5 PM, ganha metade do tamanho e da velocidade."
    schools: [water, earth]
    rules:
      - name: "Megalon"
        when: use
        cost: { type: manaSteps, step: 5, most: "50", each: turn }
        do:
          - { type: add, amount: "PM/5", value: F }
          - { type: add, amount: "PM/5", value: R }
          - { type: add, amount: "PM/5", value: PdF }
          - { type: resized, amount: "PM/5" }
        to: targets
        until: kept
      - name: "Megalon: à força"
        when: use
        cost: { type: manaSteps, step: 5, most: "50", each: turn }
        do:
          - { type: add, amount: "PM/5", value: F }
          - { type: add, amount: "PM/5", value: R }
          - { type: add, amount: "PM/5", value: PdF }
          - { type: resized, amount: "PM/5" }
        to: targets
        resisted: { type: test }
        until: kept
  mikron:
    name: Mikron
    img: systems/facanha/icons/ant.svg
    text: "O alvo encolhe: a cada 5 PM, perde metade do tamanho e da velocidade."
    schools: [water, earth]
    rules:
      - when: use
        cost: { type: manaSteps, step: 5, most: "50" }
        do:
          - { type: add, amount: "-PM/5", value: F }
          - { type: add, amount: "-PM/5", value: R }
          - { type: add, amount: "-PM/5", value: PdF }
          - { type: resized, amount: "-PM/5" }
        to: targets
        resisted: { type: test }
        until: lifted
  protecao-superior:
    name: Proteção Mágica Superior
    img: systems/facanha/icons/magic-shield.svg
    text: "A mesma redoma da Proteção Mágica, pela metade do esforço."
    schools: [white]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "5", each: turn }
        do: [{ type: add, amount: "PM", value: A }, { type: end, names: "Proteção Mágica" }]
        to: targets
        until: kept
  magia-sentidos:
    name: Sentidos Especiais
    img: systems/facanha/icons/eyeball.svg
    text: "Você toma emprestado um sentido que não nasceu tendo."
    schools: [white, air]
    rules:
      - name: "Sentidos Especiais: audição aguçada"
        when: use
        cost: { type: mana, amount: "2" }
        do: [{ type: trait, effect: specialSenses }, { type: senses, senses: [hearing] }]
        until: kept
      - name: "Sentidos Especiais: faro aguçado"
        when: use
        cost: { type: mana, amount: "2" }
        do: [{ type: trait, effect: specialSenses }, { type: senses, senses: [smell] }]
        until: kept
      - name: "Sentidos Especiais: infravisão"
        when: use
        cost: { type: mana, amount: "2" }
        do: [{ type: trait, effect: specialSenses }, { type: senses, senses: [infravision] }]
        until: kept
      - name: "Sentidos Especiais: radar"
        when: use
        cost: { type: mana, amount: "2" }
        do: [{ type: trait, effect: specialSenses }, { type: senses, senses: [radar] }]
        until: kept
      - name: "Sentidos Especiais: ver o invisível"
        when: use
        cost: { type: mana, amount: "2" }
        do: [{ type: trait, effect: specialSenses }, { type: senses, senses: [invisible] }]
        until: kept
      - name: "Sentidos Especiais: visão aguçada"
        when: use
        cost: { type: mana, amount: "2" }
        do: [{ type: trait, effect: specialSenses }, { type: senses, senses: [sight] }]
        until: kept
      - name: "Sentidos Especiais: visão de raio X"
        when: use
        cost: { type: mana, amount: "2" }
        do: [{ type: trait, effect: specialSenses }, { type: senses, senses: [xRay] }]
        until: kept
  virar-orc:
    name: Transformação em Orc
    img: systems/facanha/icons/orc-head.svg
    text: "Quem quer que fosse, agora é um orc como qualquer outro. Não confirmada: os números vêm de uma só fonte."
    schools: [white, black, water, earth]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do:
          - { type: replace, amount: "2", value: F }
          - { type: replace, amount: "2", value: H }
          - { type: replace, amount: "2", value: R }
          - { type: replace, amount: "1", value: A }
          - { type: replace, amount: "0", value: PdF }
        to: targets
        resisted: { type: test, modifier: "+2" }
        until: lifted
