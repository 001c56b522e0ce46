TYPES.ChatMessage.core-buy: ["Compra", "Purchase"]
Belongings.Purchase:
  Title: ["Compra", "Purchase"]
  Paid: ["por {sum}", "for {sum}"]
  Unpaid: ["sem pagar", "unpaid"]
  Failed: ["A compra não foi concluída.", "This purchase was not completed."]
