/** The named terms of Director MX 2004's Scripting Reference. A name that it lists more than once is here once. */
export const families: Record<string, string> = {
  Language: `BACKSPACE EMPTY ENTER FALSE PI QUOTE RETURN SPACE TAB TRUE VOID INF NAN case char end exit field global
    if item line me next on otherwise property put after before into repeat while with down set word and contains
    mod not or starts ancestor new rawNew nothing param paramCount last handler handlers version loop paragraph
    _global _key _mouse _movie _player _sound _system`,
  "Numbers, text and types": `abort abs atan bitAnd bitNot bitOr bitXor chars charToNum cos date do float floatP
    floatPrecision framesToHMS HMStoFrames ilk integer integerP itemDelimiter length listP log max maxInteger min
    numToChar objectP offset pictureP power random randomSeed result sin sqrt string stringP symbol symbolP tan
    value voidP clearGlobals globals showGlobals showLocals`,
  "Lists, points and rects": `add addAt addProp append count deleteAt deleteOne deleteProp duplicate findPos
    findPosNear getaProp getAt getLast getOne getPos getProp getPropAt inside intersect list map point propList rect
    setaProp setAt setProp sort union color`,
  "Events and messages": `beginSprite endSprite enterFrame exitFrame prepareFrame stepFrame prepareMovie startMovie
    stopMovie idle timeOut keyDown keyUp mouseDown mouseEnter mouseLeave mouseUp mouseUpOutside mouseWithin
    rightMouseDown rightMouseUp getPropertyDescriptionList actorList call callAncestor currentSpriteNum pass script
    sendAllSprites sendSprite stopEvent flushInputEvents keyDownScript keyUpScript mouseDownScript mouseUpScript
    alertHook activateApplication deactivateApplication forget period persistent target timeoutHandler timeoutList`,
  "Playhead and score": `go goLoop goNext goPrevious halt quit delay label marker labelList markerList frame
    frameLabel frameScript frameSound1 frameSound2 frameTempo framePalette frameTransition lastChannel lastFrame
    puppetPalette puppetTempo puppetTransition updateStage updateLock milliseconds`,
  "Mouse and keys": `clickLoc clickOn commandDown controlDown optionDown cursor doubleClick key keyCode keyPressed
    keyboardFocusSprite lastClick lastEvent lastKey lastRoll mouseH mouseV mouseLoc mouseMember rollOver stillDown
    emulateMultibuttonMouse`,
  Sprites: `sprite channel intersects within backColor bgColor blend blendLevel bottom top left right width height
    constrainH constrainV constraint endFrame startFrame flipH flipV foreColor ink loc locH locV locZ
    makeScriptedSprite removeScriptedSprite scripted mapMemberToStage mapStageToMember moveableSprite puppetSprite
    quad rotation skew scriptInstanceList scriptList setScriptList scriptNum spriteNum trails tweened visible`,
  "Members and casts": `member castLib castLibNum castMemberList name number type newMember erase move findEmpty
    importFileInto regPoint centerRegPoint media mediaReady loaded preLoad preLoadMember preLoadMovie preLoadMode
    unLoad unLoadMember unLoadMovie purgePriority scriptType scriptText buttonType buttonStyle hilite shapeType
    filled lineSize lineDirection pattern transitionType chunkSize changeArea size modified linked cancelIdleLoad
    finishIdleLoad idleLoadDone idleLoadMode idleLoadPeriod idleLoadTag idleReadChunkSize preLoadEventAbort
    ramNeeded center cursorSize autoMask hotSpot interval scriptsEnabled`,
  Imaging: `image copyPixels createMask createMatte crop draw fill extractAlpha setAlpha getPixel setPixel
    trimWhiteSpace useAlpha alphaThreshold depth picture palette paletteRef paletteMapping dither useFastQuads
    disableImagingTransformation`,
  Text: `text font fontSize fontStyle alignment charSpacing fixedLineSpace leftIndent rightIndent firstIndent
    topSpacing bottomSpacing lineHeight lineCount pageHeight wordWrap editable autoTab border margin boxType
    boxDropShadow dropShadow scrollTop scrollByLine scrollByPage HTML RTF hyperlink hyperlinkRange hyperlinks
    hyperlinkState hyperlinkClicked useHypertextStyles pointInHyperlink pointToChar pointToItem pointToLine
    pointToParagraph pointToWord charPosToLoc locToCharPos linePosToLocV locVToLinePos mouseChar mouseItem mouseLine
    mouseWord selection selectedText selStart selEnd ref antiAlias antiAliasThreshold kerning kerningThreshold
    tabCount tabs missingFonts substituteFont recordFont originalFont bitmapSizes characterSet inlineImeEnabled`,
  Sound: `sound beep play playNext playFile pause stop rewind queue getPlayList setPlayList breakLoop fadeIn fadeOut
    fadeTo isBusy status volume pan currentTime elapsedTime startTime endTime loopCount loopStartTime loopEndTime
    loopsRemaining duration cuePassed cuePointNames cuePointTimes isPastCuePoint mostRecentCuePoint soundEnabled
    soundLevel multiSound beepOn channelCount sampleCount sampleRate sampleSize preLoadTime soundDevice
    soundDeviceList soundKeepDevice soundMixMedia`,
  Network: `getNetText postNetText preloadNetThing downloadNetThing netDone netError netTextResult netAbort
    netLastModDate netMIME netStatus netPresent netThrottleTicks getLatestNetID getStreamStatus tellStreamStatus
    streamStatus frameReady gotoNetPage gotoNetMovie URLEncode browserName cacheDocVerify cacheSize clearCache
    proxyServer`,
  "Host and machine": `alert runMode path applicationPath applicationName movie environmentPropList platform
    colorDepth productName productVersion externalEvent externalParamCount externalParamName externalParamValue
    EvalScript getPref setPref exitLock time stage stageBottom stageLeft stageRight stageTop deskTopRectList
    drawRect sourceRect activeWindow frontWindow windowList title sizeState xtra xtraList openXlib closeXlib
    interface freeBlock freeBytes memorySize cpuHogTicks idleHandlerPeriod centerStage fixStageSize switchColorDepth
    safePlayer romanLingo searchCurrentFolder searchPathList editShortCutsEnabled trace traceScript traceLoad
    traceLogFile`,
  Files: `openFile closeFile createFile delete fileName error getLength getPosition setPosition readChar readFile
    readLine readToken readWord writeChar writeReturn writeString displayOpen displaySave setFilterMask
    getNthFileNameInFolder getOSDirectory getFinderInfo setFinderInfo setNewLineConversion`,
  Windows: `activateWindow closeWindow deactivateWindow moveWindow openWindow resizeWindow zoomWindow window
    windowPresent windowBehind windowInFront open close maximize minimize restore moveToBack moveToFront
    mergeDisplayTemplate mergeProps displayTemplate dockingEnabled appearanceOptions titlebarOptions resizable`,
  "Score recording": `beginRecording endRecording clearFrame deleteFrame duplicateFrame insertFrame updateFrame`,
  Vectors: `vector cross crossProduct dot dotProduct getNormalized magnitude normalize perpendicularTo x y z`,
  "Menus and speech": `menu installMenu checkMark enabled zoomBox voiceCount voiceGet voiceGetAll voiceGetPitch
    voiceGetRate voiceGetVolume voiceInitialize voicePause voiceResume voiceSet voiceSetPitch voiceSetRate
    voiceSetVolume voiceSpeak voiceState voiceStop voiceWordPos`,
  "The desktop": `appMinimize restart shutDown mci print printFrom copyToClipBoard pasteClipBoardInto systemTrayIcon
    systemTrayTooltip trayIconMouseDoubleClick trayIconMouseDown trayIconRightMouseDown organizationName userName
    serialNumber allowCustomCaching allowGraphicMenu allowSaveLocal allowTransportControl allowVolumeControl
    allowZooming savedLocal`,
  Authoring: `getBehaviorDescription getBehaviorTooltip isOKToAttach runPropertyDialog saveMovie save linkAs
    aboutInfo activeCastLib comments copyrightInfo creationDate modifiedBy modifiedDate debugPlaybackEnabled
    fileFreeSize fileSize fileVersion imageCompression imageQuality score scoreColor scoreSelection thumbNail
    updateMovieEnabled mediaXtraList scriptingXtraList toolXtraList transitionXtraList`,
  "Vector shapes": `addVertex deleteVertex moveVertex moveVertexHandle newCurve closed curve endColor fillColor
    fillCycles fillDirection fillMode fillOffset fillScale gradientType regPointVertex strokeColor strokeWidth
    vertex vertexList backgroundColor`,
  "XML and streamed audio": `doneParsing ignoreWhiteSpace makeList makeSubList parseString parseURL attributeName
    attributeValue child getError getErrorString bitRate bitsPerSample numChannels percentPlayed preLoadBuffer
    soundChannel streamName streamSize URL`,
  Flash: `clearAsObjects clearError findLabel getFlashProperty getFrameLabel goToFrame hitTest hold newObject
    printAsBitmap setCallback setFlashProperty settingsPanel setVariable showProps stageToFlash stream tellTarget
    broadcastProps bufferSize buttonsEnabled bytesStreamed clickMode enableFlashLingo eventPassMode flashRect
    frameCount imageEnabled mouseOverButton obeyScoreRotation pathName playBackMode playing posterFrame quality
    scaleMode sourceFileName streamMode sendXML callFrame flashToStage getVariable actionsEnabled defaultRect
    defaultRectMode fixedRate originH originMode originPoint originV scale static viewH viewPoint viewScale viewV`,
  "Video, DVD and RealMedia": `DVDeventNotification activateAtLoc activateButton chapterCount enableHotSpot
    frameStep getHotSpotRect nudge playFromToTime playerParentalLevel ptToHotSpotID qtRegisterAccessKey
    qtUnRegisterAccessKey QuickTimeVersion realPlayerNativeAudio realPlayerPromptToInstall realPlayerVersion
    returnToTitle rootMenu seek selectAtLoc selectButton selectButtonRelative setTrackEnabled subPictureType swing
    titleMenu angle angleCount aspectRatio audio audioChannelCount audioExtension audioFormat audioSampleRate
    audioStream audioStreamCount buttonCount chapter closedCaptions controller displayRealLogo domain fieldOfView
    folder fullScreen hotSpotEnterCallback hotSpotExitCallback invertMask isVRMovie lastError loopBounds mediaStatus
    motionQuality mouseLevel node nodeEnterCallback nodeExitCallback nodeType password pausedAtStart percentBuffered
    percentStreamed playRate resolution selectedButton startTimeList state staticQuality stopTime stopTimeList
    subPicture subPictureCount tilt titleCount trackCount trackEnabled trackNextKeyTime trackNextSampleTime
    trackPreviousKeyTime trackPreviousSampleTime trackStartTime trackStopTime trackText trackType translation
    triggerCallback video videoFormat videoForWindowsPresent warpMode digitalVideoTimeScale digitalVideoType
    directToStage frameRate mask preLoadRAM timeScale`,
  "3D": `addBackdrop addCamera addChild addModifier addOverlay addToWorld build camera cameraCount clone cloneDeep
    cloneModelFromCastmember cloneMotionFromCastmember deleteCamera deleteGroup deleteLight deleteModel
    deleteModelResource deleteMotion deleteShader deleteTexture extrude3D generateNormals getHardwareInfo
    getRendererServices getWorldTransform group identity insertBackdrop insertOverlay interpolate interpolateTo
    inverse invert isInWorld light loadFile mesh meshDeform model modelResource modelsUnderLoc modelsUnderRay
    modelUnderLoc motion multiply neighbor newCamera newGroup newLight newMesh newModel newModelResource newMotion
    newShader newTexture pointAt preMultiply preRotate preScale preTranslate registerForEvent registerScript
    removeBackdrop removeFromWorld removeModifier removeOverlay resetWorld resolveA resolveB revertToWorldDefaults
    rotate sendEvent setCollisionCallback shader spriteSpaceToWorldSpace texture topCap topRadius transform
    translate unregisterAllEvents update worldSpaceToSpriteSpace active3dRenderer ambient ambientColor
    animationEnabled antiAliasingEnabled antiAliasingSupported attenuation auto autoblend autoCameraPosition
    axisAngle back backdrop bevelDepth bevelType bias blendConstant blendConstantList blendFactor blendFunction
    blendFunctionList blendRange blendSource blendSourceList blendTime bone bonesPlayer bottomCap bottomRadius
    boundary boundingSphere brightness cameraPosition cameraRotation clearAtRender clearValue collision
    collisionData collisionNormal colorBufferDepth colorList colorRange colors colorSteps compressed creaseAngle
    creases currentLoopState debug decayMode density depthBufferDepth diffuse diffuseColor diffuseLightMap direction
    directionalColor directionalPreset displayFace distribution drag emissive emitter endAngle face far flat fog
    front getBoneID glossMap gravity heightVertices highlightPercentage highlightStrength hither immovable
    lengthVertices level lifetime lineColor lineOffset lockTranslation lod maxSpeed minSpeed mode modelA modelB
    modifier modifiers near nearFiltering normalList normals numParticles numSegments orthoHeight overlay parent
    pathStrength playlist pointAtOrientation pointOfContact position positionReset preferred3dRenderer primitives
    projection radius reflectionMap reflectivity region renderer rendererDeviceList renderFormat renderStyle resolve
    resource rootLock rootNode rotationReset sds shaderList shadowPercentage shadowStrength shininess silhouettes
    sizeRange smoothness source specular specularColor specularLightMap spotAngle spotDecay startAngle style
    subdivision suspendUpdates targetFrameRate tension textureCoordinateList textureCoordinates textureLayer
    textureList textureMember textureMode textureModeList textureRenderFormat textureRepeat textureRepeatList
    textureTransform textureTransformList textureType toon transparent tunnelDepth tweenMode useDiffuseWithTexture
    useLineOffset userData useTargetFrameRate vertices visibility widthVertices wind worldPosition worldTransform
    wrapTransform wrapTransformList xAxis yAxis yon zAxis randomVector displayMode resume`,
};

/** The families that exitframe does not set out to play in full, with what happens instead. */
export const leftOut: Record<string, string> = {
  "Menus and speech": "There is no menu bar and no voice. A movie that asks is told so.",
  "The desktop": "A movie cannot reach the computer: no printing, clipboard, tray or shutting down.",
  Authoring: "There is no authoring tool, and no saving of movies.",
  Flash: "See [Flash and video](flash-and-video.md#flash) for the terms that Flash members take.",
  "Video, DVD and RealMedia": "See [Flash and video](flash-and-video.md#video) for the terms that videos take.",
  "3D": "3D members import as placeholders.",
};
