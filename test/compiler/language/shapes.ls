on startMovie
  box = rect(point(0, 0), point(10, 20))
  put box.width, box.height, box[3], box + 1       -- expect: 10 20 10 rect(1, 1, 11, 21)
  put box.offset(5, 5), inflate(box, 1, 2)         -- expect: rect(5, 5, 15, 25) rect(-1, -2, 11, 22)
  put box.union(rect(15, 15, 20, 20)), intersect(box, rect(5, 5, 50, 50))  -- expect: rect(0, 0, 20, 20) rect(5, 5, 10, 20)
  put map(point(5, 5), box, rect(0, 0, 100, 100))  -- expect: point(50, 25)
  spot = point(3, 4)
  spot.locH = 6.0
  put spot, spot.locH / 4, spot / 2, spot.inside(box), spot + [1, 1]  -- expect: point(6.0000, 4) 1.5000 point(3.0000, 2) 1 point(7.0000, 5)

  tint = rgb("#9B004B")
  put tint, tint.red, tint.hexString(), tint + rgb(200, 1, 1)  -- expect: rgb( 155, 0, 75 ) 155 "#9B004B" rgb( 255, 1, 76 )
  put paletteIndex(20) / 2, color(#paletteIndex, 32).hexString(), color(#rgb, 1, 2, 3).colorType  -- expect: paletteIndex( 10 ) "#FF0099" #rgb

  born = date(19650712)
  put abs(date(19450529) - born), born + 20, born.month, born < date(1966, 1, 1)  -- expect: 7349 date( 1965, 8, 1 ) 7 1

  set the locH of sprite 1 to the locH of sprite 2 + 5
  sprite(1).locV = 20.4
  put the loc of sprite 1, sprite 1 intersects 2, sprite(1).within(2)  -- expect: point(25, 20) 1 0
  sprite(2).rotation = 45
  put sprite(2).rotation / 2, "" & sprite(2).rotation, [sprite(2), 0][1].rotation  -- expect: 22.5000 "45.0000" 45.0000
  put the name of member 1, the number of member "note", the number of castMembers, the name of cast 2  -- expect: "box" 2 3 "note"
  put _movie.frame, _movie.sprite[2].locH, _mouse.mouseDown, _movie.label("start"), _sound.channel(1).volume  -- expect: 1 20 0 1 255
end
