-- input: date 2001-10-31T21:30:05
-- input: param "sw1" "easy"
on startMovie
  put the runMode && the moviePath && the movieName && the platform && the colorDepth -- expect: "Projector / Example Windows,32 32"
  put _movie.path && the applicationPath && the movie && the productName && the productVersion -- expect: "/ / Example Director 8.5"
  put (the environment).internetConnected && the environmentPropList.runMode && the safePlayer -- expect: "offline Projector 1"
  put the externalParamCount && externalParamName(1) && externalParamValue("SW1") -- expect: "1 sw1 easy"
  put the date && the abbr date && the long date                        -- expect: "10/31/01 Wed, Oct 31, 2001 Wednesday, October 31, 2001"
  put the time && the long time && (the systemDate).seconds             -- expect: "9:30 PM 9:30:05 PM 77405"
  setPref "best", 12
  put getPref("Best") && (the xtraList)[1].name                         -- expect: "12 FileIO"
  alert "Careful"                                                       -- expect: warning: alert: Careful
  externalEvent "hello"                                                 -- expect: warning: externalEvent has no host to hear it.

  put (the stage).rect && (the stage).title && (the stage).sizeState    -- expect: "rect(0, 0, 100, 100) Example normal"
  put ((the activeWindow).drawRect = (the frontWindow).sourceRect) && the windowList -- expect: "1 []"
  put the stageLeft && the stageTop && the stageRight && the stageBottom && the deskTopRectList.count -- expect: "0 0 100 100 1"
  put freeBytes() = freeBlock() and the memorySize > 0                  -- expect: 1

  the exitLock = TRUE
  the cpuHogTicks = 0
  put the exitLock && the cpuHogTicks && the idleHandlerPeriod && the netThrottleTicks -- expect: "1 0 1 15"
  put the centerStage && the fixStageSize && the switchColorDepth && the preLoadEventAbort -- expect: "1 0 0 0"
  put the soundKeepDevice && the searchCurrentFolder && the romanLingo && the useFastQuads -- expect: "1 1 1 0"
  the traceScript = FALSE
  put the idleLoadMode && the editShortCutsEnabled && the emulateMultibuttonMouse && member(1).purgePriority -- expect: "0 1 0 0"
  quit
  put "not reached"
end

on stopMovie
  put "stopped"                                                         -- expect: "stopped"
end
