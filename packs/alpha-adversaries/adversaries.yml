folder: Capangas
shared:
  type: alpha-npc
entries:
  capanga-de-terno:
    name: Capanga de Terno
    img: systems/facanha/icons/sunglasses.svg
    text: Vem em grupos de quatro, num carro sem placa.
    concept: Músculo de aluguel
    characteristics: { F: 1, H: 1, R: 1, A: 0, PdF: 1 }
    items:
      municao-limitada:
  goblin-do-ferro-velho:
    name: Goblin do Ferro-Velho
    img: systems/facanha/icons/goblin-head.svg
    text: Rouba fio de cobre e atira porcas com um estilingue.
    concept: Praga urbana
    characteristics: { F: 0, H: 2, R: 0, A: 0, PdF: 1 }
    damageTypes: { PdF: crushing }
    items:
      goblin:
      crime:
  muricoca-gigante:
    name: Muriçoca Gigante
    img: systems/facanha/icons/amber-mosquito.svg
    text: Do tamanho de um bezerro, com o mesmo zumbido no ouvido.
    concept: O terror do verão
    characteristics: { F: 1, H: 2, R: 1, A: 0, PdF: 0 }
    damageTypes: { F: piercing }
    items:
      voo:
      vulnerabilidade: { effects: [{ effect: vulnerability, damageTypes: [chemical] }] }
  caveira-de-plantao:
    name: Caveira de Plantão
    img: systems/facanha/icons/skeleton.svg
    text: Vigia o cemitério há oitenta anos, sem folga nem adicional noturno.
    concept: Morto-vivo de guarda
    characteristics: { F: 1, H: 1, R: 1, A: 1, PdF: 0 }
    damageTypes: { F: cutting }
    items:
      esqueleto:
      armadura-extra: { effects: [{ effect: extraArmour, damageTypes: [cutting, piercing] }] }
---
folder: Rivais
shared:
  type: alpha-npc
entries:
  ninja-do-metro:
    name: Ninja do Metrô
    img: systems/facanha/icons/ninja-head.svg
    text: Embarca no horário de pico sem encostar em ninguém.
    concept: Lâmina entre duas estações
    characteristics: { F: 1, H: 3, R: 1, A: 1, PdF: 1 }
    damageTypes: { F: cutting }
    items:
      aceleracao:
      ataque-multiplo:
      crime:
  lobisomem-da-sexta:
    name: Lobisomem da Sexta
    img: systems/facanha/icons/werewolf.svg
    text: No resto da semana, é um contador muito educado.
    concept: Sétimo filho, primeira suspeita
    characteristics: { F: 3, H: 2, R: 2, A: 1, PdF: 0 }
    damageTypes: { F: cutting }
    items:
      licantropo:
      sentidos-especiais:
      furia:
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
  loira-do-banheiro:
    name: Loira do Banheiro
    img: systems/facanha/icons/ghost.svg
    text: Chamaram três vezes diante do espelho, e ela veio.
    concept: Assombração escolar
    characteristics: { F: 0, H: 2, R: 2, A: 2, PdF: 2 }
    damageTypes: { PdF: sonic }
    items:
      fantasma:
      magia-negra:
      friagem:
      invulnerabilidade: { effects: [{ effect: invulnerability, damageTypes: [cutting, piercing] }] }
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
      vulnerabilidade: { effects: [{ effect: vulnerability, damageTypes: [electric] }] }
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
    characteristics: { F: 2, H: 3, R: 3, A: 2, PdF: 1 }
    damageTypes: { F: cutting, PdF: chemical }
    items:
      anfibio:
      arcano:
      pontos-de-magia-extras:
      monstruoso:
      trovoada:
      friagem:
      garrafada:
  barao-voltagem:
    name: Barão Voltagem
    img: systems/facanha/icons/tesla-coil.svg
    text: Quer todas as usinas do país, e já tem o discurso pronto. Quando parece vencido, liga-se na tomada.
    concept: Gênio do apagão
    characteristics: { F: 2, H: 4, R: 3, A: 3, PdF: 4 }
    damageTypes: { F: electric, PdF: electric }
    items:
      ciborgue:
      ataque-especial:
      energia-extra:
      pontos-de-vida-extras:
      genialidade:
      armadura-extra: { effects: [{ effect: extraArmour, damageTypes: [electric] }] }
  capivarao:
    name: Capivarão
    img: systems/facanha/icons/capybara.svg
    text: "Quarenta metros de serenidade atravessando a avenida. Está na escala Sugoi: o dano que causa é multiplicado por 10, e o que sofre de gente comum, dividido por 10. Talvez seja melhor conversar."
    concept: Monstro gigante, sem má intenção
    scale: sugoi
    squares: 4
    characteristics: { F: 3, H: 1, R: 4, A: 2, PdF: 0 }
    items:
      anfibio:
      modelo-especial:
