TYPES.ChatMessage.core-welcome: ["Boas-vindas", "Welcome"]
Setting.rulesets:
  name: ["Jogos oferecidos", "Games on offer"]
  hint: ["Decide que tipos de ficha e de item podem ser criados. Não altera nada do que já existe.", "Decides which kinds of sheet and item can be created. It alters nothing that exists."]
  age: ["AGE", "AGE"]
  alpha: ["3D&T Alpha", "3D&T Alpha"]
  both: ["Os dois", "Both"]
Welcome:
  Title: ["Boas-vindas ao Façanha", "Welcome to Façanha"]
  Which: ["O que a sua mesa joga?", "What does your table play?"]
  Samples: ["Trazer o grupo de exemplo", "Bring in the sample party"]
  Heroes: ["Abra uma ficha e ataque. Qualquer jogador pode usar estes heróis:", "Open a sheet and attack. Any player may use these heroes:"]
  Adversaries: ["Para a primeira luta:", "For the first fight:"]
  More: ["As regras e mais adversários estão nos Compêndios. Na aba Atores ficam o painel do Narrador e Colar ficha.", "The rules and more adversaries are in the Compendia. The narrator's panel and Paste a stat block are in the Actors tab."]
Migration:
  Newer: ["Este mundo foi salvo por uma versão mais nova do Façanha (formato {found}; esta lê até o {known}). Atualize o sistema. Nada foi convertido.", "This world was saved by a newer Façanha (format {found}; this one reads up to {known}). Update the system. Nothing was converted."]
  Locked: ["{name} vem de uma versão mais nova do Façanha e não pode ser alterado nesta. Atualize o sistema.", "{name} comes from a newer Façanha and cannot be changed in this one. Update the system."]
  Done: ["Mundo atualizado para o formato {format}. Documentos convertidos: {count}.", "World updated to format {format}. Documents converted: {count}."]
  Failed: ["Não foi possível converter: {names}. O Façanha tentará de novo ao abrir o mundo; o console (F12) tem os detalhes.", "Could not convert: {names}. Façanha will try again when the world opens; the console (F12) has the details."]
