folder: Capangas
shared:
  type: alpha-npc
  extra: true
entries:
  capanga-de-terno:
    name: Capanga de Terno
    sample: true
    money: 10
    img: systems/facanha/icons/sunglasses.svg
    text: Vem em grupos de quatro, num carro sem placa.
    concept: Músculo de aluguel
    characteristics: { F: 1, H: 1, R: 1, A: 0, PdF: 2 }
    items:
      municao-limitada:
      cobertura:
        type: alpha-advantage
        name: Fogo de Cobertura
        img: systems/facanha/icons/machine-gun.svg
        text: "Atira para o alto, e o chefe agradece."
        cost: 1
        rules:
          - when: use
            if: { type: uses, amount: "1", per: fight }
            do: { type: add, amount: "+1", value: defence }
            to: { type: allies, metres: 10 }
            until: nextTurn
  goblin-do-ferro-velho:
    name: Goblin do Ferro-Velho
    sample: true
    money: 3
    img: systems/facanha/icons/goblin-head.svg
    text: Rouba fio de cobre e atira porcas com um estilingue.
    concept: Praga urbana
    characteristics: { F: 0, H: 2, R: 0, A: 0, PdF: 1 }
    damageTypes: { PdF: crushing }
    items:
      goblin:
      crime:
      porca-no-olho:
        type: alpha-advantage
        name: Porca no Olho
        img: systems/facanha/icons/slingshot.svg
        text: "A mira é ruim, menos quando dói."
        cost: 1
        rules:
          - when: hit
            if: [ranged, { type: uses, amount: "1", per: fight }]
            do: { type: condition, status: blind }
            to: other
            resisted: { type: test }
            until: { type: turns, amount: "1" }
  muricoca-gigante:
    name: Muriçoca Gigante
    img: systems/facanha/icons/amber-mosquito.svg
    text: Do tamanho de um bezerro, com o mesmo zumbido no ouvido.
    concept: O terror do verão
    characteristics: { F: 1, H: 2, R: 1, A: 0, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      voo:
      vulnerabilidade: { rules: [{ do: { type: protection, effect: vulnerability, damageTypes: [chemical] } }] }
      picada:
        type: alpha-advantage
        name: Picada
        img: systems/facanha/icons/drop.svg
        text: "O que sai de você entra nela."
        cost: 1
        rules:
          - when: hit
            do: { type: heal, amount: "dano/2", source: mundane }
  caveira-de-plantao:
    name: Caveira de Plantão
    img: systems/facanha/icons/skeleton.svg
    text: Vigia o cemitério há oitenta anos, sem folga nem adicional noturno.
    concept: Morto-vivo de guarda
    characteristics: { F: 1, H: 1, R: 1, A: 1, PdF: 0 }
    damageTypes: { F: cutting }
    items:
      esqueleto:
      armadura-extra: { rules: [{ do: { type: protection, effect: extraArmour, damageTypes: [cutting, piercing] } }] }
      remontar:
        type: alpha-advantage
        name: Remontar
        img: systems/facanha/icons/bone-knife.svg
        text: "Cata os próprios ossos e volta ao posto."
        cost: 1
        rules:
          - when: turnStart
            if: [nearDeath, { type: uses, amount: "1", per: fight }]
            do: { type: heal, amount: "2", source: mundane }
---
folder: Rivais
shared:
  type: alpha-npc
entries:
  ninja-do-metro:
    name: Ninja do Metrô
    money: 20
    img: systems/facanha/icons/ninja-head.svg
    text: Embarca no horário de pico sem encostar em ninguém.
    concept: Lâmina entre duas estações
    characteristics: { F: 1, H: 3, R: 1, A: 1, PdF: 1 }
    damageTypes: { F: cutting }
    items:
      aceleracao:
      ataque-multiplo:
      crime:
      deflexao:
  lobisomem-da-sexta:
    name: Lobisomem da Sexta
    img: systems/facanha/icons/werewolf.svg
    text: No resto da semana, é um contador muito educado.
    concept: Sétimo filho, primeira suspeita
    characteristics: { F: 2, H: 2, R: 2, A: 0, PdF: 0 }
    damageTypes: { F: cutting }
    items:
      licantropo:
      furia:
      regeneracao:
  saci-arruaceiro:
    name: Saci Arruaceiro
    img: systems/facanha/icons/tornado.svg
    text: Azeda o leite, embaraça os fios e nunca está onde você bateu. Quem lhe tomar o gorro ganha a luta.
    concept: Encrenca de uma perna só
    characteristics: { F: 0, H: 3, R: 1, A: 0, PdF: 2 }
    damageTypes: { PdF: crushing }
    items:
      teleporte:
      magia-elemental:
      fetiche:
      busca-pe:
      invisibilidade:
      pe-de-vento:
  loira-do-banheiro:
    name: Loira do Banheiro
    img: systems/facanha/icons/ghost.svg
    text: Chamaram três vezes diante do espelho, e ela veio. Sem um mago no grupo, é melhor correr.
    concept: Assombração escolar
    characteristics: { F: 0, H: 1, R: 1, A: 0, PdF: 2 }
    damageTypes: { PdF: sonic }
    items:
      fantasma:
      magia-negra:
      friagem:
      invulnerabilidade:
        { rules: [{ do: { type: protection, effect: invulnerability, damageTypes: [cutting, piercing] } }] }
      mau-olhado:
  drone-de-cobranca:
    name: Drone de Cobrança
    img: systems/facanha/icons/delivery-drone.svg
    text: Localiza o devedor em qualquer lugar e negocia a laser.
    concept: Sua fatura venceu
    characteristics: { F: 0, H: 2, R: 1, A: 2, PdF: 2 }
    damageTypes: { PdF: fire }
    items:
      mecha:
      voo:
      tiro-multiplo:
      vulnerabilidade: { rules: [{ do: { type: protection, effect: vulnerability, damageTypes: [electric] } }] }
      tiro-carregavel:
---
folder: Chefes
shared:
  type: alpha-npc
entries:
  cuca:
    name: Cuca
    img: systems/facanha/icons/croc-jaws.svg
    text: Dorme uma noite a cada sete anos, o que explica o humor.
    concept: Bruxa de couro de jacaré
    characteristics: { F: 2, H: 3, R: 2, A: 2, PdF: 1 }
    damageTypes: { F: cutting, PdF: chemical }
    items:
      anfibio:
      arcano:
      pontos-de-magia-extras:
      monstruoso:
      trovoada:
      friagem:
      garrafada:
      sono:
      ferroes-venenosos:
  barao-voltagem:
    name: Barão Voltagem
    money: 200
    img: systems/facanha/icons/tesla-coil.svg
    text: Quer todas as usinas do país, e já tem o discurso pronto. Quando parece vencido, liga-se na tomada.
    concept: Gênio do apagão
    characteristics: { F: 2, H: 3, R: 2, A: 2, PdF: 3 }
    damageTypes: { F: electric, PdF: electric }
    items:
      ciborgue:
      ataque-especial:
      energia-extra:
      pontos-de-vida-extras:
      genialidade:
      armadura-extra: { rules: [{ do: { type: protection, effect: extraArmour, damageTypes: [electric] } }] }
      toque-de-energia:
      paralisante:
  capivarao:
    name: Capivarão
    img: systems/facanha/icons/capybara.svg
    text: "Um ônibus de serenidade atravessando a avenida. Para a versão de quarenta metros, mude a escala para Sugoi: aí só resta conversar."
    concept: Monstro gigante, sem má intenção
    squares: 4
    characteristics: { F: 5, H: 2, R: 8, A: 2, PdF: 0 }
    items:
      anfibio:
      modelo-especial:
      serenidade:
        type: alpha-advantage
        name: Serenidade Contagiosa
        img: systems/facanha/icons/meditation.svg
        text: "Perto dele, ninguém lembra por que estava brigando."
        cost: 1
        rules:
          - when: use
            if: { type: uses, amount: "1", per: fight }
            do: { type: add, amount: "-2", value: attack }
            to: { type: aura, metres: 50, whom: foes }
            resisted: { type: test }
            until: { type: turns, amount: "3" }
