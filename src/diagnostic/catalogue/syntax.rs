//! Text that does not parse.

catalogue! {
    Static {
        UNEXPECTED: "`{0}` cannot stand here", "Check the text just before it."
            / "ここに `{0}` は書けません", "直前の記述を確かめてください。";
        UNFINISHED: "the line ends before the statement does", "Finish it on this line."
            / "文の途中で行が終わっています", "同じ行で文を書き終えてください。";
        UNCLOSED: "this `{0}` is never closed", "Add the matching `{1}`."
            / "この `{0}` が閉じられていません", "対応する `{1}` を補ってください。";
        UNOPENED: "this `{0}` closes nothing", "Remove it, or add its opening bracket."
            / "この `{0}` に対応する開き括弧がありません", "取り除くか、開き括弧を補ってください。";
        TOO_DEEP: "nesting goes past the limit of {0} levels", "Give inner parts names with `name = …`, and use the names."
            / "入れ子が上限の {0} 段を超えています", "内側の式に `名前 = …` で名前を付け、その名前を使ってください。";
        REPEATED: "`{0}` is given twice", "Keep one of them."
            / "`{0}` が重複しています", "どちらか一方だけを残してください。";
        MIXED_INTERSECTION: "`&` is mixed with `|` or `\\` without parentheses", "Say which comes first: `(a | b) & c` or `a | (b & c)`."
            / "`&` と `|`・`\\` が括弧なしで混在しています", "`(a | b) & c` や `a | (b & c)` のように、括弧で順序を示してください。";
        CHAINED_COMPARISON: "comparisons cannot be chained", "Join them with `and`: `1 <= x and x <= 7`."
            / "比較を続けて書くことはできません", "`1 <= x and x <= 7` のように `and` でつないでください。";
        NO_SUCH_DATE: "the date {0} does not exist", "{1} has {2} days."
            / "{0} は存在しない日付です", "{1} は {2} 日までです。";
        NO_SUCH_TIME: "the time {0} does not exist", "Hours run from 00 to 23, minutes and seconds from 00 to 59. For midnight at a day's end, use `shift(1, unit: day)`."
            / "{0} は存在しない時刻です", "時は 00〜23、分と秒は 00〜59 です。一日の終わりの 24 時は `shift(1, unit: day)` で表します。";
        BELOW_MILLISECOND: "{0} is finer than a millisecond", "Use whole milliseconds."
            / "{0} はミリ秒より細かい値です", "ミリ秒単位で書いてください。";
        MIXED_WIDTH: "{0} mixes days with elapsed time", "Write whole days (`2d`) or elapsed time (`36h`). A day is not always 24 hours."
            / "{0} には日数と経過時間が混ざっています", "日数だけ（`2d`）か経過時間だけ（`36h`）で書いてください。1 日が 24 時間とは限らないためです。";
        WIDTH_TOO_LARGE: "{0} is longer than the limit of 10,000 years", "Use a shorter width."
            / "{0} は上限の 1 万年より長い幅です", "もっと短い幅にしてください。";
        NUMBER_TOO_LARGE: "{0} is too large to be exact", "The limit is 9007199254740991."
            / "{0} は大きすぎて正確に扱えません", "上限は 9007199254740991 です。";
        COVERING_YEAR: "{0} is not a year", "An edge of `covering:` is a year from 0000 to 9999, or a date."
            / "{0} は年として読めません", "`covering:` の端には 0000〜9999 の年か、日付を書きます。";
    }
    [
        HINT_MONTHS: "Dates are YYYY-MM-DD, with months from 01 to 12." / "日付は YYYY-MM-DD で、月は 01〜12 です。";
        HINT_COVERING: "Write `covering: 2027..2028` or `covering: 2027-01-01..2027-06-30`. An edge is a year, a date, or left out." / "`covering: 2027..2028` や `covering: 2027-01-01..2027-06-30` の形で書きます。端は年か日付で、省略もできます。";
        HINT_CYCLE_LABELS: "Write `labels: cycle [A, B] anchor: 2027-01-04`, with no comma before `anchor:`." / "`labels: cycle [A, B] anchor: 2027-01-04` の形で書きます。`anchor:` の前にカンマは入れません。";
        HINT_STAGE: "After `|>` comes a stage, such as `within(month)` or `first`." / "`|>` の後には `within(month)` や `first` などの段を書きます。";
        HINT_PREMISE: "Write `premise Name { … }` or `premise Name = Base with { … }`, with `{` on the same line." / "`premise 名前 { … }` か `premise 名前 = 基底 with { … }` の形で、`{` を同じ行に書きます。";
        HINT_MEMBER: "A premise holds bindings (`name = …`) and these members, as `key: value`: calendar-system, tz, wkst, calendar, axis, roll, source, asof, granularity, epoch. Expressions to evaluate go after it, below `@Name`." / "premise の中に書けるのは、束縛（`名前 = …`）と `キー: 値` のメンバー（calendar-system、tz、wkst、calendar、axis、roll、source、asof、granularity、epoch）です。評価する式は premise の外、`@名前` の下に書きます。";
        HINT_OPERATOR: "An operator, a comma or `|>` may be missing. To go on in the next line, break before `|>`, `|`, `&` or `\\`, or inside parentheses." / "演算子、カンマ、`|>` のどれかが抜けていないか確かめてください。行を折り返せるのは `|>`、`|`、`&`、`\\` の前後と括弧の中です。";
        HINT_OPERAND: "A name, a value or `(` belongs here. A line can break only at `|>`, `|`, `&` or `\\`, or inside parentheses." / "ここには名前、値、`(` のどれかが必要です。行を折り返せるのは `|>`、`|`、`&`、`\\` の前後と括弧の中だけです。";
        HINT_PARENTHESES: "Put what comes before it in parentheses." / "その前の式を括弧で囲んでください。";
    ]
}
