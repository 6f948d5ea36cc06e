-- Turns the sound off and on, and remembers the choice.

property pPressed

on beginSprite me
  me.showSound(getPref("sound") <> "off")
end

-- Another copy of the game may have changed it.
on enterFrame me
  if the soundEnabled = (getPref("sound") = "off") then me.beginSprite()
end

on mouseDown me
  pPressed = TRUE
end

on mouseUp me
  if pPressed then me.toggleSound()
  pPressed = FALSE
end

on mouseUpOutside me
  pPressed = FALSE
end

on toggleSound me
  setPref "sound", me.showSound(not the soundEnabled)
end

on showSound me, isOn
  choice = "off"
  if isOn then choice = "on"
  the soundEnabled = isOn
  sprite(me.spriteNum).member = member("sound" && choice)
  sprite(me.spriteNum).accessibleChecked = isOn
  return choice
end
