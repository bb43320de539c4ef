//! The sentences with which `why` follows a point.

catalogue! {
    [
        IN_TABLE: "{0} is in the table {1}." / "{0} は表 {1} にあります。";
        HOLIDAY: "{0} is a holiday of {1}: {2}." / "{0} は {1} の休日（{2}）です。";
        NOT_IN_TABLE: "{0} is not in the table {1}." / "{0} は表 {1} にありません。";
        GENERATED: "{1} gives {0}." / "{1} は {0} を生成します。";
        NOT_GENERATED: "{1} gives no point on {0}." / "{1} は {0} に点を生成しません。";

        FROM_SIDE: "{0} is in {1}, so it is in {2}." / "{0} は {1} に含まれるので、{2} に含まれます。";
        FROM_NEITHER: "{0} is on no side of the union, so it is not in {1}." / "{0} は和のどの側にもないので、{1} に含まれません。";
        IN_BOTH: "{0} is in {1} too, so it stays." / "{0} は {1} にも含まれるので、残ります。";
        NOT_IN_BOTH: "{0} is not in {1}, so it is dropped." / "{0} は {1} に含まれないので、除かれます。";
        NOT_EXCLUDED: "{0} is not in {1}, so it is in {2}." / "{0} は {1} に含まれないので、{2} に含まれます。";
        EXCLUDED: "{0} is in {1}, so it is not in {2}." / "{0} は {1} に含まれるので、{2} に含まれません。";

        PASSES: "{1} holds for {0}." / "{0} は {1} を満たします。";
        FAILS: "{1} does not hold for {0}, so it is dropped." / "{0} は {1} を満たさないので、除かれます。";
        UNDECIDED: "{1} needs data that does not cover {0}, so it is dropped." / "{0} は {1} の判定に必要なデータの範囲外なので、除かれます。";

        WITNESS: "{2} has a point, {1}, in the window of {0}." / "{0} と同じ窓に、{2} の点（{1}）があります。";
        NO_WITNESS: "{2} has no point in the window of {0}, {1}." / "{0} の窓（{1}）に、{2} の点はありません。";

        PICKED_FIRST: "{0} is the first point of its window, {1}." / "{0} は窓（{1}）の最初の点です。";
        LAST_OF_MONTH: "{0} is the month's last day." / "{0} は月の最終日です。";
        PICKED_LAST: "{0} is the last point of its window, {1}." / "{0} は窓（{1}）の最後の点です。";
        PICKED: "{0} is point number {2} of its window, {1}." / "{0} は窓（{1}）の {2} 番目の点です。";
        OTHER_PICKED: "In the window {1}, {2} picks {3}, not {0}." / "窓（{1}）で {2} が選ぶのは {3} で、{0} ではありません。";
        NONE_PICKED: "In the window {1}, {2} finds no point to pick, so {0} is dropped." / "窓（{1}）には {2} が選ぶ点がないので、{0} は除かれます。";
        IN_NO_WINDOW: "{0} lies in none of the windows, so it is dropped." / "{0} はどの窓にも入らないので、除かれます。";

        MOVED: "{2} moved {0} to {1}." / "{2} が {0} を {1} へ動かしました。";
        UNMOVED: "{1} leaves {0} where it is." / "{1} は {0} を動かしません。";
        STRANDED: "{1} has nowhere to move {0}, so it is dropped." / "{1} には {0} の行き先がないので、除かれます。";
        NO_ARRIVAL: "{1} moves no point onto {0}." / "{1} で {0} へ来る点はありません。";
        NO_ORIGIN: "{1} would need a point on {2} to reach {0}, and there is none." / "{1} で {0} に届くには {2} に点が必要ですが、ありません。";
        TIMED: "{2} turns {0} into {1}." / "{2} により、{0} は {1} になります。";

        COUNTED: "{0} is number {2} from the start, and {1} keeps it." / "{0} は起点から {2} 番目なので、{1} で残ります。";
        SKIPPED: "{0} is number {2} from the start, and {1} drops it." / "{0} は起点から {2} 番目なので、{1} で除かれます。";
        TOO_EARLY: "{0} is before the `from:` of {1}, so it is dropped." / "{0} は {1} の `from:` より前なので、除かれます。";
        COUNTED_BACK: "{0} is number {2} from the end, and {1} keeps it." / "{0} は終わりから {2} 番目なので、{1} で残ります。";
        SKIPPED_BACK: "{0} is number {2} from the end, and {1} drops it." / "{0} は終わりから {2} 番目なので、{1} で除かれます。";
        TOO_LATE: "{0} is after the `until:` of {1}, so it is dropped." / "{0} は {1} の `until:` より後なので、除かれます。";
        LATER_POINTS: "The later points of {0} are dropped too. The steps above follow the first." / "{0} の残りの点も除かれます。上の手順は最初の点についてのものです。";

        SESSION_OPENS: "A session opens at {0}, on a business day." / "{0} は、営業日のセッションが始まる時刻です。";
        SESSION_CLOSES: "A session that opened on a business day closes at {0}." / "{0} は、営業日に始まったセッションが終わる時刻です。";
        NONE_OPENS: "No session opens on {0}." / "{0} に始まるセッションはありません。";
        NONE_CLOSES: "No session that opened on a business day closes on {0}." / "営業日に始まって {0} に終わるセッションはありません。";

        A_TABLE: "a table with no name" / "名前のない表";
        NOT_COVERED: "This answer is in doubt: it depends on {1}, which covers only {2}, and may lack what {0} needs." / "この答えは確かではありません。依存している {1} が扱うのは {2} だけで、{0} に必要なデータが欠けている可能性があります。";
        SEARCH_STOPPED: "The search for the nearest other date stopped, because {0}." / "前後の日付の検索は途中で止まりました（{0}）。";
        MORE_STEPS: "More steps are left out. Ask about a part of the definition to see them." / "これより先の手順は省いています。定義の一部だけで問い合わせると確認できます。";
    ]
}
