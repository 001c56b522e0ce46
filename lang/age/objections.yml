Age:
  SameFocus: ["Este foco já está nesta ficha, como {name}.", "This focus is already on this sheet, as {name}."]
  RangeReversed: ["O alcance normal ({normal} m) passaria do máximo ({maximum} m). Para aumentar os dois, comece pelo máximo.", "The normal range ({normal} m) would exceed the maximum ({maximum} m). To raise both, start with the maximum."]
