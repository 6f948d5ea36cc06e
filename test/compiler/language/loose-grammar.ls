-- What Director's compiler accepted, though its manuals never show it.
global gFuel, lap.time

on startMovie
  cursor [3, 4]
  cursor[3, 4]
  rows = []
  add rows 12
  add rows [1, 2]
  addAt rows 1 #first
  put rows -- expect: [#first, 12, [1, 2]]
  put firstOf(4) -- expect: 4
  put firstWithEffect(rows) -- expect: 8
  put rows.count -- expect: 4
  put between(3, 5) -- expect: 12
  of = 2
  put rows[0 + of] -- expect: 12
  lap.time = 30
  put lap.time + 1 -- expect: 31
  put mouseUp(), integerP(mouseV()) -- expect: 1 1
  put integerP(the number of xtras), _player.xtra.count = the number of xtras -- expect: 1 1
  put new timeout("drum", 250, #beat).period -- expect: 250
  put timeout().new("horn", 300, #beat).name -- expect: "horn"
  put new script("Wheel", 19).size -- expect: 19
  put castLib(1).member[2].name, _movie.castLib[1].member["box"].number -- expect: "note" 1
  -- This is how "delete the last word of" and "the last item of" decompile.
  phrase = "a,b c,d e"
  delete char -30001 of phrase
  delete char -30002 of phrase
  put phrase -- expect: "a,b c"
  put send(#grown, new(script "Wheel", 19), 2), howMany(#a, #b) -- expect: 21 2
  gFuel = 9
  _global.clearGlobals()
  put gFuel -- expect: <Void>
end if

on firstOf n
  return n, 5
end repeat

on firstWithEffect rows
  return 8, rows.add(0)
end

on howMany
  return paramCount()
end

on between start, end
  sum = 0
  end = end + 0
  repeat with i = start to end
    sum = sum + i
  end repeat
  if sum = 0 then return end
  return sum
end

-- parentScript: Wheel
property size

on new me, inches
  size = inches
  return me
end

on grown me, by
  return size + by
end
