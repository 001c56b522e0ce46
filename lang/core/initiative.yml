Initiative:
  Join: ["Entrar no combate", "Join the combat"]
  Roll: ["Rolar iniciativa", "Roll initiative"]
  NoCombat: ["Ainda não há combate. O Narrador precisa abrir um.", "There is no combat yet. The narrator has to open one."]
  Rolled: ["{name} já tem iniciativa neste combate.", "{name} already has an initiative in this combat."]
