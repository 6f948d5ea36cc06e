on startMovie
  a = vector(1, 2, 2)
  b = vector(0, 1, 0)
  put a.magnitude && a.x && a.y && a.z && ilk(a)                        -- expect: "3.0000 1.0000 2.0000 2.0000 vector"
  put a + b * 2                                                         -- expect: vector( 1.0000, 4.0000, 2.0000 )
  put a.dot(b) && a.dotProduct(a)                                       -- expect: "2.0000 9.0000"
  put vector(1, 0, 0).cross(b)                                          -- expect: vector( 0.0000, 0.0000, 1.0000 )
  put b.crossProduct(vector(1, 0, 0)).z && vector(1, 0, 0).perpendicularTo(b).z -- expect: "-1.0000 1.0000"
  put vector(1, 0, 0).angleBetween(b) && vector(3, 0, 0).distanceTo(vector(0, 4, 0)) -- expect: "90.0000 5.0000"
  put vector(0, 0, 5).getNormalized()                                   -- expect: vector( 0.0000, 0.0000, 1.0000 )
  a.normalize()
  put a.y && randomVector().magnitude                                   -- expect: "0.6667 1.0000"
end
