-- An innermost loop pays for its turns in batches of 255. Nothing shows where one batch ends and the next begins.
global gAsked

on startMovie
  repeat with total in [0, 254, 255, 256, 510, 511]
    put [counted(total), asked(total), leftAt(total), returnedAt(total), walked(total)]
  end repeat
  -- expect: [0, 1, 1000, 0, 0]
  -- expect: [127, 255, 254, 254, 254]
  -- expect: [128, 256, 255, 255, 255]
  -- expect: [128, 257, 256, 256, 256]
  -- expect: [255, 511, 510, 510, 510]
  -- expect: [256, 512, 511, 511, 511]
  put [counted(2.5), counted("3"), counted(VOID)]  -- expect: [1, 2, 0]
  put [doubled([1, 2.5, "3", VOID]), doubled([#a: 1]), doubled(point(1, 2))]  -- expect: [[2, 5.0000, 6, 0], [#a: 2], point(2, 4)]
  put remainders()  -- expect: [-1, 0, -2, -1, 0, 1, 2, 0, 1]
end

on counted total
  odd = 0
  repeat with n = 1 to total
    if n mod 2 = 0 then next repeat
    odd = odd + 1
  end repeat
  return odd
end

on ask
  gAsked = gAsked + 1
  return gAsked
end

on asked total
  gAsked = 0
  repeat while ask() <= total
  end repeat
  return gAsked
end

on leftAt wanted
  repeat with n = 1 to 999
    if n = wanted then exit repeat
  end repeat
  return n
end

on returnedAt wanted
  repeat with n = 1 to 999
    if n = wanted then return n
  end repeat
  return 0
end

on walked total
  things = []
  if total then things[total] = 0
  turns = 0
  repeat with thing in things
    things.add(1)
    turns = turns + 1
  end repeat
  return turns
end

on doubled things
  repeat with n = 1 to things.count
    things[n] = things[n] * 2
  end repeat
  return things
end

on remainders
  found = []
  repeat with n = -4 to 4
    found.add(n mod 3)
  end repeat
  return found
end
