//! Warnings about definitions that run, and probably mean something else.

catalogue! {
    Static {
        MIXED_SET_OPERATORS: "`|` and `\\` are mixed without parentheses, and are read from left to right", "This starts with `({0})`. Add parentheses to say so, or to group it otherwise."
            / "`|` と `\\` が括弧なしで混在しており、左から順に計算されます", "まず `({0})` が計算されます。そのとおりなら括弧で明示し、違うなら括弧で順序を変えてください。";
        STAGE_BINDS_TIGHTER: "`{0}` applies only to `{1}`", "For all of it, write `({2}) |> {0}`. Otherwise write `({1} |> {0})`."
            / "`{0}` は `{1}` だけに掛かります", "全体に掛けるなら `({2}) |> {0}`、そうでなければ `({1} |> {0})` と書いてください。";
        WINDOW_WITHOUT_SELECTOR: "`{0}` only groups points, so every one of them is in the result", "For one in each window, add `|> first`, `|> last` or `|> nth(n)`."
            / "`{0}` は点をまとめるだけなので、すべての点が結果に出ます", "窓ごとに 1 つ選ぶには `|> first`、`|> last`、`|> nth(n)` を足してください。";
        TWO_EXPRESSIONS: "this line holds two separate expressions: {0}", "Join them with `|>` or `|`, or put each on its own line."
            / "この行には別々の式が 2 つあります: {0}", "`|>` か `|` でつなぐか、行を分けてください。";
        HIDDEN_BINDING: "this `{0}` is never used, because {1} has its own", "Rename it, or override the word in a premise derived with `with`."
            / "{1} に同名の語があるため、この `{0}` は使われません", "名前を変えるか、`with` で派生した premise の中で上書きしてください。";
        DOUBTFUL_MEMBER: "`{0}` is not a weekday's label", "Write `{1}`."
            / "`{0}` は曜日のラベルではありません", "`{1}` と書いてください。";
        UNUSED_SUPPLY: "supply \"{0}\" is not used", "Its key must be the name of an `external` binding that the expressions depend on."
            / "supply の \"{0}\" は使われていません", "キーは、式が依存している `external` の束縛名にしてください。";
        INPUT_IGNORED: "`strideBy` makes its own points and ignores its input", "Start from `everyInstant`. To take every nth input point, use `stride(n, from: …)`."
            / "`strideBy` は自分で点を作るので、入力は無視されます", "`everyInstant` から始めてください。入力を n 個おきに選ぶなら `stride(n, from: …)` です。";
        NTH_NEVER_EXISTS: "no window has a point number {0}", "A window has at most {1} points here."
            / "{0} 番目の点を持つ窓はありません", "ここでは 1 つの窓の点は多くても {1} 個です。";
        NTH_SOMETIMES_MISSING: "some windows have no point number {0}, and give nothing", "A window can have as few as {1}. If those should give their last point, use `last`, as in `filter(d => dayNo(d) <= 30) |> within(month) |> last`."
            / "{0} 番目の点がない窓があり、その窓からは何も出ません", "点が {1} 個しかない窓もあります。その場合に最後の点を採るなら、`filter(d => dayNo(d) <= 30) |> within(month) |> last` のように `last` を使ってください。";
        FILTER_AFTER_SELECTOR: "this picks a day of the month first, and then keeps it only if it is that weekday", "To count that weekday, put `filter` before `within`: `filter(d => weekday(d) == Tue) |> within(month) |> nth(2)`."
            / "先に月の中の 1 日を選び、その日がこの曜日のときだけ残します", "曜日で数えるなら、`filter` を `within` の前に置いてください（`filter(d => weekday(d) == Tue) |> within(month) |> nth(2)`）。";
        TIME_REPLACED: "`{0}` replaces the time that `{1}` has just set", "For both times, join them with `|`: `(s |> {1}) | (s |> {0})`."
            / "`{1}` で決めた時刻を、直後の `{0}` が置き換えます", "両方の時刻にするなら、`(s |> {1}) | (s |> {0})` のように `|` でつないでください。";
        ALWAYS_TRUE: "this predicate is true of every point", "To leave out both of two values, join the `!=` tests with `and`, not `or`."
            / "この述語はどの点でも真になります", "2 つの値をどちらも除くには、`!=` の条件を `or` ではなく `and` でつなぎます。";
        ALWAYS_FALSE: "this predicate is true of no point", "To allow either of two values, join the tests with `or`, not `and`. Check too that the values exist: months and days count from 1."
            / "この述語はどの点でも偽になります", "2 つの値のどちらかを認めるには、`and` ではなく `or` でつなぎます。値が実在するかも確かめてください（月と日は 1 から数えます）。";
        NEVER_EQUAL: "`{0}` is never true", "Check the value. Months, days and `ordinalIn` count from 1, and `x mod n` is below n."
            / "`{0}` が真になることはありません", "値を確かめてください。月、日、`ordinalIn` は 1 から数え、`x mod n` は n 未満です。";
        DATE_IS_MIDNIGHT: "{0} means that day's midnight, and these points come later in the day", "Compare before adding `at(…)`, or use `coincides([{0}] covering: .., day, t)` for the whole day."
            / "{0} はその日の 0 時を指しますが、この点はそれより後の時刻です", "`at(…)` を付ける前に比べるか、その日全体なら `coincides([{0}] covering: .., day, t)` を使ってください。";
        UNTIL_MIDNIGHT: "`until: {0}` means that day's midnight, so that day's own point is left out", "Put `takeLast` before `at(…)`, or give `until:` a time."
            / "`until: {0}` はその日の 0 時を指すので、その日の点は含まれません", "`takeLast` を `at(…)` の前に置くか、`until:` に時刻も書いてください。";
        SHIFT_MOVES_CLOCK: "a shift by `{0}` keeps elapsed time, so the wall clock moves when {1} changes for daylight saving", "Shift whole days first, then set the time with `at(T09:00)`."
            / "`{0}` 単位の shift は経過時間を保つため、{1} の夏時間の切り替えで時刻がずれます", "先に日単位でずらし、その後で `at(T09:00)` で時刻を決めてください。";
        SHIFT_BY_SEGMENTS: "this shifts by whole `{0}` windows, where other evaluators step one point", "To get one answer everywhere, shift by days: `shift(7, unit: day)`. To keep the weekday and the clock, write `advance`."
            / "ここでは `{0}` の窓ごとにずらしますが、ほかの評価器は 1 点ずつ進めます", "どの評価器でも同じ結果にするには、`shift(7, unit: day)` のように日単位でずらしてください。曜日と時刻を保つなら `advance` を使います。";
        ELAPSED_DAYS: "a step in hours drifts off the wall clock at daylight saving", "To keep the time of day, write `{0}d`."
            / "時間単位の刻みは、夏時間の切り替えで時刻がずれます", "時刻を保つには `{0}d` と書いてください。";
        ELAPSED_HOURS: "a step of `{0}` is elapsed time, so its times on the wall clock move when {1} changes for daylight saving", "For the same times every day, join them with `|`: `(everyDay |> at(T00:00)) | (everyDay |> at(T12:00))`. If elapsed time is meant, nothing needs changing."
            / "`{0}` の刻みは経過時間なので、{1} の夏時間の切り替えで壁時計の時刻がずれます", "毎日同じ時刻にするには、`(everyDay |> at(T00:00)) | (everyDay |> at(T12:00))` のように `|` でつないでください。経過時間が意図どおりなら変更は不要です。";
        HOURS_ELAPSED: "this counts the hours elapsed since midnight, which are one off the wall clock on the days when {0} changes for daylight saving", "For a time of day use `at(T09:00)`. For a band of hours, define `sessionOpens` and `sessionCloses` and test `isOpen(t)`."
            / "これは 0 時からの経過時間を数えるため、{0} の夏時間が切り替わる日には壁時計と 1 時間ずれます", "決まった時刻なら `at(T09:00)` を使ってください。時間帯なら `sessionOpens` と `sessionCloses` を定義し、`isOpen(t)` で調べます。";
        WINDOW_CUT_SHORT: "`{0}` cuts one window short, and `{1}` then picks from what is left of it", "To limit the schedule and not the count, move `{0}` after `{1}`."
            / "`{0}` が窓の 1 つを途中で切るため、`{1}` はその残りの中から選びます", "数え方を変えずに期間だけを絞るなら、`{0}` を `{1}` の後ろに移してください。";
        TIMED_MARKERS: "these markers have times and the points are whole days, so a marker's own day falls in the window before it", "To start each window with its marker's day, cut by `… |> snapTo(day)`."
            / "マーカーには時刻があり、点は日単位なので、マーカーの当日は 1 つ前の窓に入ります", "マーカーの当日から窓を始めるには、`… |> snapTo(day)` で区切ってください。";
        FISCAL_YEAR_FROM_APRIL: "`fiscalYearNo` counts years from April, and this calendar's `year` starts in another month", "Read the year with `year(d)`."
            / "`fiscalYearNo` は 4 月始まりで年を数えますが、この暦の `year` は別の月から始まります", "年は `year(d)` で読んでください。";
        FIXED_OFFSET_NAME: "\"{0}\" never changes for daylight saving", "For local time, name the place: \"{1}\"."
            / "\"{0}\" は夏時間に切り替わりません", "現地時刻にするには、\"{1}\" のように地名で指定してください。";
        INVERTED_OFFSET: "the sign in \"{0}\" is the opposite of the usual one", "Name the place, or write the offset as \"+09:00\"."
            / "\"{0}\" の符号は通常とは逆向きです", "地名で指定するか、\"+09:00\" の形でオフセットを書いてください。";
        SNAP_ACROSS_ZONES: "midnight in {0} can be another date in {1}", "To keep the dates, use `rebase(to: \"{1}\")`."
            / "{0} の 0 時は、{1} では別の日付になることがあります", "日付を保つには `rebase(to: \"{1}\")` を使ってください。";
        OTHER_WEEKEND: "the weekend of {0} is {1}, but this definition uses Saturday and Sunday", "Write `calendar: \"{0}\"` in the premise, and use its `bizDay`, which has the right week."
            / "{0} の週末は {1} ですが、この定義は土曜と日曜を週末としています", "premise に `calendar: \"{0}\"` と書き、その `bizDay` を使ってください。週末も正しく扱われます。";
        WORKING_WEEKENDS: "{0} works on some weekend days, which its table of holidays does not say", "Write `calendar: \"{0}\"` in the premise, and use its `bizDay`, which has them."
            / "{0} には出勤日となる週末がありますが、祝日の表には含まれていません", "premise に `calendar: \"{0}\"` と書き、その `bizDay` を使ってください。振替出勤日も反映されます。";
        NOT_PORTABLE: "other Kairos evaluators may refuse `{0}`", "It is our addition to the language. Nothing needs changing for this evaluator."
            / "`{0}` は、ほかの Kairos 評価器では受け付けられないことがあります", "この評価器による拡張です。ここで使う限り、変更は不要です。";
        MORE_FINDINGS: "there are more findings than these", "Repair these, and check again."
            / "このほかにも指摘があります", "ここまでを直してから、もう一度確かめてください。";
    }
}
