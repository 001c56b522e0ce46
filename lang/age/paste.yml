# An exported sheet is read back by its labels: src/age/text/grammar.ts and src/age/paste/ must know them.
Age.Paste:
  Range: ["alcance", "range"]
  NoDamage: ["sem dano", "no damage"]
  Class: ["Classe", "Class"]
  Threat: ["Ameaça: {threat}", "Threat: {threat}"]
  Favoured: ["Façanhas favoritas", "Favoured stunts"]
  List:
    attacks: ["Ataques", "Attacks"]
    focuses: ["Focos", "Focuses"]
    talents: ["Talentos", "Talents"]
    spells: ["Feitiços", "Spells"]
    stunts: ["Façanhas", "Favoured Stunts"]
    equipment: ["Equipamento", "Equipment"]
    contacts: ["Contatos", "Contacts"]
    harm: ["Sequelas", "Ailments"]
  Ability:
    accuracy: ["Precisão", "Accuracy"]
    fighting: ["Luta", "Fighting"]
    cunning: ["Astúcia", "Cunning"]
  Attack:
    name: ["Nome do ataque {name}", "Name of attack {name}"]
    bonus: ["Bônus de {name} (ou -)", "Bonus of {name} (or -)"]
    damage: ["Dano de {name} (como 2d6+3, ou -)", "Damage of {name} (such as 2d6+3, or -)"]
  Change:
    renamed: ["{label} vira {to}.", "{label} becomes {to}."]
    dropped: ["{label} {from} sai da ficha; os ataques não mudam.", "{label} {from} is dropped; attacks do not change."]
    added: ["{label} não consta e fica em {to}.", "{label} is not given, and is {to}."]
    raised: ["{label} sobe de {from} para {to}.", "{label} rises from {from} to {to}."]
    lowered: ["{label} desce de {from} para {to}.", "{label} falls from {from} to {to}."]
    focus-kept: ["O foco {to}, de {label}, é mantido.", "The {label} focus {to} is kept."]
    level: ["O foco {name} vale +2: aqui não há foco aprimorado.", "The focus {name} gives +2: there are no improved focuses here."]
    noRoll: ["{name} não tem rolagem de ataque e vira um talento.", "{name} has no attack roll, and becomes a talent."]
    weightless: ["O equipamento não conta na carga, que passaria do limite.", "The equipment does not count as load, which would be over the limit."]
