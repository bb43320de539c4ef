//! Names that cannot be resolved.

catalogue! {
    Static {
        UNKNOWN_NAME: "`{0}` is not defined", "Define it above with `{0} = …`, or look the word up with kairos_reference."
            / "`{0}` は定義されていません", "これより前で `{0} = …` と定義するか、kairos_reference で語を調べてください。";
        UNKNOWN_STAGE: "`{0}` is not a stage", "The stages are filter, within, first, last, nth, roll, shift, at, since, before, stride, strideBy, take, takeLast, snapTo, rebase and segmentBy."
            / "`{0}` という段はありません", "段には filter、within、first、last、nth、roll、shift、at、since、before、stride、strideBy、take、takeLast、snapTo、rebase、segmentBy があります。";
        NOT_IN_PREMISE: "that premise has no `{0}`", "`{1}.…` reaches only what {1} itself defines or derives. Under `@{1}`, write the bare name."
            / "その premise に `{0}` はありません", "`{1}.…` で参照できるのは {1} が定義または継承した語だけです。`@{1}` の下なら名前だけで書けます。";
        MISPLACED_WORD: "`{0}` cannot be used this way", "Write `{1}`."
            / "`{0}` はこの形では使えません", "`{1}` の形で書いてください。";
        NEEDS_ARGUMENTS: "`{0}` has parameters, and is used without arguments", "Call it: `{0}(…)`."
            / "`{0}` は引数を取る束縛ですが、引数がありません", "`{0}(…)` の形で呼び出してください。";
        UNKNOWN_LABEL: "{0} is not one of these labels", "The labels are {1}."
            / "{0} というラベルはありません", "ラベルは {1} です。";
        UNKNOWN_LEVEL: "no `within({0})` comes before this", "`of:` names a window of an earlier `within` in the same pipe."
            / "この前に `within({0})` がありません", "`of:` には、同じパイプで先に `within` した窓の名前を書きます。";
        AMBIGUOUS_AXIS: "`{0}` names both a premise and a binding", "Rename one of them."
            / "`{0}` は premise と束縛の両方の名前です", "どちらかの名前を変えてください。";
        CIRCULAR: "a definition depends on itself: {0}", "Kairos has no recursion. Build each name from names that do not need it."
            / "定義が循環しています: {0}", "Kairos に再帰はありません。自分自身に戻らない名前だけで定義してください。";
        DAY_NOT_A_WINDOW: "`everyDay` needs `day` to be {1}, but it is {0}", "Give your own `day` another name."
            / "`everyDay` には `day` が{1}である必要がありますが、{0}になっています", "独自の `day` には別の名前を付けてください。";
        NO_BODY: "there is no expression to evaluate", "After the premise and its `@Name` line, add one, such as `monthEnd`."
            / "評価する式がありません", "premise と `@名前` の行の後に、`monthEnd` のような式を書いてください。";
    }
    [
        HINT_MEANT: "Did you mean `{1}`?" / "`{1}` の誤りではありませんか。";
        HINT_NAME_ALONE: "A binding only names something. Add a line with just `{0}`, below the `@Name` line." / "束縛は名前を付けるだけです。`@名前` の行より下に、`{0}` とだけ書いた行を足してください。";
        HINT_DEFINED_LATER: "Move the definition of `{0}` above its use." / "`{0}` の定義を、使う箇所より前に移してください。";
        HINT_OTHER_PREMISE: "It belongs to the premise {1}. Write `{1}.{0}`, or put `@{1}` above this line." / "これは premise {1} の語です。`{1}.{0}` と書くか、この行より前に `@{1}` を置いてください。";
        HINT_OTHER_SYSTEM: "It comes with `calendar-system: {1}`. Set that, or write `{1}.{0}`." / "この語は `calendar-system: {1}` で使えます。そう宣言するか、`{1}.{0}` と書いてください。";
        HINT_PARAMETER: "Use the name that stands before `=>`. A binding cannot see the variable of the lambda that uses it, so give it a parameter: `f = {0} => …`." / "`=>` の前に書いた名前を使ってください。束縛から呼び出し側のラムダの変数は見えないので、`f = {0} => …` のように引数で受け取ります。";
        HINT_BUSINESS_DAYS: "Name a calendar in the premise, such as `calendar: \"JP\"`, and it defines `bizDay`. kairos_holidays finds its code. For Monday to Friday without holidays, write `calendar: \"weekdays\"`." / "premise に `calendar: \"JP\"` のようにカレンダーを指定すると、`bizDay` が定義されます。コードは kairos_holidays で調べられます。祝日なしの月曜から金曜なら `calendar: \"weekdays\"` と書いてください。";
        HINT_SESSIONS: "It needs `calendar: Name`, naming a premise that defines `nonWorking`, `sessionOpens` and `sessionCloses`." / "`nonWorking`、`sessionOpens`、`sessionCloses` を定義した premise を `calendar: 名前` で指定すると使えます。";
        HINT_HOLIDAYS: "No holidays are implied. For a built-in calendar's, write `holidays = external(kind: dates, source: \"holidays:DE\")`. Or write a table: `holidays = [2027-01-01, 2027-12-25] covering: 2027..2027`." / "祝日は自動では入りません。内蔵カレンダーの祝日は `holidays = external(kind: dates, source: \"holidays:JP\")` で取り込めます。または `holidays = [2027-01-01, 2027-12-25] covering: 2027..2027` のように表を書いてください。";
        HINT_EVERY: "For an even step, write `everyInstant |> strideBy(15m, from: 2027-01-01T00:00)`." / "一定の間隔は `everyInstant |> strideBy(15m, from: 2027-01-01T00:00)` と書きます。";
        HINT_PERIODS: "Pick a day from each window: `everyDay |> within(quarter) |> first`, or `last`, or `nth(15)`." / "`everyDay |> within(quarter) |> first` のように、窓ごとに `first`、`last`、`nth(15)` で日を選びます。";
        HINT_FISCAL: "Under `calendar-system: Fiscal`, `year` and `quarter` are the fiscal ones, from April." / "`calendar-system: Fiscal` では、`year` と `quarter` がそのまま 4 月始まりの年度と四半期になります。";
        HINT_MINUTE: "Define the unit first, as in `minute = chronos grid 1m`. For a time of day use `at(T09:30)`." / "`minute = chronos grid 1m` のように、先に単位を定義してください。時刻の指定には `at(T09:30)` を使います。";
        HINT_NOW: "A definition never reads the clock. Write a date, or give the call a `from`." / "定義の中で現在時刻は使えません。日付を書くか、呼び出しの `from` で指定してください。";
        HINT_NO_TRUTH_LITERAL: "Kairos has no `true` or `false`. Write the test itself, or `not (…)`." / "Kairos に `true` や `false` はありません。条件そのものか `not (…)` を書いてください。";
        HINT_BOUNDS: "Cut a stream with `since(2027-01-01)`, which includes its point, and `before(2028-01-01)`, which does not." / "期間は `since(2027-01-01)`（その時点を含む）と `before(2028-01-01)`（含まない）で区切ります。";
        HINT_MONTH_NUMBER: "Months are numbers from 1 to 12: `monthNo(d) == 3`." / "月は 1〜12 の数で表します: `monthNo(d) == 3`。";
    ]
}
