//! Text that was meant for another language, or came from another program.

catalogue! {
    Static {
        LOOKALIKE_CHARACTER: "`{0}` ({1}) only looks like Kairos", "Write `{2}` in plain ASCII."
            / "`{0}`（{1}）は Kairos の記号ではありません", "半角の `{2}` を使ってください。";
        FALSE_LINE_BREAK: "{0} looks like a line break, but does not end a line in Kairos", "Save the file with LF or CRLF line endings."
            / "{0} は改行に見えますが、Kairos では行の終わりになりません", "改行コードを LF か CRLF にして保存してください。";
        ODD_SPACE: "{0} is not an ordinary space", "Replace it with a plain space."
            / "{0} は通常の空白ではありません", "半角の空白に置き換えてください。";
        INVISIBLE_CHARACTER: "there is an invisible character, {0}", "Delete it."
            / "見えない文字 {0} があります", "削除してください。";
        STRAY_CHARACTER: "`{0}` ({1}) has no meaning in Kairos", "Remove it, or move it into a `#` comment."
            / "`{0}`（{1}）は Kairos では使えない文字です", "取り除くか、`#` のコメントに移してください。";
        PASTED_CRON: "this is a cron line, not Kairos", "Pass the cron line to kairos_convert, which writes the definition."
            / "これは cron の式で、Kairos ではありません", "この行を kairos_convert に渡すと、Kairos の定義に変換できます。";
        PASTED_RRULE: "this is iCalendar, not Kairos", "Pass the DTSTART and RRULE lines to kairos_convert, which writes the definition."
            / "これは iCalendar の記述で、Kairos ではありません", "DTSTART と RRULE の行を kairos_convert に渡すと、Kairos の定義に変換できます。";
        CHAT_FORMATTING: "`{0}` is formatting from a chat or a web page", "Remove it, and pass only the definition."
            / "`{0}` はチャットや Web ページの書式です", "取り除いて、定義の本文だけを渡してください。";
        HTML_ENTITY: "`{0}` is escaped for HTML", "Write `{1}`."
            / "`{0}` は HTML 用にエスケープされています", "`{1}` と書いてください。";
        ESCAPED_TEXT: "the text is escaped once too often", "Pass real line breaks and plain quotes, not `\\n` and `\\\"`."
            / "エスケープが 1 回多くかかっています", "`\\n` や `\\\"` ではなく、実際の改行と引用符を渡してください。";
        NEEDLESS_QUOTES: "{0} takes no quotes here", "Write `{1}`."
            / "ここでは {0} に引用符を付けません", "`{1}` と書いてください。";
        MISSING_COMMA: "there is no comma between these dates", "Separate them with `,`."
            / "日付の間にカンマがありません", "`,` で区切ってください。";
        MISSING_PIPE: "nothing joins this stage to the one before", "Join stages with `|>`."
            / "この段が前の段とつながっていません", "段は `|>` でつないでください。";
        AMBIGUOUS_DATE: "{0} could have its day or its month first", "Write YYYY-MM-DD, such as 2027-05-03."
            / "{0} は、月と日のどちらが先か決められません", "2027-05-03 のように YYYY-MM-DD で書いてください。";
        DATE_WITHOUT_YEAR: "{0} has no year", "Write YYYY-MM-DD. For every year, write `everyDay |> filter(d => monthNo(d) == 12 and dayNo(d) == 25)`."
            / "{0} には年がありません", "YYYY-MM-DD で書いてください。毎年の日付は `everyDay |> filter(d => monthNo(d) == 12 and dayNo(d) == 25)` と書きます。";
        FOREIGN_OPERATOR: "`{0}` is not how Kairos writes this", "Write `{1}`."
            / "`{0}` は Kairos の書き方ではありません", "`{1}` と書いてください。";
        FOREIGN_COMMENT: "this is another language's comment", "A comment starts with `#` and runs to the end of the line."
            / "ほかの言語のコメントの書き方です", "コメントは `#` から行末までです。";
        FOREIGN_KEYWORD: "Kairos has no `{0}`", "A binding is just `name = …`, and a result is just the expression."
            / "Kairos に `{0}` はありません", "束縛は `名前 = …` とだけ、結果は式だけを書きます。";
        METHOD_CALL: "a stage is not a method", "Join stages with `|>`."
            / "段はメソッドではありません", "段は `|>` でつなぎます。";
        SINGLE_QUOTES: "strings take double quotes", "Write {1}."
            / "文字列は二重引用符で囲みます", "{1} と書いてください。";
        UNQUOTED_CALENDAR: "the calendar's code {0} needs quotes", "Write {1}. Without quotes, `calendar:` names a premise of your own."
            / "カレンダーのコード {0} には引用符が必要です", "{1} と書いてください。引用符がないと、`calendar:` は独自の premise の名前として扱われます。";
        UNQUOTED_ZONE: "a zone's name is a string", "Write {1}."
            / "タイムゾーン名は文字列で書きます", "{1} と書いてください。";
        UNKNOWN_MEMBER: "`{0}:` is not a member of a premise", "Write `{1}:`."
            / "`{0}:` というメンバーはありません", "`{1}:` と書いてください。";
        MEMBER_SEPARATOR: "members are not separated by commas", "Use `;` or a new line."
            / "メンバーはカンマでは区切りません", "`;` か改行で区切ってください。";
        TRAILING_COMMA: "this comma is one too many", "Remove it."
            / "余分なカンマがあります", "取り除いてください。";
        DATE_FORM: "{0} is not how a date is written", "Write {1}, without quotes."
            / "{0} は日付の書き方ではありません", "引用符を付けずに {1} と書いてください。";
        TIME_FORM: "{0} is not how a time is written", "Write {1}, without quotes."
            / "{0} は時刻の書き方ではありません", "引用符を付けずに {1} と書いてください。";
        ZONE_IN_LITERAL: "a date cannot carry a zone ({0})", "Write the wall-clock time alone. It is read in the premise's `tz:`."
            / "日時にタイムゾーン（{0}）は付けられません", "壁時計の時刻だけを書いてください。premise の `tz:` で解釈されます。";
        WIDTH_FORM: "{0} is not how a width is written", "Write {1}. The units are d, h, m and s."
            / "{0} は幅の書き方ではありません", "{1} と書いてください。単位は d、h、m、s です。";
        STRIDE_WITH_UNIT: "`stride` counts points, so {0} cannot stand here", "Give a plain count. Every two weeks is `everyDay |> stride(14, from: …)`, or `everyInstant |> strideBy(14d, from: …)`."
            / "`stride` は点の個数を数えるので、{0} は使えません", "個数だけを書いてください。2 週間ごとなら `everyDay |> stride(14, from: …)` か `everyInstant |> strideBy(14d, from: …)` です。";
        CALENDAR_WIDTH: "{0} has no fixed width", "Count windows instead: `monthStart |> stride(3, from: 2027-01-01)` or `advance(3, unit: month)`."
            / "{0} は長さが一定でないため、幅にできません", "`monthStart |> stride(3, from: 2027-01-01)` や `advance(3, unit: month)` のように、窓の個数で表してください。";
        COVERING_FORM: "`covering:` takes a range, written with `..`", "Write `covering: {1}`."
            / "`covering:` には `..` を使った範囲を書きます", "`covering: {1}` と書いてください。";
        NAME_FORM: "a name has only letters and digits, so `{0}` is not one", "Write `{1}`, wherever it is used."
            / "名前に使えるのは文字と数字だけなので、`{0}` は名前にできません", "使っている箇所すべてで `{1}` と書いてください。";
    }
}
