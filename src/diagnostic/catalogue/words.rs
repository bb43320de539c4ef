//! Pieces of messages, and the fixed texts of reports.

catalogue! {
    [
        ERROR: "error" / "エラー";
        WARNING: "warning" / "警告";
        HELP: "help" / "対処";
        FIX: "fix" / "修正後の行";
        BRIEF: "{0}: {1} (line {2}). {3}" / "{0}: {1}（{2} 行目）。{3}";
        BRIEF_UNPLACED: "{0}: {1}. {2}" / "{0}: {1}。{2}";

        NUMBER: "a number" / "数値";
        TRUTH: "a condition" / "条件（真偽値）";
        LABEL: "a label or string" / "ラベルまたは文字列";
        STRING: "a string" / "文字列";
        ZONE_NAME: "a zone's name in quotes" / "引用符で囲んだタイムゾーン名";
        POINT: "a point in time" / "時点";
        TIME: "a time of day" / "時刻";
        WIDTH: "a width" / "幅";
        LIST: "a list" / "リスト";
        STREAM: "a stream" / "ストリーム";
        WINDOW: "a window" / "窓";
        CYCLE: "a cycle of labels" / "ラベルの周期";
        TABLE: "a table" / "表";
        FUNCTION: "a function" / "関数";
        CONVENTION: "a roll convention" / "ロール規約";
        ALL_TIME: "all of time" / "時間全体";
        NO_GRID: "no grid" / "目盛りなし";

        CLIP: "window-clip: {0} {1} → {2} (moved out of the range; widen it to see the point)" / "window-clip: {0} {1} → {2}（範囲の外へ動きました。範囲を広げると確認できます）";
        FAR_MOVE: "far-move: {0} {1} → {2} (moved far past the range)" / "far-move: {0} {1} → {2}（範囲よりずっと先へ動きました）";
        MORE_CLIPS: "window-clips: more than {0} points moved out of the range, and only these are listed" / "window-clips: 範囲の外へ動いた点が {0} 個を超えたため、残りは省いています";
        WITHHELD: "withheld: the points of {0} are left out, because {1} covers only {2} and cannot vouch for them. Extend the table and its covering." / "withheld: {1} が扱うのは {2} だけで確かめられないため、{0} の点を結果から除いています。表と covering を延ばしてください。";
        OTHER_CLOCK: "other-clock: line {0} gives whole days in {1}, and they are shown as times in {2}, perhaps on another date. For the dates themselves, pass tz \"{1}\"." / "other-clock: {0} 行目の結果は {1} の日付ですが、{2} の時刻で表示しているため、日付がずれて見えることがあります。日付そのものを得るには、tz に \"{1}\" を指定してください。";
        EMPTY_RANGE: "empty-range: `to` is not included, so this range holds nothing. For {0} alone, pass {1} as `to`." / "empty-range: `to` は範囲に含まれないため、この範囲は空です。{0} の 1 日分なら、`to` に {1} を指定してください。";
        ONLY_IN: "{0} (in `{1}`)" / "{0}（`{1}` のみ）";
        LONG_ANSWER: "large-report: the answer has about {0} KB, and a client may cut it short. Ask for less at a time." / "large-report: 応答が約 {0} KB あり、クライアントが途中で切ることがあります。一度に求める量を減らしてください。";
        LARGE_REPORT: "large-report: there are {0} points, and a client may cut them short. Ask for a shorter range, use kairos_next, or get counts for each day from kairos_export with format \"calendar\"." / "large-report: 点が {0} 個あり、クライアントが途中で切ることがあります。範囲を狭める、kairos_next を使う、kairos_export の format \"calendar\" で日ごとの件数を見る、のどれかをお試しください。";
    ]
}
