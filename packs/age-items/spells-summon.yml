folder: Feitiços
shared:
  type: age-spell
  focus: magia-da-vida
entries:
  chamado-do-mato:
    name: Chamado do Mato
    img: systems/facanha/icons/wolf-howl.svg
    text: Você assobia, e um lobo-guará sai do capim para brigar ao seu lado enquanto mantiver o feitiço. Vem um a cada 3 PM, até três.
    target: 12
    cost: 3
    maxCost: 9
    rules:
      - when: use
        do:
          type: summon
          name: Lobo-guará
          amount: PM/3
          constitution: "1"
          dexterity: "2"
          strength: "1"
          perception: "3"
          willpower: "0"
          items: [dentes-de-fera]
        until: kept
---
folder: Armas corpo a corpo
shared:
  type: age-weapon
entries:
  dentes-de-fera:
    name: Dentes de Fera
    img: systems/facanha/icons/fangs.svg
    text: A arma de qualquer bicho que morde, seja ele invocado ou não.
    focus: briga
    parts: [{ formula: 1d6 }]
    piercing: true
    natural: true
