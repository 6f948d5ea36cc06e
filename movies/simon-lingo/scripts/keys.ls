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
  if light < 1 or light > 3 then exit
  if the frameLabel = "repeat" then
    sendSprite(light, message)
  else if the frameLabel = "play" and message = #mouseDown then
    sendSprite(light + 20, message)
  end if
end
