-- Texts of a few digits, texts that differ at once and lists of numbers are dealt with first. The rest go the long way.
on startMovie
  put [value("007"), value("999999999"), value("1000000000"), value("12 "), value("1.5"), value("-4")]  -- expect: [7, 999999999, 1000000000, 12, 1.5000, -4]
  put [integer("0"), integer("1/"), integer(":"), integer(""), integer("1e2")]  -- expect: [0, <Void>, <Void>, <Void>, 100]
  put ["Ab" = "aB", "ab" = "bb", "@b" = "`b", "Éa" = "éA", "é" = "e", #left = "LEFT", #left = ""]  -- expect: [1, 0, 0, 1, 0, 1, 0]
  things = [1, 2.5, "3", 4.0, 3, VOID]
  put [things.getPos(2.5), things.getPos(3), things.getPos(4), things.getPos(0), things.getPos(9)]  -- expect: [2, 3, 4, 6, 0]
  story = 1.5
  story = story & 2 & #up && "on"
  put story  -- expect: "1.50002up on"
end
