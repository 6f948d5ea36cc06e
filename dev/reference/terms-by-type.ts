/** The terms that the Reference shows on each type. `the` is `_movie`, `_player` and the other top-level objects. */
export const termsByType: Record<string, string> = {
  CastLib: `fileName findEmpty member name number preLoadMode selection`,
  FileIO: `closeFile createFile delete displayOpen displaySave error fileName getFinderInfo getLength getPosition
    openFile readChar readFile readLine readToken readWord setFilterMask setFinderInfo setNewLineConversion
    setPosition status version writeChar writeReturn writeString`,
  Image: `copyPixels createMask crop depth draw duplicate extractAlpha fill getPixel height image rect setAlpha
    setPixel useAlpha width`,
  List: `add addAt addProp append count deleteAt deleteOne deleteProp findPos findPosNear getLast getOne getPos
    getPropAt max min sort`,
  Member: `addVertex alignment alphaThreshold antiAlias antiAliasThreshold autoMask autoTab backgroundColor
    bitmapSizes bitRate bitsPerSample border boxDropShadow boxType buttonType castLibNum castMemberList center
    changeArea characterSet charPosToLoc chunkSize closed comments copyrightInfo copyToClipBoard creationDate crop
    cuePointNames cuePointTimes cursorSize curve deleteVertex depth dither dropShadow duplicate duration endColor
    erase fileName fillColor fillCycles fillDirection filled fillMode fillOffset fillScale font fontSize fontStyle
    getErrorString gradientType height hilite hotSpot HTML imageCompression imageQuality importFileInto interval
    kerning kerningThreshold lineCount lineDirection lineHeight linePosToLocV lineSize linkAs linked loaded
    locToCharPos locVToLinePos loop margin media mediaReady missingFonts modified modifiedBy modifiedDate move
    moveVertex moveVertexHandle name newCurve number numChannels originalFont pageHeight palette pasteClipBoardInto
    pattern percentPlayed picture preLoad preLoadBuffer preLoadTime purgePriority rect regPoint regPointVertex RTF
    sampleSize scriptsEnabled scriptText scrollByLine scrollByPage scrollTop selectedText selection shapeType size
    sound soundChannel streamName streamSize strokeColor strokeWidth substituteFont tabs text thumbNail
    transitionType trimWhiteSpace type unLoad URL useAlpha useHypertextStyles vertex vertexList volume width
    wordWrap`,
  SoundChannel: `breakLoop channelCount elapsedTime endTime fadeIn fadeOut fadeTo getPlayList isBusy loopCount
    loopEndTime loopsRemaining loopStartTime member pan pause play playFile playNext queue rewind sampleCount
    sampleRate setPlayList startTime status stop volume`,
  Sprite: `antiAlias backColor blend blendLevel bottom constraint currentTime cursor editable endFrame flipH flipV
    foreColor height ink isPastCuePoint left locH locV locZ member mostRecentCuePoint moveableSprite name
    pointInHyperlink pointToChar pointToItem pointToLine pointToParagraph pointToWord print quad rect right rotation
    scoreColor scriptInstanceList scriptList setScriptList skew spriteNum startFrame top trails tweened type visible
    volume width`,
  SpriteChannel: `makeScriptedSprite name number removeScriptedSprite scripted sprite`,
  TextRange: `bottomSpacing charSpacing firstIndent fixedLineSpace hyperlink hyperlinkRange hyperlinks
    hyperlinkState leftIndent paragraph ref rightIndent tabCount topSpacing`,
  Timeout: `forget name new period persistent target time timeoutHandler`,
  Window: `appearanceOptions bgColor close dockingEnabled drawRect fileName forget image maximize mergeProps
    minimize moveToBack moveToFront movie name open picture rect resizable restore sizeState sourceRect
    systemTrayIcon systemTrayTooltip title titlebarOptions type visible windowBehind windowInFront`,
  XmlNode: `attributeName attributeValue child makeSubList name`,
  XmlParser: `doneParsing getError ignoreWhiteSpace makeList parseString parseURL`,
  the: `aboutInfo activeCastLib activeWindow actorList alert alertHook allowCustomCaching allowGraphicMenu
    allowSaveLocal allowTransportControl allowVolumeControl allowZooming applicationName applicationPath appMinimize
    beep beepOn beginRecording buttonStyle cancelIdleLoad castLib centerStage channel clearFrame clearGlobals
    clickLoc clickOn colorDepth commandDown constrainH constrainV controlDown copyrightInfo currentSpriteNum cursor
    date debugPlaybackEnabled delay deleteFrame deskTopRectList disableImagingTransformation displayTemplate
    doubleClick duplicateFrame editShortCutsEnabled emulateMultibuttonMouse endRecording environmentPropList
    exitLock externalParamCount externalParamName externalParamValue fileFreeSize fileSize fileVersion
    finishIdleLoad fixStageSize flushInputEvents frame frameLabel framePalette frameReady frameScript frameSound1
    frameSound2 frameTempo frameTransition frontWindow getPref go goLoop goNext goPrevious halt idleHandlerPeriod
    idleLoadDone idleLoadMode idleLoadPeriod idleLoadTag idleReadChunkSize imageCompression imageQuality
    inlineImeEnabled insertFrame key keyboardFocusSprite keyCode keyPressed label lastChannel lastClick lastEvent
    lastFrame lastKey lastRoll marker markerList mediaXtraList member mergeDisplayTemplate milliseconds mouseChar
    mouseDown mouseH mouseItem mouseLine mouseLoc mouseMember mouseUp mouseV mouseWord name netPresent
    netThrottleTicks newMember open optionDown organizationName paletteMapping path preLoad preLoadEventAbort
    preLoadMember preLoadMovie printFrom productName productVersion puppetPalette puppetSprite puppetTempo
    puppetTransition quit ramNeeded restart rightMouseDown rightMouseUp rollOver safePlayer saveMovie score
    scoreSelection script scriptingXtraList searchCurrentFolder searchPathList sendAllSprites sendSprite
    serialNumber setPref showGlobals shutDown sound soundDevice soundDeviceList soundEnabled soundKeepDevice
    soundLevel sprite stage stillDown stopEvent switchColorDepth time timeoutList toolXtraList traceLoad
    traceLogFile traceScript transitionXtraList unLoad unLoadMember unLoadMovie updateFrame updateLock updateStage
    useFastQuads userName window windowList windowPresent xtra xtraList`,
};
