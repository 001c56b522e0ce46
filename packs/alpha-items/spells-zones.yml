folder: Magias
shared:
  type: alpha-spell
entries:
  buraco-negro:
    name: Buraco Negro
    img: systems/facanha/icons/black-hole-bolas.svg
    text: "Um furo no mundo engole o que há em volta. O teste é de F−1 a até 90 m, F−2 a até 60 m e F−3 a até 30 m. Exige Clericato."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "60" }
        do:
          {
            type: remind,
            text: "Quem falha é puxado 30 m; dos últimos 30 m, não há volta. Mais perto, o teste tem −1 ou −2 a mais.",
          }
        to: { type: zone, metres: 90 }
        resisted: { type: test, characteristic: F, modifier: "-1" }
        until: { type: turns, amount: "3" }
  criar-pantano:
    name: Criar Pântano
    img: systems/facanha/icons/swamp.svg
    text: "O chão vira lodo para sempre, com 1 m de largura por PM."
    schools: [black, water, earth]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "100" }
        do: [carry, { type: add, amount: "-1", value: dodge }]
        to: { type: zonePerMana, metres: 0.5 }
        until: lifted
      - when: attacking
        if: [carried, { type: ranged, not: true }]
        do: [{ type: add, amount: "-1", value: power }, { type: add, amount: "-1", value: attackH }]
  chuva-congelante:
    name: Chuva Congelante
    img: systems/facanha/icons/snowing.svg
    text: "Granizo afiado cai sem parar em volta de você, e não poupa ninguém: são 10 m de largura para cada 10 PM."
    schools: [water]
    rules:
      - when: use
        cost: { type: manaSteps, step: 10, most: "100" }
        do: { type: strike, amount: 3d, damageType: cold }
        to: { type: zonePerMana, metres: 0.5 }
        until: lifted
  enfraquecer-magia:
    name: Enfraquecer Magia
    img: systems/facanha/icons/magic-trident.svg
    text: "Perto de você, só a magia Branca sai pelo preço de sempre."
    schools: [white]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do: carry
        to: { type: aura, metres: 10, whom: all }
        until: kept
      - when: paying
        if: [carried, { type: school, schools: [white], not: true }]
        do: { type: multiply, amount: "2", value: spellCost }
  nevasca:
    name: Nevasca
    img: systems/facanha/icons/snowflake-2.svg
    text: "A neve roda em volta de você e esconde o que não está ao alcance da mão. Ali dentro anda-se à metade, e quem voa com F menor que 5 cai."
    schools: [water]
    rules:
      - when: use
        cost: { type: mana, amount: "5" }
        do: carry
        to: { type: aura, metres: 15, whom: all }
        until: kept
      - when: attacking
        if: [carried, ranged]
        do: { type: add, amount: "-3", value: attackH }
      - when: defending
        if: [carried, ranged]
        do: { type: add, amount: "-3", value: dodge }
  escuridao:
    name: Escuridão
    img: systems/facanha/icons/night-sky.svg
    text: "Um objeto passa a apagar toda luz em volta. Ali dentro, só audição, faro e radar ajudam."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "2" }
        do: { type: condition, status: blind }
        to: { type: zone, metres: 6 }
        until: lifted
  momento-de-tormenta:
    name: Um Momento de Tormenta
    img: systems/facanha/icons/acid-blob.svg
    text: "O céu fica vermelho, e a chuva corrói todo mundo, menos você. Não confirmada: os números vêm de uma só fonte."
    schools: [black]
    rules:
      - when: use
        cost: { type: mana, amount: "10" }
        do: { type: damage, amount: "1", damageType: chemical }
        to: { type: aura, metres: 100 }
        until: kept
  nevoeiro-hyninn:
    name: Nevoeiro de Hyninn
    img: systems/facanha/icons/fog.svg
    text: "Uma névoa em que só você enxerga."
    schools: [water]
    rules:
      - when: use
        cost: { type: mana, amount: "1", each: turn }
        do: { type: condition, status: blind }
        to: { type: aura, metres: 10 }
        until: kept
  nevoeiro-sszzaas:
    name: Nevoeiro de Sszzaas
    img: systems/facanha/icons/poison-cloud.svg
    text: "A mesma névoa, agora com peçonha."
    schools: [black, water]
    rules:
      - when: use
        cost: { type: mana, amount: "2", each: turn }
        do: [{ type: condition, status: blind }, { type: damage, amount: "1", damageType: poison }]
        to: { type: aura, metres: 10 }
        until: kept
  silencio:
    name: Silêncio
    img: systems/facanha/icons/silence.svg
    text: "Nenhum som nasce ali, e sem voz não há magia. Pode ser lançada num lugar ou numa criatura."
    schools: [white, air]
    rules:
      - name: "Silêncio"
        when: use
        cost: { type: manaSteps, step: 2, most: "10" }
        do: { type: forbid, what: spells }
        to: { type: zonePerMana, metres: 1.5 }
        until: lifted
      - name: "Silêncio: numa criatura"
        when: use
        cost: { type: mana, amount: "2" }
        do: { type: forbid, what: spells }
        to: targets
        resisted: { type: test, modifier: "+1" }
        until: lifted
  terreno-escorregadio-de-neo:
    name: Terreno Escorregadio de Neo
    img: systems/facanha/icons/falling.svg
    text: "O piso fica liso como sabão, com 1 m de largura por PM. Quem tem Esporte testa H+1 em vez de H−2. Não confirmada: os números vêm de uma só fonte."
    schools: [water, earth]
    rules:
      - when: use
        cost: { type: manaRange, least: "1", most: "100" }
        do: { type: exposed, amount: "1" }
        to: { type: zonePerMana, metres: 0.5 }
        resisted: { type: test, characteristic: H, modifier: "-2" }
        until: kept
