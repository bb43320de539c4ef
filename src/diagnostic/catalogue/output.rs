//! The fixed texts of exports and of the command line.

catalogue! {
    Usage {
        NOT_A_LABEL: "`label` cannot be \"{0}\": no binding of that name gives each point a value", "Name a `cycle`, a table or windows with `labels:`, or a function of one point."
            / "`label` に \"{0}\" は指定できません。各点に値を与えるその名前の束縛がありません", "`cycle`、`labels:` の付いた表や窓、点を 1 つ取る関数のどれかの名前を渡してください。";
        DURATION_OF_DAYS: "`duration` is a time, and the events are whole days", "Give it in days, such as `2d`, or give the events a time with `at(T09:00)`."
            / "`duration` は時間ですが、予定は終日です", "`2d` のように日数で渡すか、`at(T09:00)` で予定に時刻を付けてください。";
        BAD_HTTP_ADDRESS: "cannot read `{0}` as an address", "Write `--http 3000` or `--http 0.0.0.0:3000`. In KAIROS_HTTP_HOSTS, list names alone, with no scheme or port."
            / "`{0}` はアドレスとして読めません", "`--http 3000` や `--http 0.0.0.0:3000` の形で指定してください。KAIROS_HTTP_HOSTS には、スキームやポートを付けずにホスト名だけを並べます。";
        HTTP_UNGUARDED: "other machines could reach a server on {0}", "Set KAIROS_HTTP_TOKEN to a bearer token, and KAIROS_HTTP_HOSTS to the names by which clients call it. Or give only a port, to listen on loopback."
            / "{0} で待ち受けると、ほかのマシンから接続できてしまいます", "KAIROS_HTTP_TOKEN に Bearer トークンを、KAIROS_HTTP_HOSTS にクライアントが使うホスト名を設定してください。ポートだけを指定すれば、ループバックで待ち受けます。";
        BAD_COMMAND_LINE: "the command line cannot be read at `{0}`", "`kairos-lang-mcp --help` lists the commands and their flags."
            / "コマンドラインの `{0}` が読めません", "コマンドとオプションの一覧は `kairos-lang-mcp --help` で表示できます。";
        FLAG_NEEDS_VALUE: "`{0}` needs a value", "`kairos-lang-mcp --help` lists the commands and their flags."
            / "`{0}` には値が必要です", "コマンドとオプションの一覧は `kairos-lang-mcp --help` で表示できます。";
        OPERAND_COUNT: "`{0}` takes {1}", "Write `-` for standard input."
            / "`{0}` には {1} を指定します", "標準入力は `-` で指定できます。";
        TWO_FORMATS: "`{0}` and `{1}` cannot be used together", "Choose one form of output."
            / "`{0}` と `{1}` は同時に指定できません", "出力の形式は 1 つだけ選んでください。";
        UNREADABLE_FILE: "{0} cannot be read: {1}", "Check its path and permissions."
            / "{0} が読めません: {1}", "パスと権限を確かめてください。";
        NOT_UTF8: "{0} is not UTF-8, from line {1} on", "Save it as UTF-8. Shift_JIS, Latin-1 and UTF-16 (which `>` writes in Windows PowerShell) are not read."
            / "{0} は {1} 行目以降が UTF-8 ではありません", "UTF-8 で保存し直してください。Shift_JIS、Latin-1、UTF-16（Windows PowerShell の `>` の既定）は読めません。";
        NOT_JSON: "{0} is not valid JSON: {1}", "JSON has no comments or trailing commas, and uses straight double quotes."
            / "{0} は正しい JSON ではありません: {1}", "JSON ではコメントや末尾のカンマは使えず、文字列は半角の二重引用符で囲みます。";
    }
    [
        ARGUMENT_UNUSED: "unused-argument: `{0}` has no bearing on the format {1}." / "unused-argument: `{0}` は形式 {1} では使われません。";
        HINT_TITLE: "Shorten it: each event repeats it." / "短くしてください。題名はすべての予定に繰り返し入ります。";
        A_DURATION: "a width of at least a second, such as \"90m\", \"1h30m\" or \"2d\"" / " \"90m\"、\"1h30m\"、\"2d\" のような 1 秒以上の幅";
        AN_ALARM: "a width before the start, such as \"15m\" or \"1d\", or \"none\"" / "、開始までの幅（\"15m\"、\"1d\" など）か \"none\" ";
        UNCOVERED: "out of coverage {0}..{1} ({2} covering {3})" / "範囲外 {0}..{1}（{2} covering {3}）";
        UNCOVERED_ADVICE: "Dates here depend on data that the table does not cover. Extend the table and export again." / "この期間の日付は、表が扱っていないデータに依存します。表を延ばしてから、もう一度書き出してください。";
        EXPRESSION: "expression {0}, points: {1}" / "式 {0}（{1} 点）";
        NO_POINTS: "no points from {0} up to {1}" / "{0} から {1} の前日までに点はありません";
        COVERAGE: "{0} covers {1}; days left after the range: {2}" / "{0} の被覆は {1}（範囲の終わりから残り {2} 日）";
        COVERAGE_OPEN: "{0} covers {1}, with no end" / "{0} の被覆は {1}（終わりなし）";
        TOO_FEW: "found {0} of {1} within the {2}-year horizon" / "{2} 年先までに見つかったのは {1} 件中 {0} 件です";
        NO_EVENTS: "there are no events, so no calendar is written" / "予定が 1 件もないため、カレンダーは書き出しません";
        WEEKDAYS: "Mo Tu We Th Fr Sa Su" / "月 火 水 木 金 土 日";
        LEGEND: "* fires   ? not covered by the data" / "* 該当日   ? データの範囲外";
        LEGEND_COUNTS: "(n) points that day   ? not covered by the data" / "(n) その日の点の数   ? データの範囲外";
        FIRES: "fires" / "該当日";
        NOT_COVERED: "not covered by the data" / "データの範囲外";
        DOES_FIRE: "it fires on {0}" / "{0} は該当します";
        DOES_NOT_FIRE: "it does not fire on {0}" / "{0} は該当しません";
        NEIGHBOURS: "previous: {0}, next: {1}" / "前回: {0}、次回: {1}";
        SAME: "no difference in this range" / "この範囲に違いはありません";
        VALID: "{0}: ok" / "{0}: 問題ありません";
        WAITING: "kairos-lang-mcp is waiting for an MCP client on standard input. For the command line, see --help. Ctrl-C quits." / "kairos-lang-mcp は標準入力で MCP クライアントを待っています。コマンドとして使うには --help をご覧ください。Ctrl-C で終了します。";
        IGNORED_FLAG: "kairos-lang-mcp: the server has no flag `{0}`, and starts without it" / "kairos-lang-mcp: サーバーに `{0}` というオプションはないため、無視して起動します";
    ]
}
