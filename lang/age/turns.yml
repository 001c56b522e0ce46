Step.age.aim: ["Mira", "Aim"]
Age.ActionKind:
  major: ["Ação maior", "Major action"]
  minor: ["Ação menor", "Minor action"]
  free: ["Ação livre", "Free action"]
Age.Turn:
  Spent:
    major: ["{name} já não tem ação maior neste turno. A ação vale mesmo assim.", "{name} has no major action left this turn. The action still goes ahead."]
    minor: ["{name} já não tem ação menor neste turno. A ação vale mesmo assim.", "{name} has no minor action left this turn. The action still goes ahead."]
