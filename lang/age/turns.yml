Step.age.aim: ["Mira", "Aim"]
Age.ActionKind:
  major: ["Ação maior", "Major action"]
  minor: ["Ação menor", "Minor action"]
  free: ["Ação livre", "Free action"]
Age.Turn:
  Spent:
    major: ["{name} já não tem ação maior neste turno. A ação vale mesmo assim.", "{name} has no major action left this turn. The action still goes ahead."]
    minor: ["{name} já não tem ação menor neste turno. A ação vale mesmo assim.", "{name} has no minor action left this turn. The action still goes ahead."]
  Title: ["Turno", "Turn"]
  Initiative: ["Iniciativa", "Initiative"]
  Defending: ["Defendendo", "Defending"]
  Count: ["usadas: {taken} · restantes: {left}", "{taken} taken · {left} left"]
  Over: ["Ações demais: um turno tem uma maior e uma menor, ou duas menores.", "Too many actions: a turn holds a major and a minor one, or two minor."]
  Unknown: ["Ação desconhecida: {name}. Use uma destas: {names}.", "Unknown action: {name}. Use one of: {names}."]
  defend:
    name: ["Defender", "Defend"]
    text: ["+2 de Defesa até o seu próximo turno.", "+2 Defense until their next turn."]
  aim:
    name: ["Mirar", "Aim"]
    text: ["+1 no próximo ataque, somando até +3.", "+1 on the next attack, adding up to +3."]
  move:
    name: ["Mover", "Move"]
    text: ["Percorre tantos metros quanto o Movimento permite.", "Covers as many metres as Speed allows."]
  interact:
    name: ["Interagir", "Interact"]
    text: ["Pega, guarda, abre ou mexe em algo por perto.", "Takes, stows, opens or handles something nearby."]
  activate:
    name: ["Ativar", "Activate"]
    text: ["Põe para funcionar um objeto ou poder.", "Sets an object or a power going."]
  maintain:
    name: ["Manter", "Maintain"]
    text: ["Sustenta um poder por mais um turno.", "Keeps a power up for another turn."]
TYPES.ChatMessage:
  age-action: ["Ação (AGE)", "Action (AGE)"]
  age-initiative: ["Iniciativa (AGE)", "Initiative (AGE)"]
