/**
 * Answers to each exercise of each lesson. An answer is a script's name, and pairs of what to replace and what replaces
 * it. Lines are parted by " ; " to keep each answer short.
 */
const lines = (text) => (typeof text === "string" ? text.replaceAll(" ; ", "\n") : text);
const answer = (script, ...pairs) => [script, ...pairs.map(lines)];

const outside = (body) => answer("light", /(on mouseUpOutside me\n).*/, `$1 ${body}`);
const OFF = 'put "off" into word 2 of pName';
const SHOW = "sprite(me.spriteNum).member = member(pName)";

const delay = (formula) => answer("play", "+ 500", `+ (${formula})`);
const N = "gPattern.count";
const keptDelay = (update) =>
  answer(
    "play",
    "global gPattern",
    "global gPattern, gDelay",
    "pNextToShow = 1",
    `pNextToShow = 1 ; ${update}`,
    "+ 500",
    "+ gDelay",
  );

const pick = (code) => answer("play", "add gPattern, random(3)", code);
const LAST = "getLast(gPattern)";
const opening = (code) => pick(`if ${N} = 0 then ; add gPattern, random(3) ; else ; ${code} ; end if`);

/** `begin` runs in each round's beginSprite, and `forgive` at a wrong click for which `when` holds. */
const chance = (begin, when, forgive, declared = "global gUsed") =>
  answer(
    "repeat",
    "property pNextToClick",
    `property pNextToClick ; ${declared}`,
    "pNextToClick = 1",
    `pNextToClick = 1 ; ${begin}`,
    "if light <> gPattern[pNextToClick] then",
    `if light <> gPattern[pNextToClick] and (${when}) then ; ${forgive} ; else if light <> gPattern[pNextToClick] then`,
  );
const fresh = (value) => `if ${N} = 1 then gUsed = ${value}`;

const SHOWN = "sprite(9).visible = TRUE";
const fourth = (code) => pick(`${SHOWN} ; ${code}`);
const fromList = (lights) => `lights = [${lights}] ; add gPattern, lights[random(lights.count)]`;

const misses = (count, { start = ", #misses: 0", at = 'puppetSound "miss sound"', show = "pTally[#misses]" } = {}) =>
  answer(
    "table",
    "pTally = [#turns: 0, #pairs: 0]\n  pHideAt",
    `pTally = [#turns: 0, #pairs: 0${start}] ; pHideAt`,
    at,
    `${at} ; ${count}`,
    ' into field "tally"',
    ` & "   Misses:" && ${show} into field "tally"`,
  );
const MISS = "pTally[#misses] = pTally[#misses] + 1";

const card = (
  count,
  { start = "pSeen = 0", declared = "property pSeen", result = "return pSeen", name = "timesSeen" } = {},
) =>
  answer(
    "card",
    "on new me",
    `${declared} ; on ${name} me ; ${result} ; end ; on new me`,
    "pFace = face",
    `pFace = face ; ${start}`,
    "pState = state",
    `${count} ; pState = state`,
  );
const SEEN = "if state = #up then pSeen = pSeen + 1";

const PRESS = "isPressed and not wasPressed";
const serve = (before, test) => answer("ball", "repeat while TRUE", `${before} ; repeat while TRUE`, PRESS, test);
const timed = (before, test) => serve(before, `${PRESS} or ${test}`);
const NOW = "the milliseconds";

const each = (values, make) => values.map((value) => make(value));
const tally = (layout, counted = MISS) => [
  ...misses(counted).slice(0, -2),
  /put "Pairs:".*/,
  `put ${layout.replace("#", '" & pTally[#misses] & "')} into field "tally"`,
];
const weighted = (weights) =>
  fourth(fromList([1, 2, 3, 9].flatMap((light, at) => Array(weights[at]).fill(light)).join(", ")));

/** Families of answers, each made from one rule: right ones that differ, and wrong ones that come close. */
export const generatedAnswers = {
  "Exercise: speed up": {
    right: each([11, 37, 150], (step) => delay(`max(101, 480 - ${step} * ${N})`)),
    wrong: [
      ...each([1, 2, 3], (lights) => delay(`max(100, 500 - 25 * ${N} * (pNextToShow <= ${lights}))`)),
      ...each([2, 7, 15], (light) => delay(`max(100, 500 - 25 * ${N}) / (1 + 9 * (pNextToShow = ${light}))`)),
    ],
  },
  "Exercise: no light twice": {
    right: each([2, 6], (odds) => opening(`add gPattern, ((${LAST} + (random(${odds}) > ${odds / 2})) mod 3) + 1`)),
    wrong: each([3, 10, 30], (odds) =>
      opening(`add gPattern, ((${LAST} + random(2) * (random(${odds}) > 1) - 1) mod 3) + 1`),
    ),
  },
  "Exercise: a second chance": {
    right: each([1, 5, -3], (from) => chance(fresh(from), `gUsed = ${from}`, "gUsed = gUsed + 1")),
    wrong: [
      ...each([2, 3, 4], (misses) => chance(fresh(0), `gUsed < ${misses}`, "gUsed = gUsed + 1")),
      ...each([1, 2, 3], (round) => chance(fresh(0), `not gUsed and ${N} <> ${round}`, "gUsed = 1")),
    ],
  },
  "Exercise: a fourth light": {
    right: each([3, 5], (weight) => weighted(Array(4).fill(weight))),
    wrong: [
      ...each([0, 1, 2, 3], (light) => weighted([4, 4, 4, 4].with(light, 3))),
      weighted([4, 4, 4, 5]),
      ...each(["1, 2, 3, 9", "9, 1, 9, 2, 3, 3, 2, 1"], (cycle) =>
        fourth(`lights = [${cycle}] ; add gPattern, lights[(${N} mod lights.count) + 1]`),
      ),
    ],
  },
  "Exercise: count the misses": {
    right: ["", ", Pairs: 0", ".", " | Turns: 1", ")"].flatMap((after) =>
      each(["Misses: ", "(misses:", "Turns: 3, Misses:  "], (before) => tally(`"${before}#${after}"`)),
    ),
    wrong: each(['"Misses: #0"', '"Misses: 1#"', '"Pairs: #"', '"Misses: -, Pairs: #"', '"# Misses: 0"'], tally),
  },
  "Exercise: serve by itself": {
    right: each([2950, 3000, 3100], (wait) => timed(`due = ${NOW} + ${wait}`, `${NOW} >= due`)),
    wrong: each([300, 1500, 2500, 3500, 4000, 30000], (wait) => timed(`due = ${NOW} + ${wait}`, `${NOW} >= due`)),
  },
};

export const answers = {
  "simon-lingo": {
    "A slip to mend": {
      right: [
        outside('me.turn("off")'),
        outside('turn me, "off"'),
        outside('turn(me, "off")'),
        outside('me.turn("OFF")'),
        outside('call(#turn, me, "off")'),
        outside('sendSprite(me.spriteNum, #turn, "off")'),
        outside(`${OFF} ; ${SHOW}`),
        outside(`pName = word 1 of pName && "off" ; ${SHOW}`),
        outside('state = "off" ; me.turn(state)'),
        outside('if word 2 of pName = "on" then me.turn("off")'),
        outside('me.turn("on") ; me.turn("off")'),
        outside('me.turn("off") ; puppetSound 0'),
      ],
      wrong: [
        outside('me.turn("on")'),
        outside("nothing"),
        outside('-- me.turn("off")'),
        outside("me.mouseUp()"),
        outside(OFF),
        outside('sprite(me.spriteNum).member = member(word 1 of pName && "off")'),
        outside('me.turn("of")'),
        outside('if me.spriteNum = 2 then me.turn("off")'),
        outside('pName = "lightB off" ; me.turn("off")'),
        outside('me.turn("off") ; sendSprite(0, #clickSprite, me.spriteNum)'),
        outside('me.turn("off") ; sprite(me.spriteNum).visible = FALSE'),
        answer("light", /me.turn\("on"\)([\s\S]*mouseUpOutside me\n).*/, "nothing$1"),
      ],
    },
    "Exercise: speed up": {
      right: [
        delay(`max(100, 500 - 25 * ${N})`),
        delay(`max(120, 550 - 50 * ${N})`),
        delay(`max(100, 500 - 10 * ${N})`),
        delay(`max(500 - 30 * ${N}, 100)`),
        delay(`100 + 400 / ${N}`),
        delay(`max(100, 500 / ${N})`),
        delay(`100 + 400 * power(0.9, ${N})`),
        delay(`500 - 40 * min(${N}, 10)`),
        delay(`150 + 350 / sqrt(float(${N}))`),
        delay(`[500, 400, 300, 200][min(${N}, 4)]`),
        delay(`max(100, 900 - 200 * ${N})`),
        keptDelay(`if ${N} = 1 then gDelay = 520 ; gDelay = max(100, gDelay - 20)`),
      ],
      wrong: [
        delay(`500 - 30 * ${N}`),
        delay(`500 - 10 * ${N}`),
        delay("500"),
        delay("200"),
        delay(`500 / ${N}`),
        delay(`max(80, 500 - 50 * ${N})`),
        delay(`min(100, 500 - 50 * ${N})`),
        delay(`500 + 30 * ${N}`),
        delay(`100 + abs(400 - 50 * ${N})`),
        delay("max(100, 500 - 50 * pNextToShow)"),
        delay(`max(100, 500 - ${N})`),
        keptDelay("if voidP(gDelay) then gDelay = 520 ; gDelay = max(100, gDelay - 20)"),
      ],
    },
    "Exercise: no light twice": {
      right: [
        pick(`n = random(3) ; repeat while n = ${LAST} ; n = random(3) ; end repeat ; add gPattern, n`),
        pick(`repeat while TRUE ; n = random(3) ; if n <> ${LAST} then exit repeat ; end repeat ; gPattern.add(n)`),
        pick(`lights = [1, 2, 3] ; lights.deleteOne(${LAST}) ; add gPattern, lights[random(lights.count)]`),
        pick(
          `lights = [1, 2, 3, 9] ; ${SHOWN} ; lights.deleteOne(${LAST}) ; add gPattern, lights[random(lights.count)]`,
        ),
        pick(`n = random(3) ; if n = ${LAST} then n = (n mod 3) + 1 ; add gPattern, n`),
        pick(
          `lights = [] ; repeat with n = 1 to 3 ; if n <> ${LAST} then lights.add(n) ; end repeat ; add gPattern, lights[random(lights.count)]`,
        ),
        opening(`add gPattern, ((${LAST} + random(2) - 1) mod 3) + 1`),
        opening(`n = random(2) ; if n >= ${LAST} then n = n + 1 ; add gPattern, n`),
        opening(`add gPattern, [[2, 3], [1, 3], [1, 2]][${LAST}][random(2)]`),
        opening(`n = ${LAST} ; repeat while n = gPattern[${N}] ; n = random(3) ; end repeat ; append gPattern, n`),
        opening(`n = ${LAST} + random(2) ; if n > 3 then n = n - 3 ; add gPattern, n`),
        opening(
          `add gPattern, random(3) ; repeat while gPattern[${N}] = gPattern[${N} - 1] ; gPattern[${N}] = random(3) ; end repeat`,
        ),
      ],
      wrong: [
        pick("gPattern.add(random(3))"),
        pick(`add gPattern, (${N} mod 3) + 1`),
        pick(`add gPattern, (${N} mod 2) + 1`),
        pick(`add gPattern, [1, 2, 3, 1, 3, 2][(${N} mod 6) + 1]`),
        pick(`n = random(3) ; if n = ${LAST} then n = random(3) ; add gPattern, n`),
        pick(`n = random(3) ; if n <> ${LAST} then add gPattern, n`),
        pick(`n = random(3) ; if n = ${LAST} then n = n + 1 ; add gPattern, n`),
        pick(`n = random(3) ; if n = ${LAST} then n = 1 ; add gPattern, n`),
        pick(`n = random(2) ; repeat while n = ${LAST} ; n = random(2) ; end repeat ; add gPattern, n`),
        opening("n = random(3) ; repeat while n = gPattern[1] ; n = random(3) ; end repeat ; add gPattern, n"),
        pick(`n = random(3) ; repeat while n = ${LAST} and ${N} < 12 ; n = random(3) ; end repeat ; add gPattern, n`),
        pick(`n = random(3) ; repeat while n = gPattern[${N}] ; n = random(3) ; end repeat ; add gPattern, n`),
      ],
    },
    "Exercise: a second chance": {
      right: [
        chance(fresh("FALSE"), "not gUsed", "gUsed = TRUE"),
        chance(fresh("0"), "gUsed = 0", "gUsed = 1"),
        chance(fresh("0"), "gUsed < 1", "gUsed = gUsed + 1"),
        chance(fresh("2"), "gUsed > 1", "gUsed = gUsed - 1"),
        chance(fresh("#no"), "gUsed = #no", "gUsed = #yes"),
        chance(fresh("VOID"), "voidP(gUsed)", "gUsed = light"),
        chance(fresh("[]"), "gUsed.count = 0", "gUsed.add(light)"),
        chance(fresh("FALSE"), "not gUsed", "gUsed = TRUE ; pNextToClick = 1"),
        chance(fresh("FALSE"), "not gUsed", 'gUsed = TRUE ; puppetSound "miss sound"'),
        chance(fresh("FALSE"), "not gUsed", 'gUsed = TRUE ; member("round").text = "Try again"'),
        chance(`if ${N} < 2 then gUsed = FALSE`, "gUsed = FALSE", "gUsed = TRUE ; exit"),
        answer(
          "repeat",
          "global gPattern",
          "global gPattern, gUsed",
          'member("score")',
          'gUsed = not gUsed ; if gUsed then exit ; member("score")',
        ),
      ],
      wrong: [
        chance("nothing", `${N} = 1`, "nothing"),
        chance(fresh("FALSE"), `not gUsed and ${N} = 1`, "gUsed = TRUE"),
        chance(fresh("FALSE"), `not gUsed and ${N} > 1`, "gUsed = TRUE"),
        chance("nothing", "TRUE", "nothing"),
        chance("nothing", "FALSE", "nothing"),
        chance("nothing", "not gUsed", "gUsed = TRUE"),
        chance("gUsed = FALSE", "not gUsed", "gUsed = TRUE"),
        chance("nothing", "not pUsed", "pUsed = TRUE", "property pUsed"),
        chance(fresh("0"), "gUsed < 2", "gUsed = gUsed + 1"),
        chance(fresh("FALSE"), "not gUsed", 'gUsed = TRUE ; go to frame "play"'),
        chance(fresh("FALSE"), "not gUsed", "gUsed = TRUE ; pNextToClick = pNextToClick + 1"),
        chance(fresh("FALSE"), "not gUsed and pNextToClick = 1", "gUsed = TRUE"),
      ],
    },
    "Exercise: a fourth light": {
      right: [
        fourth(fromList("1, 2, 3, 9")),
        fourth(fromList("9, 3, 2, 1")),
        fourth(fromList("1, 1, 2, 2, 3, 3, 9, 9")),
        fourth("add gPattern, [1, 2, 3, 9][random(4)]"),
        fourth("add gPattern, getAt([1, 2, 3, 9], random(4))"),
        fourth("n = random(4) ; if n = 4 then n = 9 ; add gPattern, n"),
        fourth("n = random(4) - 1 ; if n = 0 then n = 9 ; add gPattern, n"),
        fourth('add gPattern, integer(char random(4) of "1239")'),
        fourth("if random(4) = 1 then ; add gPattern, 9 ; else ; add gPattern, random(3) ; end if"),
        fourth(`lights = [1, 2, 3, 9] ; lights.deleteOne(${LAST}) ; add gPattern, lights[random(lights.count)]`),
        pick(`set the visible of sprite 9 to 1 ; ${fromList("1, 2, 3, 9")}`),
        pick(`if ${N} = 0 then ${SHOWN} ; ${fromList("1, 2, 3, 9")}`),
      ],
      wrong: [
        fourth("add gPattern, random(3)"),
        fourth("add gPattern, random(4)"),
        fourth("add gPattern, random(9)"),
        fourth("add gPattern, 9"),
        fourth(fromList("1, 2, 9")),
        fourth(fromList("1, 2, 3, 9, 9")),
        fourth(fromList("1, 2, 3, 8")),
        fourth("add gPattern, [1, 2, 3, 9][random(3)]"),
        fourth("if random(10) = 1 then ; add gPattern, 9 ; else ; add gPattern, random(3) ; end if"),
        fourth("add gPattern, random(3) ; add gPattern, 9"),
        pick(fromList("1, 2, 3, 9")),
        pick(`sprite(4).visible = TRUE ; ${fromList("1, 2, 3, 9")}`),
      ],
    },
  },
  pairs: {
    "Exercise: count the misses": {
      right: [
        misses(MISS),
        misses("pTally.misses = pTally.misses + 1", { show: "pTally.misses" }),
        misses("setProp pTally, #misses, getProp(pTally, #misses) + 1"),
        misses("pTally.setaProp(#misses, pTally.getaProp(#misses) + 1)"),
        misses("pTally[3] = pTally[3] + 1", { show: "pTally[3]" }),
        misses("pTally[#misses] = pTally[#turns] - pTally[#pairs]"),
        misses("set the misses of pTally to the misses of pTally + 1"),
        misses("n = pTally[#misses] ; pTally[#misses] = n + 1"),
        misses(MISS, { at: "pHideAt = the milliseconds + 900" }),
        misses(MISS, { show: "string(pTally[#misses])" }),
        misses(MISS, { start: ", #Misses: 0" }),
        misses(`if not pTurned[1].matches(pTurned[2]) then ${MISS}`, { at: "on judge me" }),
      ],
      wrong: [
        misses("nothing"),
        misses(MISS, { start: "" }),
        misses(MISS, { start: ", #misses: 1" }),
        misses(MISS, { start: ", #missed: 0" }),
        misses("pTally[#misses] = 1"),
        misses("pTally[#misses] = pTally[#misses] + 2"),
        misses("pTally[#misses] = pTally[#turns]"),
        misses(MISS, { at: "on judge me" }),
        misses(MISS, { at: 'puppetSound "match sound"' }),
        misses(MISS, { at: "on hideTurned me" }),
        misses(MISS, { show: "pTally[#turns]" }),
        misses(`${MISS} ; pTally[#turns] = 0`),
      ],
    },
    "Exercise: a card that remembers": {
      right: [
        card(SEEN),
        card("if state = #up then me.pSeen = me.pSeen + 1"),
        card("pSeen = pSeen + (state = #up)"),
        card("case state of ; #up: pSeen = pSeen + 1 ; end case"),
        card("if pState = #down and state <> #down then pSeen = pSeen + 1"),
        card("if state <> #down and state <> #matched then set pSeen to pSeen + 1"),
        card("if state = #up then pSeen.add(the milliseconds)", { start: "pSeen = []", result: "return pSeen.count" }),
        card("pSeen[state] = pSeen[state] + 1", {
          start: "pSeen = [#up: 0, #down: 0, #matched: 0]",
          result: "return pSeen[#up]",
        }),
        card(SEEN, { start: "nothing", result: "return pSeen + 0" }),
        card(SEEN, { start: "pSeen = 1", result: "return pSeen - 1" }),
        card(SEEN, { result: "return the pSeen of me" }),
        card(SEEN, { name: "TimesSeen" }),
      ],
      wrong: [
        card("nothing"),
        card("pSeen = pSeen + 1"),
        card("if state <> #down then pSeen = pSeen + 1"),
        card("if state = #down then pSeen = pSeen + 1", { start: "pSeen = -1" }),
        card("if pState = #up then pSeen = pSeen + 1"),
        card("if state = #up then pSeen = 1"),
        card(SEEN, { declared: "global pSeen" }),
        card(SEEN, { start: "nothing" }),
        card(SEEN, { start: "pSeen = 1" }),
        card(SEEN, { result: "put pSeen" }),
        card(SEEN, { name: "seenTimes" }),
        card(`${SEEN} ; if state = #down then pSeen = 0`),
      ],
    },
  },
  bricks: {
    "Exercise: serve by itself": {
      right: [
        timed(`set began to ${NOW}`, `${NOW} - began >= 3000`),
        timed(`due = ${NOW} + 3000`, `${NOW} > due`),
        timed(`due = ${NOW} + 3 * 1000`, `due <= ${NOW}`),
        timed(`began = ${NOW}`, `(${NOW} - began) / 1000 = 3`),
        timed("startTimer", "the timer >= 180"),
        timed("startTimer", "the timer > 3 * 60"),
        timed("due = the ticks + 180", "the ticks >= due"),
        timed("began = the ticks", "(the ticks - began) / 60.0 > 3"),
        serve(`due = ${NOW} + 3000`, `${NOW} >= due then exit repeat ; if ${PRESS}`),
        answer("ball", "repeat while TRUE", `due = ${NOW} + 3000 ; repeat while ${NOW} < due`),
        answer("ball", "repeat while TRUE", "startTimer ; repeat while the timer < 180"),
        answer("ball", "repeat while TRUE", "repeat with turn = 1 to 180"),
      ],
      wrong: [
        timed("nothing", "FALSE"),
        timed("nothing", "TRUE"),
        timed("nothing", `${NOW} > 3000`),
        timed("nothing", "the timer > 180"),
        timed(`due = ${NOW} + 3`, `${NOW} > due`),
        timed(`due = ${NOW} + 2000`, `${NOW} > due`),
        timed("due = the ticks + 3000", "the ticks > due"),
        timed(`global gDue ; if voidP(gDue) then gDue = ${NOW} + 3000`, `${NOW} > gDue`),
        serve(`due = ${NOW} + 3000`, `${NOW} > due`),
        serve(`due = ${NOW} + 3000`, `the mouseDown or ${NOW} > due`),
        serve(`due = ${NOW} + 3000`, `(${PRESS}) and ${NOW} > due`),
        serve(`due = ${NOW} + 3000 ; repeat while ${NOW} < due ; end repeat`, "TRUE"),
      ],
    },
  },
};
