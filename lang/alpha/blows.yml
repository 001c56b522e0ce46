# The words that shape a 3D&T attack, and what its card says of them. The marks are explained in ../core/rules.yml.
Alpha.Rule:
  when:
    parried: ["quando um ataque não vence a sua FD", "when an attack does not beat one's FD"]
  NothingElse: ["Além do ataque, a regra não tem mais nada que possa valer.", "The rule has nothing besides the attack that could count."]
  Harm.regardless: ["valendo o resto mesmo sem vencer a FD", "with the rest counting even if FD holds"]
  value:
    attackScale: ["escala do ataque", "the attack's scale"]
    attackScaleAdd: ["{amount} na escala do ataque", "{amount} to the attack's scale"]
    attackScaleHint: ["Cada passo acima do alvo multiplica o dano por 10.", "Each step above the target multiplies the damage by 10."]
    defenceScale: ["escala da defesa", "the defence's scale"]
    defenceScaleAdd: ["{amount} na escala da defesa", "{amount} to the defence's scale"]
    defenceScaleHint: ["Cada passo acima do atacante divide o dano por 10.", "Each step above the attacker divides the damage by 10."]
  if:
    critical: ["se o ataque for crítico", "if the attack is a critical"]
    area: ["se for um ataque de área", "if it is an area attack"]
    greater: ["se o ataque for de escala maior", "if the attack is of a higher scale"]
    heavy: ["se o dano passar de {percent}% dos PV máximos", "if the damage is over {percent}% of maximum HP"]
  unless:
    critical: ["se o ataque não for crítico", "unless the attack is a critical"]
    area: ["se não for um ataque de área", "unless it is an area attack"]
    greater: ["se o ataque não for de escala maior", "unless the attack is of a higher scale"]
    heavy: ["se o dano não passar de {percent}% dos PV máximos", "unless the damage is over {percent}% of maximum HP"]
  do:
    strike: ["golpeia na hora {reach} com FA = [{power} + ][{skill} + ]{amount}[ {each}][, com dano do tipo {damageType}][, e {defence}]", "strikes at once {reach} with FA = [{power} + ][{skill} + ]{amount}[ {each}][, dealing {damageType} damage][, and {defence}]"]
    strikeTurn: ["golpeia {reach} {each} com FA = [{power} + ][{skill} + ]{amount}[, com dano do tipo {damageType}][, e {defence}]", "strikes {reach} {each} with FA = [{power} + ][{skill} + ]{amount}[, dealing {damageType} damage][, and {defence}]"]
    soak: ["{defence}", "{defence}"]
    strip: ["a proteção do alvo conta um passo abaixo", "the target's protection counts one step lower"]
    graze: ["uma esquiva dá apenas FD+{amount}", "a dodge gives only FD+{amount}"]
    sweeping: ["o ataque conta como de área", "the attack counts as an area attack"]
    critical: ["{how}", "{how}"]
    guard: ["{how}", "{how}"]
    volley: ["faz {amount} ataque(s)[, {how}]", "makes {amount} attack(s)[, {how}]"]
    split: ["os PM do ataque se repartem entre os alvos", "the attack's MP are shared among its targets"]
    cleave: ["a FA que derruba um alvo segue para o próximo, até {amount} alvos", "an FA that fells a target goes on to the next, up to {amount} targets"]
    splash: ["fora o alvo mais perto do centro, todos sofrem só FA = {amount}", "all but the target nearest the centre meet only FA = {amount}"]
    falloff: ["a FA perde {amount} a cada {metres} m do centro", "FA loses {amount} for every {metres} m from the centre"]
  Volley:
    apart: ["cada um contra a sua FD", "each against its own FD"]
    pooled: ["somando numa só FA os que vão no mesmo alvo", "adding into one FA those at the same target"]
  Soak:
    usual: ["a FD é a de sempre", "FD is the usual one"]
    armour: ["a FD do alvo é só A, sem esquiva", "the target's FD is A alone, with no dodge"]
    armourDie: ["a FD do alvo é só A + 1d, sem esquiva", "the target's FD is only A + 1d, with no dodge"]
    noArmour: ["a A do alvo não conta", "the target's A does not count"]
    extraOnly: ["a A do alvo só conta com Armadura Extra", "the target's A counts only with Extra Armour"]
    extraOnce: ["a A do alvo só conta com Armadura Extra, e sem dobrar", "the target's A counts only with Extra Armour, and is not doubled"]
    halfArmour: ["a A do alvo conta pela metade", "the target's A counts as half"]
    noSkill: ["a H do alvo não entra na FD", "the target's H is left out of FD"]
    strip: ["a proteção do alvo conta um passo abaixo", "the target's protection counts one step lower"]
  Critical:
    wider: ["o crítico sai com um número a menos no dado", "a critical takes one less on the die"]
    mightier: ["um crítico multiplica F ou PdF uma vez a mais", "a critical multiplies F or PdF once more"]
    sure: ["o dado da FA vale 6, um crítico", "FA's die is a 6, a critical"]
  Guard:
    test: ["um teste de A anula um crítico sofrido", "a test of A cancels a critical suffered"]
    cancel: ["anula um crítico sofrido", "cancels a critical suffered"]
    sure: ["o dado da FD vale 6, um crítico", "FD's die is a 6, a critical"]
    scale: ["um teste de A baixa em um passo um ataque de escala maior", "a test of A lowers an attack of a higher scale by one step"]
Alpha.Attack:
  Soak:
    armour: ["FD só com A", "FD is A alone"]
    armourDie: ["FD só com A + 1d", "FD is only A + 1d"]
    noArmour: ["Ignora A", "Ignores A"]
    extraOnly: ["Ignora A sem Armadura Extra", "Ignores A without Extra Armour"]
    extraOnce: ["Ignora A sem Armadura Extra", "Ignores A without Extra Armour"]
    halfArmour: ["Metade da A", "Half A"]
    noSkill: ["Ignora H", "Ignores H"]
    strip: ["Proteção um passo abaixo", "Protection one step lower"]
  Graze: ["Esquiva dá só FD+{amount}", "A dodge gives only FD+{amount}"]
  SteadyTest: ["Teste de A contra o crítico", "Test of A against the critical"]
  BraceTest: ["Teste de A contra a escala", "Test of A against the scale"]
  Cancelled: ["Crítico anulado", "Critical cancelled"]
  Count: ["Ataques: {count}", "Attacks: {count}"]
  Unreached: ["Não alcançado", "Not reached"]
  Cleaves: ["Cada alvo só é atacado se o anterior cair.", "Each target is attacked only if the one before falls."]
  Fades: ["A FA se esgota a {metres} m do centro, e quem está além fica de fora.", "FA runs out {metres} m from the centre, and whoever is beyond is left out."]
  Field.fromCentre: ["Metros até o centro", "Metres from the centre"]
  FromCentreHint: ["Vale para todos os alvos. Em branco, mede no mapa.", "It counts for every target. When blank, the map is measured."]
Alpha.Strike:
  attack: ["FA {fa}", "FA {fa}"]
  defence: ["FA {fa} contra FD {fd}: {damage} de dano", "FA {fa} against FD {fd}: {damage} damage"]
  dodge:
    passed: ["Esquiva, até {value}: sucesso", "Dodge, up to {value}: success"]
    failed: ["Esquiva, até {value}: falha", "Dodge, up to {value}: failure"]
  armour:
    passed: ["Teste de A, até {value}: sucesso", "Test of A, up to {value}: success"]
    failed: ["Teste de A, até {value}: falha", "Test of A, up to {value}: failure"]
Alpha.Refusal:
  tooManyTargets: ["Há alvos demais: este ataque só chega a {most}.", "There are too many targets: this attack reaches only {most}."]
  volleyAlone: ["Uma rajada não se soma a Ataque Especial nem a outros ataques.", "A volley does not combine with a Special Attack or further attacks."]
Alpha.Term:
  graze: ["Esquiva", "Dodge"]
