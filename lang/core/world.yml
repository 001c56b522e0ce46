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
  HeroesKept: ["Abra uma ficha e ataque. Quem já estava no mundo continua com os mesmos donos:", "Open a sheet and attack. Those who were already in the world keep their owners:"]
  Adversaries: ["Para a primeira luta:", "For the first fight:"]
  Check: ["Antes da sessão, confira em um minuto se tudo funciona neste Foundry.", "Before the session, take a minute to check that everything works in this Foundry."]
Migration:
  Newer: ["Este mundo foi salvo por uma versão mais nova do Façanha (formato {found}; esta lê até o {known}). Atualize o sistema. Nada foi convertido.", "This world was saved by a newer Façanha (format {found}; this one reads up to {known}). Update the system. Nothing was converted."]
  Locked: ["{name} vem de uma versão mais nova do Façanha e não pode ser alterado nesta. Atualize o sistema.", "{name} comes from a newer Façanha and cannot be changed in this one. Update the system."]
  Done: ["Mundo atualizado para o formato {format}. Documentos convertidos: {count}.", "World updated to format {format}. Documents converted: {count}."]
  Failed: ["Ficou como estava, porque a conversão mudaria algo ou falhou: {names}. O Façanha tentará de novo ao abrir o mundo; o console (F12) tem os detalhes.", "Left as it was, because converting would change something or failed: {names}. Façanha will try again when the world opens; the console (F12) has the details."]
  Waiting: ["Este mundo ainda é de uma versão anterior do Façanha, e será convertido quando o Narrador entrar. Até lá, alguns itens, usos e números podem aparecer errados.", "This world is still from an earlier Façanha, and will be converted when the narrator joins. Until then, some items, uses and numbers may be wrong."]
  Dropped: ["{name}: uma macro ou um módulo escreveu campos que não valem mais ({fields}). O que o item faz não mudou: isso agora fica em system.rules.", "{name}: a macro or a module wrote fields that no longer count ({fields}). What the item does has not changed: that is now in system.rules."]
  Mended:
    Title: ["Itens consertados", "Items mended"]
    Why: ["A versão anterior do Façanha apagou o efeito dos itens criados na 0.1.0. Os do compêndio voltaram a funcionar, e os PV e PM que caíram com eles voltaram onde foi possível saber.", "The previous Façanha erased the effect of items made in 0.1.0. Those from the compendium work again, and the HP and MP that fell with them are back where they could be known."]
    Loose: ["Sem dono", "Unowned"]
    guessed:
      title: ["Confira a escolha ({count})", "Check the choice ({count})"]
      hint: ["O nome não diz o tipo de dano ou o nível, então voltaram como no compêndio.", "Their names show no damage type or level, so they came back as the compendium has them."]
    homeMade:
      title: ["Feitos na mesa e sem regras ({count})", "Home-made, with no rules ({count})"]
      hint: ["Se algum tinha efeito, escreva-o de novo na ficha do item, ou traga o item de um backup.", "If one had an effect, write it again on its sheet, or bring the item from a backup."]
    restored:
      title: ["Consertados ({count})", "Mended ({count})"]
      hint: ["Se você tinha alterado o efeito de algum, altere de novo.", "If you had edited the effect of one, edit it again."]
