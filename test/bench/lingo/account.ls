property pBalance, pFee

on new me, fee
  pBalance = 0
  pFee = fee
  return me
end

on deposit me, amount
  pBalance = pBalance + amount - pFee
  if pBalance > 5000 then pBalance = pBalance - 5000
end

on balance me
  return pBalance
end
