Alpha.Minion:
  Is: ["Capanga", "Minion"]
  Hint: ["Cai com 0 PV, sem teste de morte.", "Falls at 0 HP, with no death test."]
  Test: ["Pedir teste de morte", "Call for a death test"]
