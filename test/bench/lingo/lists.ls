-- Counting primes by crossing out multiples.
on work top
  isPrime = []
  repeat with n = 1 to top
    append(isPrime, 1)
  end repeat
  primes = 0
  repeat with n = 2 to top
    if getAt(isPrime, n) then
      primes = primes + 1
      multiple = n + n
      repeat while multiple <= top
        setAt(isPrime, multiple, 0)
        multiple = multiple + n
      end repeat
    end if
  end repeat
  return primes
end
