global gScore1, gName

on startMovie
  put value("[1, #a: 2]"), value("[#a: [1, 2.5], #b: point(1, 2)]")  -- expect: <Void> [#a: [1, 2.5000], #b: point(1, 2)]
  put value("the sqrt of" && "2.0"), value("penny"), value("3 5"), value(7)  -- expect: 1.4142 <Void> 3 7
  gName = "Ada"
  put value("gName & twice(2)"), value("1 / 0")    -- expect: "Ada4" <Void>

  n = 1
  do "gScore" & n && "= 2.0"
  do "n = n + 1" & RETURN & "put n"                -- expect: 2
  put gScore1, n                                   -- expect: 2.0000 2
  script("Bag").new().fill()                       -- expect: 12
end

on twice n
  return n * 2
end

-- parentScript: Bag
property pSize

on fill me
  pSize = 3
  do "pSize = pSize * 4"
  do "me.show()"
end

on show me
  put pSize
end
