-- The best score, which is kept on the device.

on bestScore
  best = integer(getPref("best"))
  if integerP(best) then return best
  return 0
end

on keepBest points
  if points > bestScore() then setPref "best", string(points)
end
