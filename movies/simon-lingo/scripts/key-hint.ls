-- Hides a sprite that speaks of keys from a player who has none.

on beginSprite me
  if externalParamValue("touch") = "true" then sprite(me.spriteNum).blend = 0
end
