-- Keys stand in for the mouse: 1 to 3 for the lights, Space or Return for a click on the frame, M for the sound.

on keyDown
  if the keyRepeated or the controlDown or the optionDown or the commandDown then exit
  case the key of
    SPACE, RETURN: sendSprite(0, #mouseUp)
    "m": sendAllSprites(#toggleSound)
    otherwise: tellLight(#mouseDown)
  end case
end

on keyUp
  tellLight(#mouseUp)
end

on tellLight message
  light = charToNum(the key) - charToNum("0")
  if the frameLabel = "repeat" and light >= 1 and light <= 3 then sendSprite(light, message)
end
