Link:
  Request: ["Pedir: {test}", "Ask for: {test}"]
  Unknown: ["Este link tem uma palavra desconhecida: “{word}”. No lugar dela cabem: {names}.", "This link has an unknown word: “{word}”. These fit in its place: {names}."]
  Missing: ["Falta uma palavra neste link. Use uma destas: {names}.", "This link lacks a word. Use one of: {names}."]
  Formula: ["“{formula}” não serve neste link. Use só dados e números, como 2d6+3; um dano pode terminar em “penetrante”.", "“{formula}” will not do in this link. Use only dice and numbers, such as 2d6+3; damage may end in “penetrating”."]
  BrokenSecret: ["Este link tem um erro. Avise o Narrador.", "This link has a mistake. Tell the narrator."]
  Gone: ["O personagem ou o item desta macro não existe mais.", "This macro's character or item no longer exists."]
  Lacks: ["O token selecionado não tem {name}.", "The selected token does not have {name}."]
