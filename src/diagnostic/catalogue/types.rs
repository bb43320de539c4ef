//! Values of the wrong type, and streams that do not line up.

catalogue! {
    Static {
        WRONG_TYPE: "`{0}` is {1}, where {2} is needed", "Write {2} here."
            / "`{0}` は{1}ですが、ここには{2}が必要です", "ここには{2}を書いてください。";
        INCOMPARABLE: "{0} cannot be compared with {1}", "Compare values of one type. To test for several, write `x in [a, b]`."
            / "{0}と{1}は比較できません", "同じ型どうしで比較してください。複数の候補は `x in [a, b]` で調べます。";
        NO_ORDER: "{0} is neither less nor greater than another", "Write `weekday(d) in [Mon, Tue, Wed]`, or compare positions: `labelOrdinal(weekday, d) <= 5`."
            / "{0}に大小の順序はありません", "`weekday(d) in [Mon, Tue, Wed]` と書くか、`labelOrdinal(weekday, d) <= 5` のように順番で比べてください。";
        BRANCHES_DIFFER: "one branch is {0} and the other {1}", "Give both branches of `? :` one type."
            / "条件式の一方が{0}、もう一方が{1}です", "`? :` の両方を同じ型にしてください。";
        NOT_A_VALUE_LIST: "this list must hold values, all of one type", "Give at least one item, and do not mix numbers with labels."
            / "このリストには同じ型の値を並べる必要があります", "1 つ以上の要素を書き、数値とラベルを混ぜないでください。";
        MISPLACED: "`{0}` cannot stand here", "`cycle … anchor:` belongs after `labels:` in `segmentBy`."
            / "ここに `{0}` は書けません", "`cycle … anchor:` は `segmentBy` の `labels:` の後に書きます。";
        NOT_WHOLE: "{0} is not a whole number", "Use a whole number, with a smaller unit if need be."
            / "{0} は整数ではありません", "整数にしてください。必要なら、より小さい単位を使います。";
        TOO_SMALL: "{0} is too small here", "Use {1} or more."
            / "{0} はここでは小さすぎます", "{1} 以上にしてください。";
        NUMBER_OUT_OF_RANGE: "a number has grown too large", "Keep numbers well below 9007199254740991."
            / "数値が大きくなりすぎました", "9007199254740991 より十分小さい数に収めてください。";
        NOT_CONSTANT: "`{0}` must be known before evaluation", "Write a date, or a name bound to one."
            / "`{0}` は評価の前に決まる値でなければなりません", "日付か、日付を束縛した名前を書いてください。";
        ZERO_WIDTH: "a width of zero never moves on", "Use a positive width, such as `1d` or `15m`."
            / "幅が 0 では先へ進めません", "`1d` や `15m` のような正の幅にしてください。";
        NO_WINDOW: "`{0}` has no window to pick from", "Put one before it: `|> within(month) |> {0}`. Each selector uses up one `within`. For the first n overall, use `take(n, from: …)`."
            / "`{0}` が点を選ぶための窓がありません", "`|> within(month) |> {0}` のように、前に窓を置いてください。選択子は `within` を 1 つずつ消費します。全体の先頭 n 個なら `take(n, from: …)` です。";
        WINDOWED_INPUT: "`{0}` does not work window by window, and its input is still in windows", "Pick points first with `first`, `last` or `nth`, or move `within` after `{0}`. For plain days, start from `everyDay`."
            / "`{0}` は窓ごとには働きませんが、入力が窓に入ったままです", "先に `first`、`last`、`nth` で点を選ぶか、`within` を `{0}` の後に移してください。単なる日の列は `everyDay` から始めます。";
        NOT_A_STAGE: "`{0}` does not transform a stream, so it cannot follow `|>`", "To keep its points, write `filter(on: {0})`. To test each point, write `filter(d => {0}(d) == …)`. A stage of your own is `name = s => s |> …`."
            / "`{0}` はストリームの変換ではないので、`|>` の後には置けません", "その点だけを残すなら `filter(on: {0})`、点ごとに調べるなら `filter(d => {0}(d) == …)` と書きます。独自の段は `名前 = s => s |> …` で定義します。";
        MISALIGNED: "the two sides lie on different grids ({0} and {1}), so their points would not match", "Work in whole days, and add `at(…)` last. To match timed points by their day, write `filter(t => coincides(days, day, t))`; to make them days, `snapTo(day)`. For a window that crosses midnight, see the page \"overlap\"."
            / "両辺の目盛りが異なる（{0} と {1}）ため、点が一致しません", "日単位で組み立ててから、最後に `at(…)` を付けてください。時刻付きの点を日で照合するには `filter(t => coincides(days, day, t))`、日に直すには `snapTo(day)` を使います。日付をまたぐ時間帯については \"overlap\" のページを参照してください。";
        ZONES_DIFFER: "dates in {0} are read in windows of {1}", "Add `|> rebase(to: \"{1}\")` to carry the same dates over."
            / "{0} の日付を {1} の窓で読もうとしています", "`|> rebase(to: \"{1}\")` を足して、同じ日付のまま移してください。";
        REBASE_NEEDS_DAYS: "`rebase` carries whole days, and its input is not whole days", "Rebase before `at(…)`, or put `snapTo(day)` in front of it."
            / "`rebase` は日単位の点を移しますが、入力が日単位ではありません", "`at(…)` より前で rebase するか、直前に `snapTo(day)` を置いてください。";
    }
    [
        HINT_REBASE: "To match the same dates, carry one side over: `(… |> rebase(to: \"{2}\"))` for the side in {3}." / "同じ日付どうしで照合するには、{3} の側を `(… |> rebase(to: \"{2}\"))` で移してください。";
        HINT_BOTH_TIMED: "For points in the same minute, write `a |> filter(t => coincides(b, chronos grid 1m, t))`. For points inside a window of time, make the window a session and test `isOpen(t)`, as the page \"overlap\" shows." / "同じ分にある点を探すには `a |> filter(t => coincides(b, chronos grid 1m, t))` と書きます。時間帯の中にある点を探すには、\"overlap\" のページのように時間帯をセッションにして `isOpen(t)` で調べます。";
        HINT_TIMED_AXIS: "For a deadline in business hours, call `kairos_date` with `add: {\"businessHours\": n}`. In a definition, put the points on the axis's grid first, as with `snapTo(chronos grid 1m)`; the page \"business-hours\" shows how." / "営業時間で数える期限は、`kairos_date` に `add: {\"businessHours\": n}` を渡して求めます。定義の中では、`snapTo(chronos grid 1m)` などで点を軸と同じグリッドに乗せてください（\"business-hours\" のページを参照）。";
        HINT_TIMES_ALONG_DAYS: "Move the day, and set the time last: `snapTo(day) |> roll(Following, on: bizDay) |> at(T17:00)`. In `kairos_date`, `add` keeps each time: `{\"businessDays\": n}` counts, and `{\"days\": -1, \"businessDays\": 1}` rolls forward." / "先に日を動かし、時刻は最後に付けてください: `snapTo(day) |> roll(Following, on: bizDay) |> at(T17:00)`。`kairos_date` の `add` なら時刻が保たれます。`{\"businessDays\": n}` で営業日を数え、`{\"days\": -1, \"businessDays\": 1}` で休みの日だけ翌営業日に送れます。";
        HINT_NTH: "`nth` counts from 1. For the end of a window use `last`, then `shift(-1, unit: …)` to go further back." / "`nth` は 1 から数えます。窓の末尾は `last` で選び、さらに戻るには `shift(-1, unit: …)` を続けます。";
        HINT_AT: "`at` takes one time of day alone: `at(T09:00)`. Join several with `|`." / "`at` には `at(T09:00)` のように時刻を 1 つだけ渡します。複数の時刻は `|` でつないでください。";
        HINT_TIME_ALONE: "A time alone goes in `at(T09:00)` or `strideBy(1d, from: T09:00)`. Elsewhere give it a date: `2027-01-04T09:00`." / "時刻だけで書けるのは `at(T09:00)` と `strideBy(1d, from: T09:00)` です。ほかでは `2027-01-04T09:00` のように日付を付けてください。";
        HINT_TIME_COMPARISON: "For a time of day use `at(T09:00)`. For a band of hours, define `sessionOpens` and `sessionCloses` and test `isOpen(t)`; where clocks never change, `ordinalIn(hour, day, t) - 1` is the hour." / "時刻の指定には `at(T09:00)` を使います。時間帯は `sessionOpens` と `sessionCloses` を定義して `isOpen(t)` で調べます。夏時間のない地域なら `ordinalIn(hour, day, t) - 1` が「時」です。";
        HINT_EVERY_INSTANT: "`everyInstant` must be followed at once by `|> strideBy(15m, from: 2027-01-01T00:00)`." / "`everyInstant` の直後には `|> strideBy(15m, from: 2027-01-01T00:00)` のような段が必要です。";
        HINT_ONE_VALUE: "Take one at a time, and join the results with `|`: `(s |> nth(1)) | (s |> nth(15))`. To test for any of several, write `x in [1, 15]`." / "1 つずつ書いて、結果を `|` でつないでください（`(s |> nth(1)) | (s |> nth(15))`）。いずれかに当たるかを調べるには `x in [1, 15]` と書きます。";
        HINT_LIST_AS_STREAM: "A list is a stream only if it holds dates. An empty table is `[] covering: 2027..2027`." / "リストがストリームになるのは、日付を並べたときだけです。空の表は `[] covering: 2027..2027` と書きます。";
        HINT_CALL_IT: "Apply it to a point, as in `filter(d => weekday(d) == Fri)` or `monthNo(d) == 3`." / "`filter(d => weekday(d) == Fri)` や `monthNo(d) == 3` のように、点に適用してください。";
        HINT_MEMBERSHIP: "To test a point against a stream or table, write `coincides(holidays, day, d)`, or use `&` and `\\` on the streams." / "点がストリームや表に含まれるかは `coincides(holidays, day, d)` で調べます。ストリームどうしなら `&` や `\\` も使えます。";
        HINT_TRUTH: "Write a whole comparison, on each side of `and` and `or` too: `weekday(d) == Sat or weekday(d) == Sun`, or `weekday(d) in [Sat, Sun]`." / "`and` や `or` の両側にも比較を省略せずに書いてください: `weekday(d) == Sat or weekday(d) == Sun`、または `weekday(d) in [Sat, Sun]`。";
        HINT_AND_OR: "`|` and `&` join streams. Join conditions with `or` and `and`, inside `filter(d => …)`." / "`|` と `&` はストリームをつなぐ記号です。条件は `filter(d => …)` の中で `or` と `and` でつなぎます。";
        HINT_SET_OPERATORS: "Streams combine with `|` (either), `&` (both) and `\\` (the first but not the second), and move with `advance(n, unit: day)`." / "ストリームは `|`（和）、`&`（積）、`\\`（差）で組み合わせ、`advance(n, unit: day)` でずらします。";
        HINT_POINT_ARITHMETIC: "Points have no arithmetic. Move them with `advance(n, unit: day)`, or count days with `epochOrdinal(day, d)`." / "時点は足し引きできません。ずらすには `advance(n, unit: day)`、日数を数えるには `epochOrdinal(day, d)` を使います。";
        HINT_POINT_COMPARISON: "Compare a point with an unquoted date (`d >= 2027-04-01`), or read a number off it with `yearNo`, `monthNo` or `dayNo`." / "時点は引用符のない日付と比べます（`d >= 2027-04-01`）。数値と比べるには `yearNo`、`monthNo`、`dayNo` を使ってください。";
        HINT_WEEKDAY_NUMBER: "Weekdays are labels: Mon, Tue, Wed, Thu, Fri, Sat, Sun. Write `weekday(d) == Fri`." / "曜日は Mon、Tue、Wed、Thu、Fri、Sat、Sun のラベルです。`weekday(d) == Fri` のように書いてください。";
        HINT_WIDTH_AS_COUNT: "Give a plain count: `shift(-3, unit: day)`, `stride(14, from: …)`. Widths are for `strideBy` and `grid`, and are never negative." / "`shift(-3, unit: day)` や `stride(14, from: …)` のように個数だけを書いてください。幅を取るのは `strideBy` と `grid` で、負の幅はありません。";
        HINT_WIDTH_AS_SHIFT: "For a time of day, write `at(T09:00)`. To move points, give a count and a unit: `advance(3, unit: day)`, `shift(2, unit: hour)`." / "時刻を決めるなら `at(T09:00)` と書きます。点を動かすなら、`advance(3, unit: day)`、`shift(2, unit: hour)` のように個数と単位を渡してください。";
        HINT_WINDOWS: "The standard windows are hour, day, week, month, quarter and year, without quotes. Make others with `grid`, `span`, `split` or `segmentBy`." / "標準の窓は hour、day、week、month、quarter、year で、引用符は付けません。ほかの窓は `grid`、`span`、`split`、`segmentBy` で作ります。";
        HINT_STREAMS: "A stream starts from `everyDay`, `monthEnd`, a table of dates or a name bound to a stream. For a weekday, write `everyDay |> filter(d => weekday(d) == Mon)`." / "ストリームは `everyDay`、`monthEnd`、日付の表、ストリームを束縛した名前のどれかから始めます。曜日なら `everyDay |> filter(d => weekday(d) == Mon)` です。";
        HINT_POINTS: "Write a date without quotes, such as `2027-01-04` or `2027-01-04T09:00`, or the lambda's variable." / "`2027-01-04` や `2027-01-04T09:00` のように引用符のない日付か、ラムダの変数を書いてください。";
        HINT_WIDTHS: "A width has a unit: `14d`, `6h`, `15m`, `30s`. To take every nth point, use `stride(n, from: …)`." / "幅には `14d`、`6h`、`15m`、`30s` のように単位を付けます。n 個おきに選ぶなら `stride(n, from: …)` です。";
        HINT_LAMBDA: "Write a lambda, which names the point first: `filter(d => weekday(d) == Fri)`." / "`filter(d => weekday(d) == Fri)` のように、点に名前を付けるラムダで書いてください。";
        HINT_FILTER_ON: "To keep the points that are in a stream, write `filter(on: {0})`." / "あるストリームに含まれる点だけを残すには `filter(on: {0})` と書きます。";
    ]
}
