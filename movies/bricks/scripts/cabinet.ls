-- What lies round the game: the best score, and the keys.

global gScore

property pReadyAt, pIsNewBest

on beginSprite me
  set pReadyAt to 0
  set pIsNewBest to FALSE
end

on enterFrame me
  -- Kept at once, since the player may leave before the game ends.
  if gScore > bestScore(me) then
    setPref "best", string(gScore)
    set pIsNewBest to TRUE
  end if
  if the frameLabel = "play" then
    if gScore = 0 then set pIsNewBest to FALSE
    exit
  end if
  set caption to "Best:" && bestScore(me)
  if pIsNewBest then set caption to "New best:" && gScore
  if field "best" <> caption then put caption into field "best"
end

-- A player who has just lost is often still pressing, which must not wipe the score.
on prepareFrame me
  if the frameLabel = "play" then set pReadyAt to the milliseconds + 500
end

on keyDown me
  if the keyRepeated or the controlDown or the optionDown or the commandDown then exit
  if the key = "m" then sendAllSprites(#toggleSound)
  if the frameLabel = "play" or the milliseconds < pReadyAt then exit
  if the key = SPACE or the key = RETURN then newGame
end

on bestScore me
  set best to integer(getPref("best"))
  if integerP(best) then return best
  return 0
end
