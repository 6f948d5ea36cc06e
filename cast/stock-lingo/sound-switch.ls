-- Turns the sound off and on, at a press or at toggleSound, and remembers the choice.
-- Its members are named "sound on" and "sound off".

on prepareFrame me
  the soundEnabled = getPref("sound") <> "off"
  sprite(me.spriteNum).accessibleChecked = the soundEnabled
  if the soundEnabled then
    sprite(me.spriteNum).member = member("sound on")
  else
    sprite(me.spriteNum).member = member("sound off")
  end if
end

on mouseDown me
  me.toggleSound()
end

on toggleSound me
  if the soundEnabled then
    setPref "sound", "off"
  else
    setPref "sound", "on"
  end if
  me.prepareFrame()
end
