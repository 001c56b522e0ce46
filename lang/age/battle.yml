Age.Favourites:
  Title: ["Façanhas favoritas", "Favourite stunts"]
  How: ["Este PdN gasta seus PF sozinho, nesta ordem, enquanto puder pagar.", "This NPC spends its SP by itself, in this order, while it can pay."]
  Place: ["{place}ª escolha", "Choice {place}"]
  Save: ["Salvar", "Save"]
