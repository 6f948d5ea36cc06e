-- Sprite 9 is a fourth light, for the lesson's last exercise. The game itself does not use it.

on prepareMovie
  sprite(9).visible = FALSE
end
