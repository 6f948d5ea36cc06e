-- M works the sound switch, and Space or Return deals again.

on keyDown
  if the keyRepeated or the controlDown or the optionDown or the commandDown then exit
  if the key = "m" then sendAllSprites(#toggleSound)
  if (the key = SPACE or the key = RETURN) and the frameLabel = "again" then playAgain
end
