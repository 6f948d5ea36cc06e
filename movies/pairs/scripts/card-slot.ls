-- Tells the table which card was clicked.

global gTable

on mouseUp me
  gTable.pick(me.spriteNum)
end
