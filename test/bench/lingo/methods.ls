-- Calls to the handlers of objects that a list holds.
on work rounds
  accounts = []
  repeat with n = 1 to 20
    accounts.add(script("account").new(n))
  end repeat
  total = 0
  repeat with round = 1 to rounds
    repeat with account in accounts
      account.deposit(round)
      total = (total + account.balance()) mod 100003
    end repeat
  end repeat
  return total
end

-- parentScript: account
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
