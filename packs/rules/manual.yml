entries:
  manual-pt:
    {
      name: Manual do Façanha,
      guides: [guia.md, herois.md, pertences.md, catalogo.md, aliados.md, ataques.md, aflicoes.md, preparacao.md],
    }
  manual-en:
    {
      name: Façanha's manual (English),
      guides: [guide.md, heroes.md, belongings.md, catalogue.md, allies.md, attacks.md, afflictions.md, prepared.md],
    }
