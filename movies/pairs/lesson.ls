-- How the lesson plays Pairs, and checks each exercise.

-- Playing

on cardSays card, question
  return ask("gTable.pCards[" & card & "]." & question)
end

on turnOver card
  letPass 300
  act "click sprite" && card
end

-- The first card that is face down, and another that does or does not match it.
on twoCards isPair
  repeat with one = 1 to 16
    repeat with other = one + 1 to 16
      isFree = cardSays(one, "pState") = #down and cardSays(other, "pState") = #down
      if isFree and (cardSays(one, "pFace") = cardSays(other, "pFace")) = isPair then return [one, other]
    end repeat
  end repeat
  refuse "There are no two cards to turn over."
end

on turnTwo isPair
  cards = twoCards(isPair)
  turnOver cards[1]
  turnOver cards[2]
  return cards
end

on turnPair
  return turnTwo(TRUE)
end

on turnMiss
  return turnTwo(FALSE)
end

on finishAndDeal
  repeat while ask("the frameLabel") = "play"
    turnPair
  end repeat
  letPass 1000
  act "click sprite 19"
  if ask("the frameLabel") <> "play" then refuse "Play again no longer starts a game."
end

-- Count the misses

-- The digits after a caption and its colon, whatever follows them.
on numberAfter caption, shown
  digits = EMPTY
  if not (shown contains caption) then return digits
  repeat with place = offset(caption, shown) + caption.length to shown.length
    if "0123456789" contains shown.char[place] then
      put shown.char[place] after digits
    else if digits <> EMPTY or not (": =" contains shown.char[place]) then
      exit repeat
    end if
  end repeat
  return digits
end

on expectMisses wanted, when
  misses = ask("gTable.pTally[#misses]")
  if voidP(misses) then refuse when & ", pTally has no #misses."
  if misses <> wanted then refuse when & ", #misses is" && misses & ". It should be" && wanted & "."
  shown = ask("member(" & QUOTE & "tally" & QUOTE & ").text")
  if numberAfter("Misses", shown) <> string(wanted) then
    refuse when & ", the tally reads" && QUOTE & shown & QUOTE & ". It should have Misses:" && wanted & "."
  end if
end

on checkMisses
  expectMisses 0, "At the start"
  turnMiss
  expectMisses 1, "After one miss"
  letPass 1000
  expectMisses 1, "Once those cards have turned back"
  turnPair
  expectMisses 1, "After a miss and a pair"
  repeat with misses = 2 to 3
    turnMiss
    letPass 1000
    expectMisses misses, "After" && misses && "misses and a pair"
  end repeat
  if ask("gTable.pTally[#turns]") <> 4 or ask("gTable.pTally[#pairs]") <> 1 then
    refuse "After four turns and one pair, pTally is" && ask("gTable.pTally") & "."
  end if
  finishAndDeal
  expectMisses 0, "At the start of the next game"
end

-- A card that remembers

on expectSeen card, wanted, when
  times = cardSays(card, "timesSeen()")
  if voidP(times) then refuse when & ", timesSeen of card" && card && "gives nothing. It should return" && wanted & "."
  if times <> wanted then refuse when & ", timesSeen of card" && card && "is" && times & ". It should be" && wanted & "."
end

on checkTimesSeen
  expectSeen 1, 0, "Before any click"
  repeat with turns = 1 to 2
    cards = turnMiss()
    expectSeen cards[1], turns, "When it is face up in turn" && turns
    letPass 1000
    expectSeen cards[2], turns, "When it has turned back after turn" && turns
  end repeat
  expectSeen 16, 0, "After clicks on other cards"
  cards = turnPair()
  turnOver cards[1]
  expectSeen cards[1], 3, "After two misses and a match"
  finishAndDeal
  expectSeen 1, 0, "In the next game"
end
