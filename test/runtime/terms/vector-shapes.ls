on startMovie
  blob = member("blob")
  put blob.type && blob.rect && blob.regPoint && blob.closed && blob.flashRect -- expect: "vectorShape rect(0, 0, 10, 20) point(5, 10) 1 rect(0, 0, 10, 20)"
  blob.addVertex(3, point(30, 20), [0, 5], [0, -5])
  put blob.vertexList[3]                                                -- expect: [#vertex: point(30, 20), #handle1: point(0, 5), #handle2: point(0, -5)]
  blob.moveVertexHandle(3, 1, 0, -5)
  blob.moveVertex(1, -10, 0)
  blob.vertex[2] = point(12, 0)
  put blob.vertex.count && blob.vertex[1] && blob.vertex[2] && blob.width -- expect: "4 point(-10, 0) point(12, 0) 40"

  -- A registration point stays with its vertex as the shape grows.
  blob.regPointVertex = 2
  blob.moveVertex(1, -5, 0)
  put blob.regPoint && blob.regPointVertex                              -- expect: "point(27, 0) 2"

  blob.deleteVertex(3)
  blob.newCurve(3)
  put blob.vertexList[3] && blob.curve.count && blob.curve[2]           -- expect: "[#newCurve] 2 [[#vertex: point(0, 20)]]"
  blob.curve[2] = blob.curve[1]
  put blob.vertex.count                                                 -- expect: 4

  made = new(#vectorShape)
  made.vertexList = [[#vertex: point(0, 0)], [#vertex: point(8, 0)]]
  made.strokeWidth = 2
  made.strokeColor = rgb(1, 2, 3)
  made.fillMode = #gradient
  made.gradientType = #radial
  made.fillColor = rgb(255, 0, 0)
  made.endColor = rgb(0, 0, 255)
  made.backgroundColor = rgb(9, 9, 9)
  made.fillCycles = 12
  made.fillDirection = 90
  made.fillScale = 50
  made.fillOffset = point(1, 2)
  put made.strokeWidth && made.strokeColor && made.fillMode && made.gradientType && made.fillCycles -- expect: "2.0000 rgb( 1, 2, 3 ) gradient radial 7"
  put made.fillColor.red && made.endColor.blue && made.backgroundColor.green && made.fillDirection && made.fillScale && made.fillOffset -- expect: "255 255 9 90.0000 50.0000 point(1, 2)"

  -- With its background left out, only its fill takes the mouse.
  member("blob").vertexList = [[#vertex: point(0, 0)], [#vertex: point(20, 0)], [#vertex: point(0, 20)]]
  member("blob").fillMode = #solid
  member("blob").regPoint = point(0, 0)
  sprite(5).member = "blob"
  sprite(5).loc = point(50, 50)
end

-- input: 100 click 68 68
-- input: 200 click 68 68
-- input: 300 click 52 52
-- ms: 400
on mouseUp
  put rollover(5)
  sprite(5).ink = 36
end
-- expect: 1
-- expect: 0
-- expect: 1
