//! Mistakes that only the points themselves show.

catalogue! {
    Static {
        OFF_AXIS: "{0} is not on the axis, so steps along it cannot be counted", "Move points onto it first: `|> roll(Preceding, on: bizDay) |> shift(…, unit: bizDay)`. Or start from the axis: `bizDay |> within(month) |> last`."
            / "{0} は軸の上にないため、そこから歩数を数えられません", "`|> roll(Preceding, on: bizDay) |> shift(…, unit: bizDay)` のように先に軸へ寄せるか、`bizDay |> within(month) |> last` のように軸から始めてください。";
        SHIFT_STRAYS: "`shift` takes {0} to {1}, where the calendar gives {2}", "Write `advance`, which moves by days, weeks, months, quarters or years, and keeps the date and the clock. `shift` keeps the time elapsed since the window's start; if that is meant, add `keep: offset`."
            / "`shift` は {0} を {1} へ動かしますが、暦どおりなら {2} です", "日・週・月・四半期・年の単位で日付と時刻を保つ `advance` を使ってください。`shift` が保つのは窓の先頭からの経過時間です。それが意図どおりなら `keep: offset` を付けます。";
        UNITS_STRADDLE: "the window from {0} starts inside a unit, so `ordinalIn` has no one first unit to count from", "Count in a window that is made of whole units. For the second Tuesday, write `filter(d => weekday(d) == Tue) |> within(month) |> nth(2)`."
            / "{0} からの窓は単位の途中で始まるため、`ordinalIn` がどこから数えるかが一つに決まりません", "単位がちょうど収まる窓の中で数えてください。第 2 火曜日なら `filter(d => weekday(d) == Tue) |> within(month) |> nth(2)` と書きます。";
        OUTSIDE_WINDOWS: "{0} lies in none of the windows", "Use a later point, cut the stream with `since(…)`, or give `segmentBy` an earlier marker."
            / "{0} はどの窓にも入っていません", "窓の中の時点を使う、`since(…)` で範囲を絞る、`segmentBy` に早いマーカーを足す、のどれかを行ってください。";
        NOT_IN_TABLE: "{0} is not in the table, so it has no label", "Filter the table's own points, or test `coincides(table, day, d) and …` first."
            / "{0} は表にないため、ラベルがありません", "表そのものの点を filter するか、先に `coincides(表, day, d) and …` で確かめてください。";
        LABEL_UNLISTED: "a value is not among the declared labels", "Pass `labelOrdinal` a label that its first argument lists."
            / "宣言されたラベルにない値です", "`labelOrdinal` には、第 1 引数が宣言しているラベルを渡してください。";
        UNCOVERED_VALUE: "this value needs data that its table does not cover", "Use a point inside the table's `covering:`."
            / "この値を求めるには、表が扱っていない期間のデータが必要です", "表の `covering:` の中の時点を使ってください。";
        INDEX_OUT_OF_RANGE: "there is no item {0} in a list of {1}", "Indices are whole numbers that count from 0."
            / "要素が {1} 個のリストに、添字 {0} の要素はありません", "添字は 0 から数える整数です。";
        DIVISION_BY_ZERO: "division by zero", "The right side of `/`, `div` and `mod` must not be 0."
            / "0 で割っています", "`/`、`div`、`mod` の右辺は 0 以外にしてください。";
        DATE_SKIPPED: "the date {0} never occurred in that zone", "Leave it out: the zone moved across the date line that day."
            / "そのタイムゾーンに {0} という日はありません", "日付変更線をまたぐ変更で飛ばされた日です。対象から除いてください。";
        BAD_SIZE: "window {1} would have the size {0}", "A size must be a whole number from 1 up, for every window."
            / "窓 {1} の大きさが {0} になります", "どの窓でも、大きさは 1 以上の整数でなければなりません。";
        SPLIT_SUM: "the widths add up to {0}, but the window from {2} has {1} units", "Make them add up in every window. The rule is given the window's number, and may branch on it."
            / "幅の合計は {0} ですが、{2} からの窓には単位が {1} 個あります", "どの窓でも合計が一致するようにしてください。規則には窓の番号が渡されるので、それで場合分けできます。";
        SPLIT_MISALIGNED: "the window from {0} to {1} does not start and end with a unit of `by:`", "Split by a unit that nests in it: a year by months, an ISO year by ISO weeks."
            / "{0} から {1} の窓の両端が、`by:` の単位の境界と一致しません", "年なら月、ISO 年なら ISO 週のように、ちょうど収まる単位で分割してください。";
        FRAME_OFF_TICK: "the window from {0} does not start on a tick of the elapsed-time unit", "This zone's offset has moved by part of the unit. For wall-clock times use `at(…)` or `isOpen`."
            / "{0} からの窓の始まりが、経過時間の単位の目盛りと一致しません", "このタイムゾーンのオフセットは単位の端数だけ変わっています。壁時計の時刻には `at(…)` か `isOpen` を使ってください。";
        NO_MARKERS: "`segmentBy` has no markers", "Give it a stream with at least one point."
            / "`segmentBy` のマーカーが 1 つもありません", "点を 1 つ以上持つストリームを渡してください。";
        MARKERS_IN_DOUBT: "labels need every marker, and the markers' coverage has a gap", "Bind the markers to a name, and state their range with `covering:`."
            / "ラベルを付けるには全マーカーが必要ですが、マーカーの被覆に抜けがあります", "マーカーに名前を付け、`covering:` でその期間を主張してください。";
        POINT_BEFORE_MARKERS: "{0} comes before the first marker, which `edges: error` forbids", "Add an earlier marker, or choose `edges: drop` or `edges: clip`."
            / "{0} は最初のマーカーより前にあり、`edges: error` に反します", "より早いマーカーを足すか、`edges: drop` か `edges: clip` にしてください。";
        EMPTY_WINDOW: "the window at {0} has no points, which `empties: error` forbids", "Check the markers, or choose `empties: keep` or `empties: drop`."
            / "{0} の窓に点がなく、`empties: error` に反します", "マーカーを確かめるか、`empties: keep` か `empties: drop` にしてください。";
        SESSIONS_NOT_ALTERNATING: "opens and closes do not take turns at {0}", "Give each point of `sessionOpens` one in `sessionCloses` before the next open."
            / "{0} で、開始と終了が交互になっていません", "`sessionOpens` の各点の後、次の開始までに `sessionCloses` の点が 1 つ来るようにしてください。";
        BACKWARDS_RANGE: "`to` ({1}) is before `from` ({0})", "Swap them. `from` is included and `to` is not."
            / "`to`（{1}）が `from`（{0}）より前です", "入れ替えてください。`from` は範囲に含まれ、`to` は含まれません。";
        SEVERAL_BODIES: "`next` takes one expression, and there are {0}", "Join them with `|`, or use `list`."
            / "`next` が扱える式は 1 つですが、{0} 個あります", "`|` で 1 つにまとめるか、`list` を使ってください。";
    }
}
