-- Whole numbers in two loops.
on work rows
  checksum = 0
  repeat with row = 1 to rows
    repeat with cell = 1 to 100
      checksum = (checksum + row * cell - cell / 3) mod 65521
    end repeat
  end repeat
  return checksum
end
