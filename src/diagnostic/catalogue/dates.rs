//! Questions about single dates.

catalogue! {
    Usage {
        NOT_A_STRING: "{0} is not a string", "Put each item in quotes."
            / "{0} は文字列ではありません", "各項目を引用符で囲んでください。";
        BAD_ENTRY: "\"{0}\" is not a date or a time", "Write a real date in the years 0001 to 9999 as \"YYYY-MM-DD\", a time as \"YYYY-MM-DDTHH:MM\" with an offset if you like, \"today\" or \"now\"."
            / "\"{0}\" は日付でも日時でもありません", "0001〜9999 年の実在する日付（\"YYYY-MM-DD\"）、日時（\"YYYY-MM-DDTHH:MM\"、オフセットも可）、\"today\"、\"now\" のどれかを渡してください。";
        TIME_NEVER_COMES: "{0} does not occur in {1}: the clocks are set forward", "Add an offset: with {2} it is {3}, and with {4} it is {5}."
            / "{1} では時計が進むため、{0} は存在しません", "オフセットを付けてください。{2} なら {3}、{4} なら {5} になります。";
        TOO_MANY_ENTRIES: "`{0}` has more entries than the limit of {1}", "Ask in several calls."
            / "`{0}` の項目数が上限の {1} を超えています", "複数の呼び出しに分けてください。";
        UNTIL_COUNT: "`until` has {0} entries, and `dates` has {1}", "Give one `until` for all, or one for each. To measure from one date to several, repeat it in `dates`."
            / "`until` は {0} 個ですが、`dates` は {1} 個です", "`until` は全体に 1 つ、または入力ごとに 1 つ渡します。1 つの日付から複数の日付までを測るには、`dates` にその日付を繰り返してください。";
        UNKNOWN_UNIT: "`add` has no unit `{0}`", "The units are {1}."
            / "`add` に `{0}` という単位はありません", "単位は {1} です。";
        UNIT_TWICE: "`add` has `{0}` twice", "Give their sum once."
            / "`add` に `{0}` が 2 回あります", "合計を 1 回だけ書いてください。";
        BAD_AMOUNT: "`add.{0}` cannot be {1}", "Use a whole number of at most 12 digits, with a smaller unit for the rest: an hour and a half is `\"hours\": 1, \"minutes\": 30`."
            / "`add.{0}` に {1} は指定できません", "12 桁までの整数を渡し、端数は小さい単位で書いてください。1 時間半なら `\"hours\": 1, \"minutes\": 30` です。";
        HOURS_OUT_OF_ORDER: "the hours \"{0}\" overlap, or are out of order", "List them from the morning on. Only the last may pass midnight. For a night with a break, define sessions in `source`, as the page \"date\" shows."
            / "営業時間 \"{0}\" は重なっているか、順序が違います", "朝から順に並べてください。日付をまたげるのは最後の 1 つだけです。休憩のある夜間は、\"date\" のページにあるように `source` でセッションを定義します。";
        CALENDAR_AND_SOURCE: "`calendar` and `source` are both given", "Name the calendar in the source: `premise Office { calendar: \"DE-BY\"; nonWorking = (everyDay \\ bizDay) | closed }`, then `premise { calendar: Office }`."
            / "`calendar` と `source` の両方が指定されています", "カレンダーは source の中で指定してください。`premise Office { calendar: \"JP\"; nonWorking = (everyDay \\ bizDay) | closed }` に続けて `premise { calendar: Office }` と書きます。";
        NEEDS_CALENDAR: "`{0}` needs business days, and there is no `calendar`", "Pass `calendar`: a code such as \"US\" or \"DE-BY\", or \"weekdays\" for Monday to Friday with no holidays. `kairos_holidays` with `search` finds a code."
            / "`{0}` には営業日が必要ですが、`calendar` がありません", "`calendar` に \"JP\" のようなコードか、祝日なしの月〜金を表す \"weekdays\" を渡してください。コードは `kairos_holidays` の `search` で探せます。";
        NO_BUSINESS_DAYS: "`{0}` needs business days, and `source` has no `bizDay`", "Give its premise a `calendar:`, or bind `bizDay = …`."
            / "`{0}` には営業日が必要ですが、`source` に `bizDay` がありません", "premise に `calendar:` を書くか、`bizDay = …` を束縛してください。";
        NEEDS_HOURS: "`{0}` needs opening hours, and the calendar has none", "Pass `hours`, such as \"09:00-17:00\"."
            / "`{0}` には営業時間が必要ですが、このカレンダーにはありません", "`hours` に \"09:00-17:00\" のように渡してください。";
        RESULT_OUT_OF_RANGE: "the result lies outside the years 0001 to 9999", "Add less."
            / "結果が 0001〜9999 年の範囲を外れます", "ずらす量を減らしてください。";
    }
    Static {
        NO_PREMISE_IN_FORCE: "no premise is in force at the end of `source`", "End it with one. For a calendar `premise Office { … }`, add the line `premise { calendar: Office }`."
            / "`source` の末尾で有効な premise がありません", "premise で終えてください。`premise Office { … }` をカレンダーとして使うなら、`premise { calendar: Office }` の行を足します。";
        BUSINESS_DAYS_NOT_DAYS: "`bizDay` is not made of whole days of the premise's zone", "Build it from `everyDay` and tables of dates, without `at`."
            / "`bizDay` が premise のタイムゾーンの日単位になっていません", "`at` を使わず、`everyDay` と日付の表から組み立ててください。";
        NOT_A_MOVE: "`{0}` does not take each date to one date of this zone", "Use `roll`, `shift`, `advance`, `snapTo` or `at`. Put any other stream in a roll's axis: `roll(Following, on: bizDay |> within(month) |> last)`."
            / "`{0}` は、各日付をこのタイムゾーンの 1 つの日付に移す段ではありません", "使えるのは `roll`、`shift`、`advance`、`snapTo`、`at` です。ほかのストリームは `roll(Following, on: bizDay |> within(month) |> last)` のように roll の軸に書いてください。";
        NO_LANDING: "`{0}` finds nowhere to take {1}", "The days or sessions that it counts run out before then. Extend their table and its `covering:`, or move by less."
            / "`{0}` では {1} の移動先が見つかりません", "数える対象の日やセッションが途中で尽きています。表とその `covering:` を延ばすか、ずらす量を減らしてください。";
        EXPRESSION_UNASKED: "`kairos_date` does not evaluate this expression", "It reads only `bizDay`, the sessions and what `stages` names. To list the expression, use `kairos_list`."
            / "`kairos_date` はこの式を評価しません", "読むのは `bizDay`、セッション、`stages` が使う名前だけです。式の日付を出すには `kairos_list` を使ってください。";
    }
    [
        IN_ENTRY: "entry {1} of `{0}`: {2}" / "`{0}` の {1} 番目: {2}";
        HINT_UNIT: "Did you mean `{2}`? The units are {1}." / "`{2}` の誤りではありませんか。単位は {1} です。";
        SOME_AMOUNTS: "an object such as {\"months\": 6, \"businessDays\": -1}" / " {\"months\": 6, \"businessDays\": -1} のようなオブジェクト";
        SOME_HOURS: "up to 48 ranges on the 24-hour clock, such as \"09:00-12:00,13:00-17:30\" or \"22:00-06:00\"" / " \"09:00-12:00,13:00-17:30\" や \"22:00-06:00\" のような 24 時間制の範囲（48 個まで）";
        DATE_IS_MIDNIGHT: "date-is-midnight: where a time is needed, a date stands for its 00:00, so none of that day has passed. Write a time to mean another." / "date-is-midnight: 時刻が必要な箇所では、日付はその日の 00:00 として扱うため、その日の分は含まれません。別の時点を指すには時刻を書いてください。";
        HOURS_ELSEWHERE: "hours-elsewhere: `hours` and the days of {1} are read in {0}. For the hours kept there, pass tz \"{2}\", give each time its offset, and put {0} in `zones`." / "hours-elsewhere: `hours` と {1} の日付は {0} で読んでいます。現地の営業時間で数えるには、tz に \"{2}\" を渡し、各日時にオフセットを付け、{0} は `zones` に入れてください。";
    ]
}
