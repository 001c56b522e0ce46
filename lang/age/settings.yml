Setting:
  age-ties:
    name: ["AGE: empate com o NA", "AGE: tying the TN"]
    hint: ["Pelo texto, ataques e conjurações precisam superar o número; nos outros testes basta igualar.", "As written, attacks and casting must exceed their number; other tests succeed on a tie."]
    written: ["Como no texto", "As written"]
    succeed: ["Sempre é sucesso", "Always succeeds"]
    fail: ["Sempre é falha", "Always fails"]
  age-capLevel:
    name: ["AGE: a margem limita o nível de sucesso", "AGE: the margin caps the success level"]
    hint: ["Desligado, o nível é sempre o Dado de Façanha.", "When off, the level is always the stunt die."]
  age-decisiveMargin:
    name: ["AGE: margem do sucesso decisivo", "AGE: margin of a decisive success"]
    hint: ["Em testes avançados, passar por tanto ou mais remove uma condição.", "In advanced tests, succeeding by this much lifts a condition."]
  age-criticalMargin:
    name: ["AGE: margem da falha crítica", "AGE: margin of a critical failure"]
    hint: ["Em testes avançados, falhar por tanto ou mais põe tudo a perder.", "In advanced tests, failing by this much ends the whole effort."]
  age-stackAdvantage:
    name: ["AGE: vantagens e desvantagens se acumulam", "AGE: advantages and disadvantages stack"]
    hint: ["Desligado, um ataque conta no máximo uma de cada.", "When off, an attack counts at most one of each."]
  age-longRestMana:
    name: ["AGE: o descanso longo devolve os PM", "AGE: a long rest restores MP"]
    hint: ["Desligado, só o descanso total os devolve.", "When off, only a total rest does."]
  age-creationPoints:
    name: ["AGE: pontos de atributo iniciais", "AGE: starting attribute points"]
    hint: ["Só aconselha; a ficha nunca é bloqueada.", "Advice only; a sheet is never blocked."]
  age-creationMax:
    name: ["AGE: maior atributo inicial", "AGE: highest starting attribute"]
    hint: ["Acima disso, cada ponto custa Evoluções.", "Above this, each point costs Advances."]
  age-creationFocuses:
    name: ["AGE: focos iniciais", "AGE: starting focuses"]
    hint: ["Cada foco a mais custa uma Evolução.", "Each further focus costs one Advance."]
  age-creationTalents:
    name: ["AGE: talentos iniciais", "AGE: starting talents"]
    hint: ["Cada talento a mais custa uma Evolução.", "Each further talent costs one Advance."]
