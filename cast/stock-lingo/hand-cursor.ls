-- Shows a pointing finger over the sprite.

on beginSprite me
  sprite(me.spriteNum).cursor = 280
end

on endSprite me
  sprite(me.spriteNum).cursor = 0
end
