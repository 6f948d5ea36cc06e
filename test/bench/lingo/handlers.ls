-- Movie scripts that call one another and share globals: a walker on a map of tiles.
global gScore

on work steps
  makeMap(32)
  gScore = 0
  column = 5
  row = 5
  repeat with step = 1 to steps
    nextColumn = clamp(column + roll(3) - 2, 1, 32)
    nextRow = clamp(row + roll(3) - 2, 1, 32)
    if isOpen(nextColumn, nextRow) then
      column = nextColumn
      row = nextRow
      addScore(tileAt(column, row))
    end if
  end repeat
  return gScore
end

-- movieScript: map
global gTiles, gSide

on makeMap side
  startDice(11)
  gSide = side
  gTiles = []
  repeat with n = 1 to side * side
    gTiles.add(roll(6) - 1)
  end repeat
end

on tileAt column, row
  return gTiles[(row - 1) * gSide + column]
end

on isOpen column, row
  return tileAt(column, row) <> 0
end

-- movieScript: rules
global gDice, gScore

on startDice seed
  gDice = seed
end

on roll sides
  gDice = (gDice * 75 + 74) mod 65537
  return gDice mod sides + 1
end

on clamp amount, least, most
  return max(least, min(amount, most))
end

on addScore points
  gScore = (gScore + points * 10) mod 100003
end
