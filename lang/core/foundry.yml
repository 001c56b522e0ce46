Stale:
  Version:
    - "Este navegador ainda roda o Façanha {running}, mas o instalado é o {installed}. Recarregue com Ctrl + F5 (⌘ + Shift + R no Mac) antes de jogar."
    - "This browser still runs Façanha {running}, but {installed} is installed. Reload with Ctrl + F5 (⌘ + Shift + R on a Mac) before you play."
  Part:
    - "Uma parte do Façanha não carregou: o sistema foi atualizado, ou a conexão caiu. Recarregue com Ctrl + F5 (⌘ + Shift + R no Mac)."
    - "A part of Façanha did not load: the system was updated, or the connection dropped. Reload with Ctrl + F5 (⌘ + Shift + R on a Mac)."
Keys:
  Jump: ["Ir ao último cartão, e voltar à ficha", "Go to the latest card, and back to the sheet"]
TokenDrop:
  Added: ["{name} recebeu {item}.", "{name} received {item}."]
Manual:
  Open: ["Manual do Façanha", "Façanha's manual"]
  Missing: ["O manual fica no compêndio Regras, que você não pode abrir.", "The manual is in the Rules compendium, which you cannot open."]
