shared:
  formula: 1d6
entries:
  trauma:
    name: "AGE: Trauma"
    img: systems/facanha/icons/broken-skull.svg
    text: Role quando um herói falhar no teste de Constituição ao chegar a 0 de Saúde.
    results:
      - range: [1, 1]
        name: Aposentadoria
        img: systems/facanha/icons/tombstone.svg
        text: "A estrada acaba aqui. Jogador e Narrador escolhem: a morte, ou uma sequela grave demais para seguir em aventuras."
      - range: [2, 2]
        name: Coma
        img: systems/facanha/icons/night-sleep.svg
        text: "O corpo ficou, a pessoa ainda não voltou. A cada semana, [[/teste age constituicao na=15]]: três sucessos seguidos acordam, três falhas seguidas matam."
      - range: [3, 3]
        name: Amnésia
        img: systems/facanha/icons/brain-freeze.svg
        text: "Os rostos perderam os nomes. A cada semana, [[/teste age vontade na=15]], com o foco Perseverança: dez sucessos devolvem tudo, e três falhas seguidas tornam a perda definitiva."
      - range: [4, 4]
        name: Dano permanente
        img: systems/facanha/icons/broken-bone.svg
        text: "Isto não vai sarar direito. Role na tabela de dano permanente."
      - range: [5, 6]
        name: Inconsciente
        img: systems/facanha/icons/knockout.svg
        text: "Apagou, e só acorda quando esse ferimento sarar."
  dano-permanente:
    name: "AGE: Dano permanente"
    img: systems/facanha/icons/broken-bone.svg
    text: A marca que um trauma deixa. Nenhum atributo cai abaixo de 0.
    results:
      - range: [1, 1]
        name: Comunicação
        img: systems/facanha/icons/silenced.svg
        text: "A voz ou o rosto nunca mais serão os mesmos: perca 1 ponto de Comunicação."
      - range: [2, 2]
        name: Destreza
        img: systems/facanha/icons/hand-bandage.svg
        text: "A mão treme, o passo falseia: perca 1 ponto de Destreza."
      - range: [3, 3]
        name: Força
        img: systems/facanha/icons/arm-sling.svg
        text: "O osso colou torto: perca 1 ponto de Força."
      - range: [4, 4]
        name: Inteligência
        img: systems/facanha/icons/brain.svg
        text: "As ideias agora chegam devagar: perca 1 ponto de Inteligência."
      - range: [5, 5]
        name: Percepção
        img: systems/facanha/icons/eyepatch.svg
        text: "O mundo ficou mais turvo e mais abafado: perca 1 ponto de Percepção."
      - range: [6, 6]
        name: Duas sequelas
        img: systems/facanha/icons/bleeding-wound.svg
        text: "Role de novo até sortear dois atributos diferentes e perca 1 ponto de cada, ou combine com o Narrador outra lesão duradoura."
  teste-de-morte:
    name: "3D&T: Teste de morte"
    img: systems/facanha/icons/grim-reaper.svg
    text: Para quem chega a 0 PV, se o Narrador preferir não escolher.
    results:
      - range: [1, 1]
        name: Muito Fraco
        img: systems/facanha/icons/kneeling.svg
        text: "Você vê e ouve tudo, mas não anda, não luta nem gasta PM, salvo com Energia Extra. Um sucesso de outra pessoa em Medicina devolve 1 PV."
      - range: [2, 3]
        name: Inconsciente
        img: systems/facanha/icons/knockout.svg
        text: "As luzes se apagam. Você acorda com 1 PV depois de uma hora de repouso ou de um sucesso em Medicina."
      - range: [4, 5]
        name: Quase Morto
        img: systems/facanha/icons/heart-beats.svg
        text: "Restam [[2d6]] turnos. Medicina compra mais 4 horas, uma única vez; só a magia salva."
      - range: [6, 6]
        name: Morto
        img: systems/facanha/icons/tombstone.svg
        text: "Fim da linha, a menos que alguém conheça uma ressurreição."
