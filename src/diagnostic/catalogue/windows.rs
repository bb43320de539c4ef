//! Making windows, and their labels.

catalogue! {
    Static {
        GRID_OPERAND: "only `chronos` can be cut into a grid", "Write `chronos grid 14d`. To group existing windows, use `span`."
            / "`grid` で区切れるのは `chronos` だけです", "`chronos grid 14d` と書いてください。既存の窓を束ねるには `span` を使います。";
        NOT_A_PARTITION: "`{1}` cannot work on `{0}`", "`span` and `cycle` take windows made by `grid`, `span` or `split`, such as day, month or year. For weeks, write `chronos grid 7d anchor: 2027-01-04`, with a date on which one starts. `split` also takes windows cut by a rule, such as week, if no table limits them and none is dropped."
            / "`{0}` に `{1}` は使えません", "`span` と `cycle` には、day、month、year のように `grid`、`span`、`split` で作った窓を渡します。週なら、週の初日を起点にして `chronos grid 7d anchor: 2027-01-04` と書きます。`split` には week のように規則で区切った窓も渡せますが、表に依存する窓や、間を捨てた窓は使えません。";
        CYCLE_LABELS: "a cycle's labels must be names", "Write `cycle [A, B, C]`."
            / "cycle のラベルは名前でなければなりません", "`cycle [A, B, C]` の形で書いてください。";
        LABELS_CONFLICT: "`labels:` cannot be used with `{0}`", "Labels go to windows by position, so use `edges: drop` or `error`, `empties: keep` or `error`, and no `label:`."
            / "`labels:` は `{0}` と併用できません", "ラベルは窓の順番で対応づけるため、`edges:` は drop か error、`empties:` は keep か error とし、`label:` は外してください。";
        LABELS_NEED_TABLE: "`labels:` needs markers from a table, and these go on for ever", "Compute the label with `label: (p => …)`, or use `cycle` on a window."
            / "`labels:` には表から来るマーカーが必要ですが、このマーカーは無限に続きます", "`label: (p => …)` でラベルを計算するか、窓に `cycle` を使ってください。";
        NO_LABELS: "`{0}` has no labels, so it cannot be applied to anything", "Give it `label:` or `labels:`, or test membership with `coincides({0}, day, d)`."
            / "`{0}` にはラベルがないので、引数に適用できません", "`label:` か `labels:` を付けてください。含まれるかどうかは `coincides({0}, day, d)` で調べます。";
        WEEKS_STRADDLE: "weeks do not fit into `{0}`, so \"week 2\" has several readings", "For the second Tuesday, write `filter(d => weekday(d) == Tue) |> within({0}) |> nth(2)`. For days 8 to 14, test `(ordinalIn(day, {0}, d) + 6) div 7 == 2`. For the week of the year, use `ISOWeek.isoWeekNo(d)`."
            / "週は `{0}` にちょうど収まらないため、「第 2 週」の解釈が一つに決まりません", "第 2 火曜日なら `filter(d => weekday(d) == Tue) |> within({0}) |> nth(2)`、8〜14 日目なら `(ordinalIn(day, {0}, d) + 6) div 7 == 2`、年の週番号なら `ISOWeek.isoWeekNo(d)` と書いてください。";
        UNIT_LONGER_THAN_FRAME: "the unit is longer than the window that it is counted in", "The smaller window comes first: `ordinalIn(day, month, d)`."
            / "単位の窓が、枠の窓より長くなっています", "`ordinalIn(day, month, d)` のように、小さい窓を先に書きます。";
        ADVANCE_UNIT: "`advance` cannot move by `{0}`", "Its units are day, week, month, quarter and year. For hours, business days or windows of your own, use `shift`."
            / "`advance` は `{0}` 単位では動かせません", "単位は day、week、month、quarter、year です。時間、営業日、独自の窓で動かすには `shift` を使ってください。";
        ADVANCE_CALENDAR: "`advance` counts in the standard months, and this calendar has others", "Use `shift`, or declare `calendar-system: Gregorian`."
            / "`advance` は標準の月で数えますが、この暦の月は標準のものではありません", "`shift` を使うか、`calendar-system: Gregorian` を宣言してください。";
        KEEP_ON_AXIS: "steps along `{0}` have no offset to keep", "Remove `keep:`. It belongs to a shift by windows, such as `unit: month`."
            / "`{0}` に沿って数える shift には、保つべきオフセットがありません", "`keep:` を外してください。`unit: month` のような窓単位の shift に付けるものです。";
        NO_LABEL_ORDER: "`{0}` declares no order of labels", "`labelOrdinal` takes a `cycle`, a `segmentBy` with `labels: cycle`, or an `external` with `labels:`."
            / "`{0}` はラベルの順序を宣言していません", "`labelOrdinal` に渡せるのは、`cycle`、`labels: cycle` 付きの `segmentBy`、`labels:` 付きの `external` です。";
        LABELS_REPEAT: "`{0}` repeats a label, so a label has no one position", "For the place in a cycle, use a difference of `epochOrdinal` values with `mod`."
            / "`{0}` には同じラベルが複数あるため、順番が一つに決まりません", "周期の何番目かは、`epochOrdinal` の差と `mod` で求めてください。";
    }
    [
        HINT_SIZE_RULE: "Write a function of the window's number: `span (_ => 12)` or `split (_ => [6, 6])`." / "`span (_ => 12)` や `split (_ => [6, 6])` のように、窓の番号を受け取る関数で書いてください。";
        HINT_WINDOW_AS_POINTS: "Every day would match. Pick points from it first, as in `month |> first`." / "このままではすべての日が該当します。`month |> first` のように、先に点を選んでください。";
        HINT_FILTER_BY_LABEL: "Apply it to a point, and compare the label: `everyDay |> filter(d => weekday(d) == Mon)`." / "`everyDay |> filter(d => weekday(d) == Mon)` のように、点に適用してからラベルを比べてください。";
        HINT_HIDDEN: "The calendar's own `{0}` hides your binding of that name. Rename yours." / "暦の `{0}` が同名の束縛より優先されています。束縛の名前を変えてください。";
        HINT_HOUR: "`ordinalIn(hour, day, t)` counts the hours of the day from 1, so 09:00 is in hour 10. For a fixed time of day, use `at(T09:00)`." / "`ordinalIn(hour, day, t)` はその日の何時間目かを 1 から数えます（9 時台は 10）。決まった時刻なら `at(T09:00)` を使ってください。";
        HINT_NUMBERS: "Use `dayNo(d)`, `monthNo(d)`, `yearNo(d)` or `ISOWeek.isoWeekNo(d)`, or count one window in another: `ordinalIn(quarter, year, d)`." / "`dayNo(d)`、`monthNo(d)`、`yearNo(d)`、`ISOWeek.isoWeekNo(d)` を使うか、`ordinalIn(quarter, year, d)` のように窓の中の順番を数えてください。";
    ]
}
