folder: Kits
shared:
  type: alpha-kit
  cost: 0
  note: "Criado para o Façanha: não está no manual. O primeiro kit de um personagem não custa pontos; o segundo custa 1, o terceiro 2, e assim por diante."
entries:
  capoeirista:
    name: Capoeirista
    img: systems/facanha/icons/high-kick.svg
    text: "Dança até o adversário esquecer que é uma luta."
    rules:
      - do: { type: needs, characteristic: H, least: 2 }
      - name: Ginga
        do: { type: add, amount: "+1", value: dodge }
      - name: Rasteira
        when: use
        cost: { type: mana, amount: "2" }
        do:
          - { type: attack, reach: melee, power: "F", skill: with, amount: "1d" }
          - { type: condition, status: defenceless }
        to: targets
        resisted: { type: test, characteristic: H }
        until: nextTurn
  benzedeira:
    name: Benzedeira
    img: systems/facanha/icons/herbs-bundle.svg
    text: "Cura quebranto, espinhela caída e mordida de coisa que não existe."
    rules:
      - do: { type: requires, items: [magia-branca] }
      - do: { type: grant, items: [benzedura] }
      - name: Reza forte
        when: use
        if: { type: uses, amount: "2", per: rest }
        do: [{ type: heal, amount: "1d" }, { type: lift, status: poisoned }]
        to: targets
  cangaceiro:
    name: Cangaceiro
    img: systems/facanha/icons/bandit.svg
    text: "Couro no corpo, sol na cabeça e mira que não se discute."
    rules:
      - do: { type: needs, characteristic: PdF, least: 1 }
      - name: Gibão
        when: defending
        if: { type: ranged, not: true }
        do: { type: add, amount: "+1", value: defence }
      - name: Tocaia
        when: attacking
        if: [ranged, { type: uses, amount: "1", per: fight }]
        do: { type: add, amount: "+1d", value: attack }
      - do: { type: costs, points: 1, items: [sobrevivencia] }
  gambiarreiro:
    name: Gambiarreiro
    img: systems/facanha/icons/tinker.svg
    text: "Com arame e fita, tudo funciona mais uma vez."
    rules:
      - do: { type: requires, items: [maquinas] }
      - name: Turbinar
        when: use
        cost: { type: mana, amount: "1" }
        do: { type: add, amount: "+2", value: attack }
        to: targets
        until: nextAttack
      - name: Jeitinho
        when: testing
        if: [skill, { type: uses, amount: "1", per: rest }]
        do: { type: add, amount: "+2", value: test }
  repentista:
    name: Repentista
    img: systems/facanha/icons/banjo.svg
    text: "Vence no verso quem não cairia no braço."
    rules:
      - do: { type: requires, items: [arte] }
      - name: Mote
        when: use
        cost: { type: mana, amount: "3" }
        do: { type: add, amount: "+1", value: combatH }
        to: { type: allies, metres: 10 }
        until: { type: turns, amount: "2" }
      - name: Desafio
        when: use
        cost: { type: mana, amount: "1" }
        do: { type: add, amount: "-2", value: attack }
        to: targets
        resisted: { type: test }
        until: { type: turns, amount: "2" }
  cacador-de-visagem:
    name: Caçador de Visagem
    img: systems/facanha/icons/lantern-flame.svg
    text: "Vai de lanterna aonde os outros não vão nem de dia."
    rules:
      - do: { type: needs, characteristic: R, least: 2 }
      - name: Sal grosso
        when: attacking
        if: { type: kind, kinds: "morto-vivo ou youkai" }
        do: { type: add, amount: "+1d", value: attack }
      - name: Já vi pior
        do: { type: immune, status: panicked }
      - name: Arma benta
        when: use
        cost: { type: mana, amount: "1" }
        do: imbue
        until: fight
