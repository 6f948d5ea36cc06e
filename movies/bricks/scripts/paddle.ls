-- Follows the arrow keys, or the mouse when that moves.

property pLastMouseH

on beginSprite me
  set pLastMouseH to the mouseH
end

on prepareFrame me
  set h to the locH of sprite the spriteNum of me
  if the mouseH <> pLastMouseH then set h to the mouseH
  set pLastMouseH to the mouseH
  if keyPressed(123) then set h to h - 7
  if keyPressed(124) then set h to h + 7
  set the locH of sprite the spriteNum of me to max(44, min(h, 436))
end
