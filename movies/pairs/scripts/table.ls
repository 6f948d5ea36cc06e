-- The game: deals the cards, and judges each two that are turned over.

property pCards
property pTurned -- the cards that are face up but not matched
property pTally -- [#turns: 0, #pairs: 0]
property pHideAt -- when a failed pair is turned back

on new me
  faces = ["sun", "moon", "star", "heart", "leaf", "drop", "bolt", "gem"]
  deck = []
  repeat with face in faces
    deck.add(face)
    deck.add(face)
  end repeat

  pCards = []
  repeat while deck.count > 0
    drawn = random(deck.count)
    pCards.add(new(script "Card", pCards.count + 1, deck[drawn]))
    deck.deleteAt(drawn)
  end repeat
  pTurned = []
  pTally = [#turns: 0, #pairs: 0]
  pHideAt = 0
  me.showTally()
  return me
end

on pick me, channel
  card = pCards[channel]
  if not card.isFaceDown() then exit
  -- A quick player need not wait for the last two to turn back.
  if pTurned.count = 2 then me.hideTurned()
  card.lay(#up)
  announce card.pFace
  pTurned.add(card)
  if pTurned.count = 2 then
    me.judge()
  else
    puppetSound "flip sound"
  end if
end

on judge me
  pTally[#turns] = pTally[#turns] + 1
  if pTurned[1].matches(pTurned[2]) then
    repeat with card in pTurned
      card.lay(#matched)
    end repeat
    pTurned = []
    pTally[#pairs] = pTally[#pairs] + 1
    puppetSound "match sound"
  else
    pHideAt = the milliseconds + 900
    puppetSound "miss sound"
  end if
  me.showTally()
  if pTally[#pairs] = pCards.count / 2 then
    put "All pairs in" && pTally[#turns] && "turns" into field "result"
    go to "won"
  end if
end

on tick me
  if pTurned.count = 2 and the milliseconds >= pHideAt then me.hideTurned()
end

on hideTurned me
  repeat with card in pTurned
    card.lay(#down)
  end repeat
  pTurned = []
end

on showTally me
  put "Pairs:" && pTally[#pairs] & "   Turns:" && pTally[#turns] into field "tally"
end
