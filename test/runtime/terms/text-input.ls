-- ms: 1000
-- input: 100 click 35 15
-- input: 200 down 16 15
-- input: 250 move 34 15
-- input: 300 up 34 15
-- input: 400 key x
-- input: 500 key down
-- input: 600 key tab
on startMovie
  story = member("story")
  sprite(2).member = 0
  sprite(1).member = story
  story.word[2].hyperlink = "second"
  s = sprite(1)
  at = point(35, 15)
  put s.pointToChar(at) && s.pointToWord(at) && s.pointToItem(at) && s.pointInHyperlink(at) -- expect: "5 2 1 1"
  put s.pointToLine(point(12, 26)) && s.pointToParagraph(point(12, 26)) && s.pointToChar(point(90, 15)) -- expect: "2 2 -1"
end

-- behavior: Reader
on hyperlinkClicked me, data, range
  put data && range                                                     -- expect: "second [5, 7]"
  put the mouseChar && the mouseWord && the mouseItem && the mouseLine  -- expect: "5 2 1 1"
  member("story").editable = TRUE
  member("story").autoTab = FALSE
end

on keyDown me
  if the key = "x" then
    put the selStart && the selEnd && the selection && the keyboardFocusSprite -- expect: "1 4 ne  1"
    put member("story").selection && member("story").selectedText.text  -- expect: "[2, 4] ne "
  end if
  pass
end

on keyUp me
  if the key <> TAB then exit
  put member("story").text = "oxtwo" & RETURN & "th" & TAB & "ree"      -- expect: 1
  hilite word 1 of member "story"
  put the selection                                                     -- expect: "oxtwo"
end
