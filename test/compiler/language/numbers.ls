on startMovie
  put 7 / 2, -7 / 2, 7 mod 4, -7 mod 4, 7.6 mod 3  -- expect: 3 -3 3 -3 2
  put 1.5 + 1.5, 22.0 / 7, -(2.0), 1e3, .5         -- expect: 3.0000 3.1429 -2.0000 1000.0000 0.5000
  put 2147483647 + 1, 2147483648, 46341 * 46341    -- expect: -2147483648 2147483648.0000 -2147479015
  put "3" + 4, "1.5" * 2, VOID + 1, TRUE + TRUE    -- expect: 7 3.0000 1 2

  hash = 7
  repeat with i = 1 to 20
    hash = hash * 31 + i
  end repeat
  put hash                                         -- expect: 1572635601
  total = 0
  repeat with i = 1 to 100000
    total = total + i
  end repeat
  put total                                        -- expect: 705082704
  steps = 0
  repeat with i = 1 to 3000000
    steps = steps + 1000
  end repeat
  put steps                                        -- expect: -1294967296

  either = 1
  if total > 0 then either = 2.0
  put either, either / 4, floatP(either), half(3), half(3.0)  -- expect: 2.0000 0.5000 1 1 1.5000

  put abs(-2.5), (-4).abs, sqrt(3), sqrt(3.0), power(4, 3)  -- expect: 2.5000 4 2 1.7321 64.0000
  put (1).atan, atan(1, 1), sin(PI / 2), cos(0), exp(1), log(1)  -- expect: 0.7854 0.7854 1.0000 1.0000 2.7183 0.0000
  put tan(pi() / 4), the sqrt of 2.0               -- expect: 1.0000 1.4142
  put integer(3.75), integer(-2.5), integer("12"), integer("x"), (1).float  -- expect: 4 -3 12 <Void> 1.0000
  put bitAnd(6, 7), bitOr(5, 6), bitXor(5, 6), (1).bitNot  -- expect: 6 7 3 -2
  put max(1, 2.5), min([4, 2, 9]), [#a: 600, #b: 750].max(), max("a", "B")  -- expect: 2.5000 2 750 "B"

  the floatPrecision = 1
  put (2).float + 2                                -- expect: 4.0
  the floatPrecision = 8
  put sqrt(3.0)                                    -- expect: 1.73205081
  the floatPrecision = -4
  put 1.5                                          -- expect: 1.5
  the floatPrecision = 0
  put 2.7                                          -- expect: 3

  the randomSeed = 5
  put random(5), random(5), random(5), random(5), random(5), random(5), random(5)  -- expect: 3 1 1 1 3 2 5
  put framesToHMS(2710, 30, FALSE, FALSE), HMStoFrames(" 00:01:30.10 ", 30, FALSE, FALSE)  -- expect: " 00:01:30.10 " 2710
end

on half n
  return n / 2
end
