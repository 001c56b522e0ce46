Alpha:
  RuleExample:
    meditate: ["Meditação", "Meditation"]
    thrift: ["Poder econômico", "Thrifty power"]
