//! Why a cron line or a recurrence is refused, the notes on one that is converted, and the comments in the result.

catalogue! {
    Usage {
        NOTHING_TO_CONVERT: "the input holds no schedule", "Pass a cron line such as `0 9 * * 1-5`, or `DTSTART` and `RRULE` lines."
            / "入力にスケジュールがありません", "`0 9 * * 1-5` のような cron の行か、`DTSTART` と `RRULE` の行を渡してください。";
        UNKNOWN_INPUT_ZONE: "the input's zone \"{0}\" is not an IANA name", "Replace it with a name such as \"Asia/Tokyo\". The rules in a `VTIMEZONE` are not read."
            / "入力のタイムゾーン \"{0}\" は IANA の名前ではありません", "\"Asia/Tokyo\" のような名前に置き換えてください。`VTIMEZONE` に書かれた規則は読みません。";
        BAD_CRON_LINE: "`{0}` is neither a cron line nor an iCalendar recurrence", "Cron has five fields (minute, hour, day of month, month, day of week), six with seconds first, or seven with the year last. A recurrence has `DTSTART` and `RRULE` lines."
            / "`{0}` は cron の行としても iCalendar の繰り返しとしても読めません", "cron のフィールドは 5 つ（分、時、日、月、曜日）で、先頭に秒、さらに末尾に年を足せます。繰り返しは `DTSTART` と `RRULE` の行で書きます。";
        BAD_CRON_FIELD: "`{1}` cannot be cron's field for {0}", "A field is `*`, or a list of values, ranges (`1-5`) and steps (`*/15`, or over a rising range `0-20/2`). Days of the month also take `?`, `L`, `LW` and `15W`, and days of the week `?`, `5L` and `2#3`. With six fields, the first is seconds."
            / "`{1}` は cron の{0}のフィールドには書けません", "フィールドには `*` か、値・範囲（`1-5`）・間隔（`*/15`、昇順の範囲なら `0-20/2`）をカンマで並べて書きます。日には `?`、`L`、`LW`、`15W`、曜日には `?`、`5L`、`2#3` も使えます。フィールドが 6 つのときは先頭が秒です。";
        UNKNOWN_NICKNAME: "cron has no `{0}`", "There are @yearly, @annually, @monthly, @weekly, @daily, @midnight and @hourly."
            / "cron に `{0}` はありません", "使えるのは @yearly、@annually、@monthly、@weekly、@daily、@midnight、@hourly です。";
        NOT_A_CLOCK_TIME: "`{0}` depends on when the scheduler starts, so it has no fixed instants", "For an even step from a known instant, write `everyInstant |> strideBy(90m, from: 2027-01-01T00:00)`."
            / "`{0}` はスケジューラーの起動時刻しだいなので、時点が決まりません", "決まった時点から等間隔で繰り返すなら、`everyInstant |> strideBy(90m, from: 2027-01-01T00:00)` のように書いてください。";
        SEVERAL_JOBS: "the input has a second line that is no comment or variable: `{0}`", "Convert one cron line at a time, and join the results with `|`."
            / "コメントでも変数でもない行が 2 つ以上あります: `{0}`", "cron の行は 1 つずつ変換し、結果を `|` でつないでください。";
        BAD_CONTENT_LINE: "`{0}` is not an iCalendar line", "A line is `NAME:value` or `NAME;PARAMETER=x:value`, and a line that continues another starts with a space."
            / "`{0}` は iCalendar の行として読めません", "行は `名前:値` か `名前;パラメーター=x:値` の形です。前の行の続きは空白で始めます。";
        UNPAIRED_COMPONENT: "`BEGIN:{0}` and `END:{0}` do not pair up", "Paste the whole component: lines may have been cut off."
            / "`BEGIN:{0}` と `END:{0}` が対になっていません", "途中で切れているかもしれません。コンポーネント全体を貼り付けてください。";
        SEVERAL_EVENTS: "the input holds more than one event", "Convert one `VEVENT` at a time, with any that share its `UID`."
            / "入力に予定が 2 つ以上あります", "`VEVENT` は 1 つずつ（同じ `UID` のものはまとめて）変換してください。";
        GIVEN_TWICE: "`{0}` is given twice", "Keep the one that you mean."
            / "`{0}` が 2 回指定されています", "どちらか一方だけを残してください。";
        BAD_DATE_TIME: "`{0}` cannot be `{1}`", "Write a real date as `20270105`, or with a time as `20270105T090000`, followed by `Z` for UTC. Each property has a line of its own."
            / "`{0}` に `{1}` は指定できません", "実在する日付を `20270105`、時刻付きなら `20270105T090000`（UTC なら末尾に `Z`）の形で書いてください。プロパティは 1 行に 1 つです。";
        NO_FREQUENCY: "the `RRULE` has no `FREQ`", "Add one, such as `FREQ=WEEKLY`."
            / "`RRULE` に `FREQ` がありません", "`FREQ=WEEKLY` のように指定してください。";
        UNKNOWN_RULE_PART: "`{0}` is not a part of an RFC 5545 rule", "The parts are {1}."
            / "`{0}` は RFC 5545 の繰り返し規則にない項目です", "使える項目は {1} です。";
        BAD_RULE_PART: "`{0}` cannot be `{1}`", "`{0}` takes {2}."
            / "`{0}` に `{1}` は指定できません", "`{0}` に書ける値は {2} です。";
        CLASHING_RULE_PARTS: "RFC 5545 gives `{0}` no meaning together with `{1}`", "Programs read such a rule in different ways. Change or remove one of the two."
            / "RFC 5545 は `{0}` と `{1}` の組み合わせに意味を定めていません", "解釈がプログラムによって分かれます。どちらかを変えるか、取り除いてください。";
        START_NEEDED: "`{0}` depends on the start, and there is no `DTSTART`", "Add a line such as `DTSTART:20270105T090000`."
            / "`{0}` は開始日時で意味が変わりますが、`DTSTART` がありません", "`DTSTART:20270105T090000` のような行を足してください。";
        NOT_CONVERTED: "`{0}` cannot be converted here", "Remove it."
            / "この `{0}` は変換できません", "取り除いてください。";
        TOO_MANY_RULES: "there are more `RRULE` lines than the limit of {0}", "Convert them in parts, and join the results with `|`."
            / "`RRULE` の行が上限の {0} 個を超えています", "いくつかに分けて変換し、結果を `|` でつないでください。";
        CLOCK_TOO_IRREGULAR: "these times cannot be written exactly for the days on which {0} changes its clocks", "The change is not one hour on the hour, or it runs into the next date. Leave out the times that it touches, start after the last such change, or use UTC."
            / "{0} の時計が切り替わる日について、これらの時刻を正確には書けません", "切り替えが正時からの 1 時間ではないか、日付をまたぎます。切り替えに掛かる時刻を外す、最後の切り替えより後から始める、UTC を使う、のどれかを行ってください。";
        RESULT_TOO_LONG: "the definition would be longer than the limit of {0} bytes", "Remove `EXDATE` and `RDATE` values that are past, or convert it in parts."
            / "変換した定義が上限の {0} バイトを超えます", "過ぎた `EXDATE` や `RDATE` を取り除くか、いくつかに分けて変換してください。";
        RESULT_REFUSED: "the schedule cannot be written in Kairos: {0}", "Kairos writes dates in the years 0001 to 9999. Check the start and the interval."
            / "このスケジュールは Kairos で書けません: {0}", "Kairos で書ける日付は 0001〜9999 年です。開始日時と間隔を確かめてください。";
    }
    [
        HINT_ZONE: "Did you mean \"{1}\"?" / "\"{1}\" の誤りではありませんか。";
        HINT_ONE_EVENT: "Pass one event or one cron line." / "予定 1 つか、cron の行 1 つだけを渡してください。";
        HINT_EXRULE: "RFC 5545 withdrew it. Convert it by itself as an `RRULE`, and take that result from the other." / "RFC 5545 で廃止されたプロパティです。`RRULE` として別に変換し、その結果を差し引いてください。";
        HINT_WHOLE_SERIES: "It changes one occurrence of a series. Paste the `VEVENT` with the `RRULE` too." / "繰り返しのうち 1 回だけを変更するものです。`RRULE` のある `VEVENT` も一緒に貼り付けてください。";
        HINT_SPLIT_SERIES: "Convert the occurrences before and after the change as two events." / "変更の前と後を、別々の予定として変換してください。";
        HINT_ONE_WEEK_START: "A definition has one first day of the week, and these rules differ in it. Convert them one at a time." / "週の始まりは定義に 1 つですが、規則ごとに異なっています。1 つずつ変換してください。";

        SECOND: "seconds (0-59)" / "秒（0-59）";
        MINUTE: "minutes (0-59)" / "分（0-59）";
        HOUR: "hours (0-23)" / "時（0-23）";
        DAY_OF_MONTH: "days of the month (1-31)" / "日（1-31）";
        MONTH: "months (1-12, JAN-DEC)" / "月（1-12、JAN-DEC）";
        DAY_OF_WEEK: "days of the week (0-7, SUN-SAT)" / "曜日（0-7、SUN-SAT）";
        YEAR: "years (1-5000)" / "年（1-5000）";

        ZONE_OF_CALL: "The input names no zone, so it is read in {0}." / "入力にタイムゾーンの指定がないため、{0} として読みました。";
        ZONE_OF_INPUT: "The definition is in the input's zone, {0}, and not in {1}." / "定義のタイムゾーンは {1} ではなく、入力にある {0} です。";
        GAP_KEEPS_OFFSET: "A time that is skipped when the clocks go forward is put off by as much, so 02:30 becomes 03:30 (RFC 5545 section 3.3.5). Two times that fall together fire and count once." / "時計が進んで存在しなくなる時刻は、進んだ分だけ後ろへずれます（02:30 なら 03:30。RFC 5545 の 3.3.5 節）。ほかの回と重なったときは、合わせて 1 回と数えます。";
        GAP_FIRES_AFTER: "A time that is skipped when the clocks go forward fires at the first instant after the gap, as a job at a fixed time does in Vixie cron." / "時計が進んで存在しなくなる時刻は、切り替えの直後に発火します（Vixie cron の固定時刻のジョブと同じです）。";
        GAP_IS_SKIPPED: "A time that is skipped when the clocks go forward does not fire, as with a job in Vixie cron whose time has a `*`." / "時計が進んで存在しなくなる時刻には発火しません（Vixie cron で時刻に `*` を使ったジョブと同じです）。";
        FOLD_FIRES_ONCE: "A time that comes twice when the clocks go back fires only the first time." / "時計が戻って 2 回現れる時刻は、1 回目だけ発火します。";
        FOLD_FIRES_TWICE: "A time that comes twice when the clocks go back fires both times, as with a job in Vixie cron whose time has a `*`." / "時計が戻って 2 回現れる時刻は、2 回とも発火します（Vixie cron で時刻に `*` を使ったジョブと同じです）。";
        STEPS_ON_WALL_CLOCK: "`INTERVAL` is counted on the wall clock, not in elapsed time, so a step across a change of the clocks is shorter or longer." / "`INTERVAL` は経過時間ではなく時計の表示で数えます。時計の切り替えをまたぐ間隔は伸び縮みします。";
        STEPS_BEGIN: "The input has no start and `strideBy` needs one, so nothing fires before {0}." / "入力に開始日時がなく、`strideBy` には起点が必要なため、{0} より前には発火しません。";
        NEVER_FIRES: "No occurrence is left, so the definition never fires." / "該当する回が 1 つも残らないため、この定義は発火しません。";
        NO_SUCH_DATE: "No date meets all the conditions, so the rule never fires." / "すべての条件を満たす日付がないため、この規則は発火しません。";
        WARNING_EXPECTED: "Checking the definition gives the warning `{0}` ({1}). The input means just this." / "この定義を検査すると警告 `{0}`（{1}）が出ますが、入力どおりの動作です。";

        COMMAND_LEFT_OUT: "What follows the fields is taken for the command, and left out: {0}" / "フィールドの後ろはコマンドとみなし、省きました: {0}";
        CRONTAB_LEFT_OUT: "Comments and variables are left out: {0}. Only a `CRON_TZ` before the job sets the zone." / "コメントと変数は省きました: {0}。タイムゾーンを決めるのは、ジョブより前にある `CRON_TZ` だけです。";
        SECONDS_FIRST: "There are more than five fields, so the first is read as seconds, and a seventh as the year." / "フィールドが 6 つ以上あるため、先頭を秒、7 つ目があれば年として読みました。";
        SUNDAY_IS_ZERO: "Sunday is 0 or 7, and Monday 1. Quartz and Amazon EventBridge count from Sunday as 1: for their lines, write names such as `MON`." / "曜日は 0 と 7 を日曜、1 を月曜として読みました。Quartz と Amazon EventBridge は日曜が 1 なので、それらの行は `MON` のような名前に直してください。";
        RANGE_WRAPS: "The range `{0}` runs to the end of its field and on from the start. Vixie cron has no such ranges." / "範囲 `{0}` は、フィールドの最後まで進んで先頭へ戻るものとして読みました。Vixie cron にはこの書き方はありません。";
        EITHER_DAY: "Both the day of the month and the day of the week are given, so a day that matches either one fires." / "日と曜日の両方が指定されているため、どちらか一方に当てはまる日に発火します。";
        STARRED_STEP: "Vixie cron asks for both to match when one of them starts with `*`. For that, put `+` before the day of the week." / "Vixie cron では、どちらかが `*` で始まると両方に当てはまる日だけになります。そうするには曜日の前に `+` を付けてください。";
        NEAREST_WEEKDAY: "`W` is the nearest day from Monday to Friday in the same month, holidays included. A month that lacks the date is skipped." / "`W` は同じ月の中で最も近い月〜金曜で、祝日は考慮しません。その日付がない月には発火しません。";

        PROPERTIES_LEFT_OUT: "Only the start of each occurrence is converted. These have no bearing on it and are left out: {0}." / "変換するのは各回の開始日時だけです。それに関わらない次の項目は省きました: {0}。";
        OWN_ZONE_RULES: "Offsets come from IANA release {0}, and not from the `VTIMEZONE`." / "時差は `VTIMEZONE` の記述ではなく、IANA の {0} 版に従います。";
        EVENT_CANCELLED: "The event is marked as cancelled. Its dates are converted all the same." / "この予定は取り消し済みとされていますが、日時はそのまま変換しました。";
        ALL_DAY: "The event is all-day, so each occurrence is the start of its day." / "終日の予定なので、各回はその日の始まりの時点になります。";
        NO_START: "There is no `DTSTART`, so the rule has no first date, and any hour, minute or second that it leaves open is 0." / "`DTSTART` がないため、開始日は設けず、規則で決まらない時・分・秒は 0 としました。";
        START_OFF_RULE: "`DTSTART` ({0}) does not match the rule. As in RFC 5545, it is the first occurrence all the same, and counts toward `COUNT`. python-dateutil and rrule.js leave it out." / "`DTSTART`（{0}）は規則に当てはまりませんが、RFC 5545 に従って初回とし、`COUNT` にも数えました。python-dateutil と rrule.js はこの回を含めません。";
        RULES_JOINED: "There are several `RRULE` lines, and an instant of any of them fires." / "`RRULE` が複数あるため、いずれかに当てはまる時点で発火します。";
        OVERRIDES_APPLIED: "Each component with a `RECURRENCE-ID` moves that occurrence to its own `DTSTART`, or removes it if it is cancelled." / "`RECURRENCE-ID` のある回は、その `DTSTART` へ移しました。取り消し済みの回は除きました。";
        PERIOD_START: "Of a period in `RDATE`, only the start is used." / "`RDATE` の期間は、開始日時だけを使いました。";
        DATE_AT_START_TIME: "`{0}` has a date with no time, which is given the time of `DTSTART`." / "`{0}` の日付に時刻がないため、`DTSTART` と同じ時刻にしました。";
        TIME_DROPPED: "The event is all-day, so `{0}` is read as the date that is written, without its time." / "終日の予定なので、`{0}` は時刻を省き、書かれた日付として読みました。";
        WHOLE_DAY_SKIPPED: "`{0}` has a date with no time, which removes every occurrence on that day." / "`{0}` の日付に時刻がないため、その日の回をすべて除きました。";
        EXCEPTION_OFF_RULE: "The exception {0} is not an instant of the rule, and removes nothing from it. Check its time and zone." / "除外日時 {0} は規則に当てはまらず、規則からは何も除かれません。時刻とタイムゾーンを確かめてください。";
        TIME_PART_IGNORED: "The event is all-day, so `{0}` is ignored, as RFC 5545 requires." / "終日の予定なので、RFC 5545 に従って `{0}` は無視しました。";
        UNTIL_END_OF_DAY: "`UNTIL` has no time, so it takes in the whole of that day." / "`UNTIL` に時刻がないため、その日の終わりまでを含めました。";
        UNTIL_IS_LOCAL: "`UNTIL` has no `Z`, so it is read in the zone of `DTSTART`." / "`UNTIL` に `Z` がないため、`DTSTART` のタイムゾーンで読みました。";
        ENDS_BEFORE_START: "`UNTIL` is before `DTSTART`, so the rule never fires." / "`UNTIL` が `DTSTART` より前なので、この規則は発火しません。";
        WHOLE_WEEKS: "`BYWEEKNO` with no `BYDAY` is read as all seven days of the week, as in python-dateutil. Some programs take only the weekday of `DTSTART`." / "`BYDAY` のない `BYWEEKNO` は、python-dateutil と同じく、その週の 7 日すべてとして読みました。`DTSTART` の曜日だけを採るプログラムもあります。";
        WEEKS_BY_DATE: "In a week that spans New Year, each day belongs to the year of its date for `INTERVAL` and `BYSETPOS`." / "年をまたぐ週の各日は、`INTERVAL` と `BYSETPOS` ではその日付の年に属するものとして数えます。";
        EVERY_MONTH: "A yearly `BYMONTHDAY` with no `BYMONTH` is read as that day of every month, as in python-dateutil. Some programs take only the month of `DTSTART`." / "`BYMONTH` のない毎年の `BYMONTHDAY` は、python-dateutil と同じく、すべての月のその日として読みました。`DTSTART` の月だけを採るプログラムもあります。";

        ABOUT_FROM_END: "1 on the last day" / "最終日が 1";
        ABOUT_NTH: "2 on the second Monday, the second Tuesday and so on" / "その曜日の何回目か";
        ABOUT_NTH_LAST: "1 on the last Monday, the last Tuesday and so on" / "その曜日の最後から何回目か";
        ABOUT_MIDWEEKS: "a week is numbered by its fourth day" / "週番号は週の 4 日目で決まる";
        ABOUT_HOUR: "the clock's hour, from {0} to {1}" / "{0} から {1} までの、時計の「時」";
        ABOUT_BETWEEN: "while the clock reads from {0} to {1}" / "時計が {0} から {1} までの間";
        ABOUT_STEP: "every {0} of the wall clock" / "時計の表示で {0} ごと";
    ]
}
