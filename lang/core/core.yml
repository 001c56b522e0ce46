# Every text is the pair [Portuguese, English]. The build writes one JSON file for each language.
Title: ["Façanha", "Façanha"]
Locale: ["pt-BR", "en"]
Setting:
  language:
    name: ["Idioma do sistema (language)", "System language (idioma)"]
    hint: ["Vale só para você, seja qual for o idioma do Foundry.", "For you alone, whatever Foundry's own language."]
    pt-BR: ["Português", "Português"]
    en: ["English", "English"]
  skipDialogs:
    name: ["Rolar sem abrir a janela", "Roll without the dialog"]
    hint: ["Um clique rola direto, e Shift + clique abre a janela.", "A click rolls at once, and Shift + click opens the dialog."]
Time:
  day: { one: ["{count} dia", "{count} day"], other: ["{count} dias", "{count} days"] }
  hour: { one: ["{count} hora", "{count} hour"], other: ["{count} horas", "{count} hours"] }
  minute: { one: ["{count} minuto", "{count} minute"], other: ["{count} minutos", "{count} minutes"] }
  second: { one: ["{count} segundo", "{count} second"], other: ["{count} segundos", "{count} seconds"] }
Term:
  base: ["Base", "Base"]
  typed: ["Valor digitado", "Typed value"]
Verdict:
  success: ["Sucesso", "Success"]
  failure: ["Falha", "Failure"]
Odds:
  Success: ["Sucesso", "Success"]
  Hidden: ["O Narrador mantém a dificuldade em segredo.", "The narrator is keeping the difficulty secret."]
Mode:
  label: ["Quem vê", "Who sees it"]
  public: ["Todos", "Everyone"]
  gm: ["Eu e o Narrador", "Me and the narrator"]
  blind: ["Só o Narrador", "Only the narrator"]
  self: ["Só eu", "Only me"]
  Unknown: ["Visibilidade desconhecida: {name}. Use uma destas: {names}.", "Unknown visibility: {name}. Use one of: {names}."]
Dialog:
  Roll: ["Rolar", "Roll"]
  Cancel: ["Cancelar", "Cancel"]
  More: ["Mais", "More"]
Overrule:
  Title: ["A regra não permite", "The rule says no"]
  Anyway: ["Fazer mesmo assim", "Do it anyway"]
Card:
  Kept:
    Resume: ["Retomar", "Resume"]
    ResumeNamed: ["Retomar: {title}", "Resume: {title}"]
    Name: ["Em andamento: {title}", "Under way: {title}"]
    Page: ["O que é isto", "What this is"]
    Text:
      - "Este registro guarda um cartão em aberto, para o caso de o chat ser limpo. Retome-o pelo Painel do Narrador. O registro some quando nada mais faltar no cartão."
      - "This entry keeps a card that is still open, in case the chat is cleared. Resume it from the narrator's panel. The entry goes when nothing is left to do on the card."
  Unknown: ["Alguém", "Someone"]
  Applied: ["aplicado", "applied"]
  Unchanged: ["sem mudança", "no change"]
  Private: ["Rolagem secreta.", "A secret roll."]
  Noted: ["ficha atualizada", "sheet updated"]
  Lapsed: ["sem efeito, depois do que foi desfeito", "no effect, after what was undone"]
  Erased: ["rolagem apagada pelo Narrador", "roll erased by the narrator"]
  Changes: ["{count} mudanças aplicadas", "{count} changes applied"]
  Sum: ["Soma", "Sum"]
  Without: ["sem “{label}”", "without “{label}”"]
  AnswerAll: ["Responder por todos", "Answer for everyone"]
  Die: ["Dado: {face}", "Die: {face}"]
  Damaged: ["Os dados deste cartão estão danificados.", "This card's data is damaged."]
Pending:
  Title: ["Pendente", "Pending"]
  Show: ["Mostrar no chat", "Show in the chat"]
  ShowNamed: ["Mostrar no chat: {name}", "Show in the chat: {name}"]
Undo:
  One: ["Desfazer", "Undo"]
  Entry: ["Desfazer: {name}", "Undo: {name}"]
  Card: ["Anular o cartão", "Void this card"]
  Row: ["Desfeito", "Undone"]
  Done: ["Anulado", "Voided"]
  Followers:
    one: ["Isto levou a {count} outro cartão. Desfazer também o que veio depois?", "This led to {count} other card. Undo what followed too?"]
    other: ["Isto levou a {count} outros cartões. Desfazer também o que veio depois?", "This led to {count} other cards. Undo what followed too?"]
  WithFollowers: ["Desfazer tudo", "Undo it all"]
  Only: ["Só isto", "Only this"]
Notice:
  Unexpected: ["Algo deu errado. O console (F12) tem os detalhes.", "Something went wrong. The console (F12) has the details."]
  Whole: ["{label}: use um número inteiro de {min} a {max}.", "{label}: use a whole number from {min} to {max}."]
  Number: ["{label}: use um número de {min} a {max}.", "{label}: use a number from {min} to {max}."]
  NoName: ["O nome não pode ficar em branco.", "The name cannot be blank."]
  OtherRuleset: ["{name} é de outro conjunto de regras e não serve nesta ficha.", "{name} belongs to another ruleset and does not fit this sheet."]
  Gone: ["{name} não existe mais. Nada foi alterado.", "{name} no longer exists. Nothing was changed."]
  CardGone: ["Esse cartão foi apagado.", "That card was deleted."]
  Voided: ["Esse cartão foi anulado.", "That card was voided."]
  NotPosted: ["Não foi possível publicar o cartão.", "The card could not be posted."]
  NoNarrator: ["Isso precisa de um Narrador conectado. Nada foi alterado, e o cartão continua valendo.", "That needs a narrator online. Nothing was changed, and the card still works later."]
  NoAnswer: ["O Narrador não respondeu. Confira o cartão e tente de novo: nada é aplicado duas vezes.", "The narrator did not answer. Check the card and try again: nothing is applied twice."]
  NotYours: ["Você não tem permissão para fazer isso.", "You do not have permission to do that."]
  Forged: ["Quem criou este cartão não controla o personagem. Nada foi alterado.", "This card's author does not control its character. Nothing was changed."]
  Unseen: ["Um cartão que o Narrador não vê só altera os seus próprios personagens.", "A card that the narrator cannot see changes only your own characters."]
  BadRequest: ["O pedido é inválido. Nada foi alterado.", "The request is not valid. Nothing was changed."]
  Missing: ["Um dos personagens não existe mais. Nada foi alterado.", "One of the characters no longer exists. Nothing was changed."]
  Outdated: ["A situação mudou desde então. Nada foi alterado.", "Things have changed since then. Nothing was changed."]
  Locked: ["Isso apagaria uma rolagem, e só o Narrador pode fazê-lo.", "That would erase a roll, which only the narrator can do."]
  Together: ["Contado turno a turno, junto com os outros efeitos", "Counted turn by turn, together with the other effects"]
  WhileResting: ["Durante o descanso", "During the rest"]
  RestInFight: ["{name} está no meio de um combate.", "{name} is in the middle of a fight."]
  Unknown: ["{label}: {name} não existe. Use um destes: {names}.", "{label}: there is no {name}. Use one of: {names}."]
  TooOld: ["Essa alteração é antiga demais para desfazer. Corrija-a na ficha.", "That change is too old to undo. Correct it on the sheet."]
Dialog.Continue: ["Continuar", "Continue"]
Party:
  Targets: ["Alvos", "Targets"]
  NoSuchTarget: ["Um dos alvos não existe. Use atores, tokens ou os seus UUIDs.", "One of the targets does not exist. Use actors, tokens or their UUIDs."]
  OtherRuleset: ["{name} usa outro conjunto de regras, e não pode ser alvo em {ruleset}.", "{name} uses another ruleset, and cannot be a target in {ruleset}."]
  Who: ["Quem age?", "Who acts?"]
  Character: ["Personagem", "Character"]
  NoneYours: ["Nenhum personagem seu pode fazer isso.", "None of your characters can do that."]
