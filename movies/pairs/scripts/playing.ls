-- The play frame. Each visit to it deals a new game.

global gTable

on beginSprite me
  gTable = new(script "Table")
end

on exitFrame me
  gTable.tick()
  go to the frame
end
