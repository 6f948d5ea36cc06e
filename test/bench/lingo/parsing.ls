-- A level that is kept as text: a line for each piece, with items and words, read into records.
on work total
  level = "-- kind, place, weight"
  repeat with n = 1 to total
    level = level & RETURN & item (n mod 3 + 1) of "Brick,coin,GATE" & "," & n mod 640 && n mod 480 & "," & n mod 9
  end repeat
  pieces = []
  repeat with n = 1 to the number of lines in level
    entry = line n of level
    if char 1 to 2 of entry = "--" then next repeat
    place = entry.item[2]
    pieces.add([#kind: item 1 of entry, #x: integer(place.word[1]), #y: integer(place.word[2]), #weight: value(item 3 of entry)])
  end repeat
  sum = 0
  repeat with piece in pieces
    if piece.kind = "brick" then sum = sum + piece.x * piece.weight + piece.y
  end repeat
  return sum
end
