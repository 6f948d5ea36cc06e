import { Random } from "../../runtime/values/index.ts";

/**
 * A program that mixes types freely, but seldom fails. `literal` wraps each literal, so that one seed can also give a
 * program about whose types the compiler knows nothing.
 */
export function randomProgram(seed, literal = (text) => text) {
  const generator = new Random(seed);
  const roll = (sides) => generator.next(sides) - 1;
  const pick = (...choices) => choices[roll(choices.length)];
  const oneOf = (...makers) => pick(...makers)();
  let scope;

  const integer = () =>
    literal(pick("0", "1", "2", "3", "7", "-5", "100", "65536", "1000000000", "2147483647", "TRUE", "FALSE"));
  const variable = (sort) => pick(...scope[sort]);
  const number = (depth) =>
    depth <= 0
      ? oneOf(
          integer,
          integer,
          () => literal(pick("0.5", "2.0", "-3.0", "1.25")),
          ...Array(4).fill(() => variable("numbers")),
        )
      : oneOf(
          () => number(0),
          () => `(${number(depth - 1)} ${pick("+", "-", "*", "+")} ${number(depth - 1)})`,
          () => `(${number(depth - 1)} ${pick("/", "mod")} ${literal(pick("2", "3", "-1", "4.0"))})`,
          () => `-(${number(depth - 1)})`,
          () => `${pick("abs", "float", "integer")}(0 + ${number(depth - 1)})`,
          () => `${pick("max", "min", "bitAnd")}(${number(depth - 1)}, ${number(depth - 1)})`,
          () => `length(${text(depth - 1)})`,
          () => pick("stock.count", "stock[1]", "getLast(stock)", "random(6)"),
          () => (scope.calls ? scope.calls(number(depth - 1)) : integer()),
          () => test(depth - 1),
          () => field(),
          () => (reflects ? reflection() : field()),
          () => pick("crate.count", "gRow[1].weight", "getaProp(crate, #extra)", "spot.locH", "spot[2]"),
          () => pick("duo[1]", "getAt(duo, 1)", "gDuos[1][1]", "(stock * 2)[1]", "(spot - [1, 0.5]).locV"),
        );
  // One unknown text would leave little with a type, so each program has only a few ways to reach things by name.
  const reflections = [
    () => `value("gN")`,
    () => `value("g" & "N + 1")`,
    () => `value("gSpeed" & ${pick(1, 2)})`,
    () => `value(field "level")`,
    () => `value(line 1 of field "level")`,
    () => `value(numToChar(104) & "alf(2.5)")`,
    () => `(the globals).${pick("gN", "gSpeed1")}`,
    () => `gThing[${pick("#pN", '"pN"', "1", 'symbol("p" & "N")', "gKey")}]`,
    () => `getaProp(getAt(value([gThing]), 1), gKey)`,
    () => `sendSprite(1, ${pick("#half", "gMessage", 'symbol("HA" & "LF")', "[#half: 1].getPropAt(1)")}, ${number(0)})`,
    () => `call(${pick("#peek", 'symbol("pe" & "ek")')}, ${pick("gThing", "gOthers")})`,
    () => pick("gLate.pN", "gLate.peek()", "gSpot.locH", "gHeld.locH", "gLateRow.count", "sprite(1).pN"),
  ];
  const changes = [
    () => `do "gN = " & ${pick('"2.5"', "3", '"VOID"')}`,
    () => `do "set" && [#gSpeed1: 1].getPropAt(1) && "=" && ${pick("1.5", "4")}`,
    () => `do "gSpeed" & ${pick(1, 2)} & " = 2.0"`,
    () => `do "${pick("a", "b")} = 1.5"`,
    () => `do line 2 of field "level"`,
    () => `gThing[${pick("gKey", "1", '"pN"')}] = ${number(0)}`,
    () => `setaProp getAt(value([gThing]), 1), gKey, ${number(0)}`,
    () => `setAt getAt(value([${pick("spot", "stock", "duo")}]), 1), 1, ${number(0)}`,
    () => `sprite(1).pN = ${number(0)}`,
    () => `put the globals`,
    () => `gSpeed${pick(1, 2)} = ${number(0)}`,
    () => pick("gLate = gThing", "gLate = 0", "gSpot = spot", "gHeld = sprite(2)", "gLateRow = stock"),
  ];
  const reflects = roll(4) > 0;
  const [someReflections, someChanges] = [reflections, changes].map((all) => [pick(...all), pick(...all)]);
  const reflection = () => oneOf(...someReflections);
  const field = () => pick("crate.weight", "crate[#weight]", "crate.extra", "gCrate.weight", "gCrate.inner.weight");
  const record = () => `[#weight: ${number(0)}, #state: ${pick("#up", "#down")}${pick("", `, #extra: ${number(0)}`)}]`;
  const text = (depth) =>
    depth <= 0
      ? oneOf(
          () => literal(pick('"a b"', '"A B"', '"12"', "EMPTY", '"x,y"')),
          () => variable("texts"),
        )
      : oneOf(
          () => text(0),
          () => `(${any(depth - 1)} ${pick("&", "&&")} ${any(depth - 1)})`,
          () => `(${pick("word", "char", "item")} ${1 + roll(2)} of ${text(depth - 1)})`,
          () => `string(${any(depth - 1)})`,
        );
  const any = (depth) =>
    oneOf(
      () => number(depth),
      () => number(depth),
      () => text(depth),
      () => variable("anything"),
      () => literal(pick("#up", "VOID", "point(1, 2)")),
      () => pick("crate.state", "gCrate.state", "crate[1]", "string(crate)", "spot.duplicate()"),
      () => pick("duo[2]", "duo[random(2)]", "gDuos[1][2]", "duo.duplicate()[2]", "(spot = point(3, 4))"),
    );
  const test = (depth) =>
    oneOf(
      () => `(${number(depth)} ${pick("=", "<>", "<", ">=")} ${number(depth)})`,
      () => `(${variable("numbers")} ${pick("=", "<>")} ${integer()})`,
      () => `(${any(depth)} ${pick("=", "<>", ">")} ${any(depth)})`,
      () => `${pick("voidP", "floatP", "integerP", "stringP")}(${any(depth)})`,
      () => (depth > 0 ? `(${test(depth - 1)} ${pick("and", "or")} ${test(depth - 1)})` : variable("numbers")),
      () => `(not ${number(depth)})`,
    );
  const block = (depth, inLoop) => Array.from({ length: 1 + roll(3) }, () => statement(depth, inLoop)).join("\n");
  const simple = [
    () => `${variable("numbers")} = ${number(roll(3))}`,
    () => ((name) => `${name} = ${name} ${pick("+", "-", "*")} ${number(0)}`)(variable("numbers")),
    () => `${variable("texts")} = char 1 to 20 of ${text(2)}`,
    () => `${variable("anything")} = ${any(1)}`,
    () => `put ${any(0)} ${pick("into word 2 of", "after", "before")} ${variable("texts")}`,
    () => pick(`append stock, ${number(1)}`, `stock[${1 + roll(3)}] = ${number(1)}`),
    () => `put ${any(2)}`,
    () => `put ${any(0)}`,
    () => (reflects ? oneOf(...someChanges) : `put gSpeed1 / 2`),
    () => (reflects ? `put ${reflection()} / 2` : `put "" & ${variable("numbers")}`),
    () => `t = ${any(0)}\nput t\nt = ${pick(record(), "[1, 2.0]", number(1))}\nput t`,
    () => `repeat with k = 1 to 40\n${((name) => `${name} = ${name} + 100000000`)(variable("numbers"))}\nend repeat`,
    () =>
      `repeat with k = 1 to stock.count\nput stock[k]\n${pick("nothing", "stock[k] = 2", "deleteAt stock, 1\nadd stock, 1", "put k")}\nend repeat`,
    () => `put ${pick("1.0 / ", "atan(0.0, ")}(${number(0)} ${pick("*", "/", "mod")} -2)`.replace(/atan.*/, "$&)"),
    () => `put ${pick("duo", "spot", "stock", "crate", "gDuos")}`,
    () => `${field()} = ${number(1)}`,
    () => ((place) => `${place} = ${place} + ${integer()}`)(field()),
    () =>
      pick(
        `crate = ${record()}`,
        `crate.state = ${pick("#up", "#down", "0", '"UP"')}`,
        pick("crate = gCrate.inner", "gRow[1] = crate", "crate = gRow[1]", "crate = crate.duplicate()"),
        pick(`setaProp crate, symbol("extra"), ${number(0)}`, "deleteProp crate, #extra", `crate[1] = ${number(0)}`),
        pick(`spot = spot + ${number(0)}`, `spot.locH = ${number(0)}`, `spot = point(${number(0)}, 2)`),
      ),
    () =>
      oneOf(
        () => `duo = [${number(0)}, ${any(0)}${pick("", "", ", 3")}]`,
        () => pick(`duo[1] = ${number(1)}`, `setAt duo, 2, ${any(0)}`, `duo[random(2)] = ${number(0)}`),
        () => pick("gDuos[1] = duo", "duo = gDuos[1]", `addAt duo, 1, ${number(0)}`),
        () => `spot = spot ${pick("+", "-", "*")} ${pick("spot", `[${number(0)}, 1]`, "point(1, 2)")} / 2`,
        () => `stock = stock ${pick("+", "*")} ${pick("stock", number(0))}`,
        () => `gN = value(string(${number(0)}))`,
      ),
    () =>
      scope.calls ? pick("gThing = gOthers[random(2)]", `gThing.pN = ${number(0)}`, `rest ${number(0)}`) : "nothing",
  ];
  const statement = (depth, inLoop) =>
    depth <= 0 || roll(2) === 0
      ? oneOf(...simple)
      : oneOf(
          () =>
            `if ${test(1)} then\n${block(depth - 1, inLoop)}\n${pick("", `else\n${block(depth - 1, inLoop)}\n`)}end if`,
          () =>
            `repeat with i${depth} = ${pick("1 to 3", "2 down to 1", "1 to 0")}\n${block(depth - 1, true)}\nput i${depth}\nend repeat`,
          () => `repeat with each in [${any(0)}, ${any(0)}]\nput each\n${block(depth - 1, true)}\nend repeat`,
          () =>
            `case ${any(0)} of\n${pick("1, 2", '"a b"', "#up")}:\n${block(depth - 1, inLoop)}\n${pick("", `otherwise\n${block(depth - 1, inLoop)}\n`)}end case`,
          () =>
            `if ${test(0)} then\n${inLoop ? pick("exit repeat", "next repeat") : `return ${scope.result()}`}\nend if`,
        );
  const handler = (head, start, calls, extra = []) => {
    scope = {
      numbers: ["a", "b", "gN", ...extra],
      texts: ["s", "gS"],
      anything: ["v", "gV"],
      calls,
      result: () => number(1),
    };
    const opening = pick("a = 1\nb = 2\ns = EMPTY", "a = 0.5", "b = TRUE\nv = #up", "nothing");
    return `on ${head}\nstock = [${integer()}]\ncrate = [#weight: ${integer()}, #state: #up]\nspot = point(3, 4)\nduo = [${integer()}, "x"]\n${start}\n${opening}\n${Array.from({ length: 6 }, () => statement(0)).join("\n")}\n${block(3, false)}\n${block(2, false)}\nreturn ${number(1)}\nend\n`;
  };
  const setUp = `${pick("gN = 1", "gS = EMPTY", "nothing")}
gKey = #pN
gMessage = #half
gThing = script("Thing").new()
gOthers = [gThing, script("Other").new()]
gCrate = [#weight: ${integer()}, #state: #down, #inner: [#weight: 1, #state: #up]]
gRow = [[#weight: 2, #state: #up]]
gDuos = [[0.5, #up]]`;
  const globals =
    "global gN, gS, gV, gThing, gOthers, gCrate, gRow, gDuos, gKey, gMessage, gSpeed1, gSpeed2, gLate, gLateRow, gSpot, gHeld";
  const waits = pick("nothing", "t = the ticks + 1\nrepeat while the ticks < t\nend repeat");
  return [
    globals,
    `on prepareMovie\n${pick("nothing", "put gN", 'put "" & gS & gSpeed1', "sendSprite 1, #early", "gSpeed2 = 2")}\nend`,
    "on early\nput [gN, gS = EMPTY]\nend",
    "on half n\nreturn n / 2\nend",
    "on show who\nput who.pN\nend",
    handler("startMovie", setUp, (arg) =>
      pick(
        `helper(${arg})`,
        `gThing.step(${arg})`,
        "gThing.pN",
        `call(#step, gThing, ${arg})`,
        `rest(${arg})`,
        "gOthers[2].peek()",
        "gThing.peek()",
      ),
    ),
    handler("helper n", "", undefined, ["n"]),
    `on rest n\n${waits}\nreturn n\nend\n`,
    "on same x\nreturn x\nend\n",
    `-- ${pick("parentScript", "movieScript")}: Thing\nproperty pN\n${globals}`,
    `on new me\n${pick("nothing", "show(me)", "put pN")}\n${pick("pN = 1", "pN = 2.0", "nothing")}\nreturn me\nend`,
    `on peek me\n${pick("nothing", "put ilk(me)")}\nreturn ${pick("pN", "me.pN", "me.twice()", "twice(me)")}\nend`,
    "on twice me\nreturn pN * 2\nend",
    handler("step me, n", "", undefined, ["n", "pN"]),
    "-- behavior: Watcher\nproperty pN",
    `on beginSprite me\n${pick("pN = 1", "pN = 0.5", "put pN\npN = 2", "nothing")}\nend`,
    `on exitFrame me\nif the ticks < 9 then put ${pick("pN", "pN / 2", '"" & pN')}\nend`,
    "-- parentScript: Base\nproperty pSize",
    `on new me, size\npSize = size\n${pick("nothing", "nothing", "put me.pace()")}\nreturn me\nend`,
    `on peek me\nreturn pSize + ${pick("me.pace()", "pace(me)", "1")}\nend`,
    "on pace me\nreturn 1\nend",
    "-- parentScript: Other\nproperty pN, ancestor",
    `on new me\nancestor = script("Base").new(${integer()})\n${pick("pN = 3", "pN = 0.5", "nothing")}\nreturn me\nend`,
    `on pace me\nreturn ${pick("2.5", "ancestor.pace() + 1", "callAncestor(#pace, me) * 3", "ancestor.pSize")}\nend`,
    `on step me${pick("", ", n", ", n, m")}\n${waits}\nreturn ${pick("pN", "7", "1.0")}\nend`,
  ].join("\n");
}
