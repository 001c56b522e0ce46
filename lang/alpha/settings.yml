Setting:
  alpha-points:
    name: ["3D&T: pontos de personagem", "3D&T: character points"]
    hint: ["Pessoa Comum 4, Novato 5, Lutador 7, Campeão 10, Lenda 12. A ficha só avisa quem passar.", "Commoner 4, Novice 5, Fighter 7, Champion 10, Legend 12. The sheet only warns those who go over."]
  alpha-disadvantageLimit:
    name: ["3D&T: limite de desvantagens", "3D&T: limit on disadvantages"]
    hint: ["Em pontos: Pessoa Comum 1, Novato 3, Lutador 4, Campeão 5, Lenda 6.", "In points: Commoner 1, Novice 3, Fighter 4, Champion 5, Legend 6."]
  alpha-maxPeAward:
    name: ["3D&T: máximo de PE por aventura", "3D&T: most XP for an adventure"]
    hint: ["O Narrador pode dar mais, depois de um aviso.", "The narrator can give more, after a warning."]
  alpha-pePerPoint:
    name: ["3D&T: PE por ponto", "3D&T: XP for a point"]
    hint: ["Quantos Pontos de Experiência compram um ponto de personagem.", "How many experience points buy one character point."]
  alpha-turnSeconds:
    name: ["3D&T: segundos por turno", "3D&T: seconds in a turn"]
    hint: ["Quanto o relógio do mundo anda a cada rodada.", "How far the world clock moves each round."]
  alpha-limitedAmmo:
    name: ["3D&T: munição limitada para todos", "3D&T: limited ammunition for everyone"]
    hint: ["Cada personagem tem 3 × PdF disparos até recarregar.", "Each character has 3 × Firepower shots before reloading."]
  alpha-limitedRange:
    name: ["3D&T: alcance em metros", "3D&T: range in metres"]
    hint: ["10 m com PdF1, dobrando a cada ponto; além disso, PdF−1. Desligado, o alcance é a visão.", "10 m at Firepower 1, doubling with each point; beyond that, Firepower −1. When off, range is sight."]
  alpha-ownDamageType:
    name: ["3D&T: penalidade por outro tipo de dano", "3D&T: penalty for another damage type"]
    hint: ["Atacar com um tipo de dano que não é o seu dá FA−1, exceto com Adaptador.", "Attacking with a damage type that is not one's own is FA−1, except with Adaptador."]
  alpha-medicineWaitHours:
    name: ["3D&T: horas de espera após falhar em Medicina", "3D&T: hours to wait after failing at Medicine"]
    hint: ["Vale para o mesmo médico com o mesmo paciente.", "For the same medic and the same patient."]
  alpha-shortRest:
    name: ["3D&T: descanso curto", "3D&T: short rest"]
    hint: ["Cada 2 horas de descanso devolvem R em PV e em PM.", "Every 2 hours of rest give back R in HP and in MP."]
