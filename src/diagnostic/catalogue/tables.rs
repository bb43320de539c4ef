//! Dates, tables and coverage.

catalogue! {
    Static {
        TIME_SKIPPED: "{0} never occurs in {1}: the clocks jump over it", "Choose a time outside the gap. `at(…)` handles such days by itself."
            / "{0} は {1} には存在しません（時計が進められて飛ばされる時刻です）", "飛ばされない時刻を選んでください。`at(…)` ならこうした日も自動で扱います。";
        TIME_REPEATED: "{0} occurs twice in {1}: the clocks are set back", "Choose a time outside the repeated hour. `at(…)` takes the first of the two."
            / "{0} は {1} では 2 回あります（時計が戻される時刻です）", "重複しない時刻を選んでください。`at(…)` は 1 回目を採ります。";
        UNSORTED_TABLE: "a table must ascend, but {0} follows {1}", "Move {0} before {1}."
            / "表は昇順に並べますが、{1} の後に {0} があります", "{0} を {1} より前に移してください。";
        REPEATED_DATE: "{0} is in the table twice", "Remove one."
            / "表に {0} が 2 回あります", "一方を取り除いてください。";
        REVERSED_RANGE: "the range {0}..{1} runs backwards", "Write `{1}..{0}`."
            / "範囲 {0}..{1} の順序が逆です", "`{1}..{0}` と書いてください。";
        EMPTY_TABLE: "an empty table must say what it covers", "Write `[] covering: 2027..2027`."
            / "空の表には、どの期間についての表かを書く必要があります", "`[] covering: 2027..2027` の形で書いてください。";
        COVERING_NEEDED: "this table has no `covering:`, so it speaks only for {0}, and {1} cannot be decided", "Add `covering: ..` if it lists all that there will ever be. If it is complete only for a period, as holidays are, name that: `covering: 2027..2027`."
            / "この表には `covering:` がないため {0} のことしか分からず、{1} を判定できません", "これで全部なら `covering: ..` を付けてください。祝日のように特定の期間の分だけなら、`covering: 2027..2027` のようにその期間を書きます。";
        OUTSIDE_COVERING: "{0} lies outside the table's covering, {1}", "Widen `covering` to all that the table is complete for, or remove the date."
            / "{0} は表の covering（{1}）の外にあります", "表が漏れなく扱っている期間まで `covering` を広げるか、この日付を取り除いてください。";
        COVERING_ORDER: "the ranges of `covering:` are out of order", "Each runs from early to late, and starts after the one before."
            / "`covering:` の範囲の順序が正しくありません", "各範囲は早い方から遅い方へ書き、前の範囲と重ならないようにしてください。";
        LABEL_COUNT: "there are {0} labels for {1} points", "Give exactly one label for each point or marker."
            / "点が {1} 個あるのに対して、ラベルが {0} 個です", "点（マーカー）1 つにつきラベルを 1 つ書いてください。";
        LABEL_NOT_A_NAME: "`{0}` cannot be used as labels here", "Write a list of bare names: `labels: [spring, summer]`."
            / "ここでは `{0}` をラベルにできません", "`labels: [spring, summer]` のように、引用符のない名前を並べてください。";
        CLAIM_ON_FUNCTION: "`{0}` has parameters, so it cannot claim a covering", "Put `covering:` on a binding without parameters."
            / "`{0}` は引数を取るので、covering を主張できません", "`covering:` は引数のない束縛に付けてください。";
        CLAIM_TOO_WIDE: "{0} claims to cover {1}, but none of its tables covers all of that", "Narrow the claim, or extend a table."
            / "{0} は {1} を主張していますが、どの表も扱っていない期間が含まれます", "主張する期間を狭めるか、表を延ばしてください。";
        EXTERNAL_MISPLACED: "`external` cannot stand here", "It must start a binding without parameters, inside a premise: `holidays = external(kind: dates, source: \"hr\")`."
            / "ここに `external` は書けません", "premise の中で、引数のない束縛の先頭に書きます: `holidays = external(kind: dates, source: \"hr\")`。";
    }
}
