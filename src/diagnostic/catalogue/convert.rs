//! Why a cron line or a recurrence is refused, the notes on one that is converted, and the comments in the result.

catalogue! {
    Usage {
        NOTHING_TO_CONVERT: "the input holds no schedule", "Pass a cron line such as `0 9 * * 1-5`, or `DTSTART` and `RRULE` lines."
            / "入力にスケジュールがありません", "`0 9 * * 1-5` のような cron の行か、`DTSTART` と `RRULE` の行を渡してください。";
        UNKNOWN_INPUT_ZONE: "the input's zone \"{0}\" is not an IANA or a Windows name", "Replace it with a name such as \"Asia/Tokyo\". In a calendar, its `VTIMEZONE` will do too."
            / "入力のタイムゾーン \"{0}\" は IANA の名前でも Windows の名前でもありません", "\"Asia/Tokyo\" のような名前に置き換えてください。カレンダーなら、その `VTIMEZONE` を含めても構いません。";
        ZONE_UNMATCHED: "no known zone has the rules of the `VTIMEZONE` \"{0}\" for as long as its event runs", "Replace that `TZID` with the IANA name of the place, such as \"America/New_York\"."
            / "`VTIMEZONE` \"{0}\" と、予定の全期間にわたって同じ規則を持つタイムゾーンがありません", "その `TZID` を、\"America/New_York\" のような現地の IANA の名前に置き換えてください。";
        ZONE_LINE_UNCLEAR: "`TZ={0}` sets the schedule's zone in Jenkins, and only the command's in cron, where the jobs would run in {1}", "Pass `dialect`: \"jenkins\" to read the times in {0}, or \"vixie\" to read them in {1}."
            / "`TZ={0}` は、Jenkins ではスケジュールのタイムゾーンですが、cron ではコマンドの環境変数にすぎず、ジョブは {1} で動きます", "`dialect` を渡してください。\"jenkins\" なら {0}、\"vixie\" なら {1} の時刻として読みます。";
        BAD_CRON_LINE: "`{0}` is not a cron line, a systemd calendar event or iCalendar", "Cron has five fields (minute, hour, day of month, month, day of week), six with seconds first, or seven with the year last. systemd's start with `OnCalendar=`. A recurrence has `DTSTART` and `RRULE` lines."
            / "`{0}` は cron の行でも、systemd のカレンダー指定でも、iCalendar でもありません", "cron のフィールドは 5 個（分、時、日、月、曜日）、先頭に秒を付けて 6 個、末尾に年を付けて 7 個です。systemd の指定は `OnCalendar=` で始めます。繰り返しには `DTSTART` と `RRULE` の行が必要です。";
        BAD_CRON_FIELD: "`{1}` cannot be the field for {0} in the dialect {2}", "A field is `*`, or a list of values, ranges (`1-5`) and steps (`*/15`, `0-20/2`). `?`, `L`, `W` and `#` belong to some dialects only: pass the scheduler's as `dialect`."
            / "方言 {2} では、`{1}` を{0}のフィールドに書けません", "フィールドは `*` か、値、範囲（`1-5`）、間隔（`*/15`、`0-20/2`）のリストです。`?`、`L`、`W`、`#` は一部の方言だけのものなので、スケジューラーに合う `dialect` を渡してください。";
        FIELD_COUNT: "the dialect {0} has no lines with as many fields as `{2}`, which has {1}", "vixie, kubernetes and jenkins have five fields, spring and eventbridge six, quartz six or seven, and node five to seven."
            / "方言 {0} には、`{2}` のようにフィールドが {1} 個の行はありません", "フィールドは vixie、kubernetes、jenkins が 5 個、spring と eventbridge が 6 個、quartz が 6〜7 個、node が 5〜7 個です。";
        COMMAND_AFTER_SIX: "`{0}` has a command, and so five fields, but its sixth word looks like a field too", "If it starts with seconds, pass its `dialect`, such as \"node\" or \"spring\". If not, remove the sixth word."
            / "`{0}` にはコマンドがあるのでフィールドは 5 個のはずですが、6 語目もフィールドに見えます", "秒から始まる行なら \"node\" や \"spring\" などの `dialect` を渡してください。そうでなければ 6 語目を消してください。";
        NEEDS_QUESTION_MARK: "in the dialect {0}, exactly one of the two fields of days is `?`", "Write `?` for the day of the month or for the day of the week, whichever you do not mean to set."
            / "方言 {0} では、日と曜日のフィールドのどちらか一方だけを `?` にします", "指定しないほうのフィールドに `?` を書いてください。";
        DIALECTS_DIFFER: "schedulers read `{0}` in different ways: {1}", "Pass the one that runs it as `dialect`."
            / "`{0}` の読み方はスケジューラーによって異なります: {1}", "実際に使うものを `dialect` に渡してください。";
        CHOSEN_BY_SCHEDULER: "the scheduler picks the value of `{0}` by itself, from the job's name or at random", "Write the value that it has picked. The job's page or log shows when it last ran."
            / "`{0}` の値は、スケジューラーがジョブ名や乱数から決めるものです", "実際に選ばれた値を書いてください。前回の実行時刻は、ジョブの画面やログで分かります。";
        BAD_CALENDAR_EVENT: "systemd cannot read `{1}` in the calendar event `{0}`", "An event is `Mon..Fri *-*-01,15 09:00:00 Asia/Tokyo`, of which any part may be left out. A range is `1..5`, a step `0/15`, and the last day `*-*~01`. Fractions of a second are not converted."
            / "systemd はカレンダー指定 `{0}` の `{1}` を読めません", "指定は `Mon..Fri *-*-01,15 09:00:00 Asia/Tokyo` の形で、どの部分も省けます。範囲は `1..5`、間隔は `0/15`、月末は `*-*~01` です。秒の端数は変換できません。";
        RESULT_TOO_LONG: "the definition would be past the limit of {0} bytes or {1} expressions", "Remove events that are past, or convert the file in parts. The Node API and the command line have wider limits."
            / "定義が上限（{0} バイト、式 {1} 個）を超えます", "過去の予定を除くか、ファイルを分けて変換してください。Node API とコマンドラインでは上限が広くなります。";
        UNKNOWN_NICKNAME: "cron has no `{0}`", "There are @yearly, @annually, @monthly, @weekly, @daily, @midnight and @hourly."
            / "cron に `{0}` はありません", "使えるのは @yearly、@annually、@monthly、@weekly、@daily、@midnight、@hourly です。";
        NOT_A_CLOCK_TIME: "`{0}` depends on when the scheduler starts, so it has no fixed instants", "For an even step from a known instant, write `everyInstant |> strideBy(90m, from: 2027-01-01T00:00)`."
            / "`{0}` はスケジューラーの起動時刻しだいなので、時点が決まりません", "決まった時点から等間隔で繰り返すなら、`everyInstant |> strideBy(90m, from: 2027-01-01T00:00)` のように書いてください。";
        BAD_CONTENT_LINE: "`{0}` is not an iCalendar line", "A line is `NAME:value` or `NAME;PARAMETER=x:value`, and a line that continues another starts with a space."
            / "`{0}` は iCalendar の行として読めません", "行は `名前:値` か `名前;パラメーター=x:値` の形です。前の行の続きは空白で始めます。";
        UNPAIRED_COMPONENT: "`BEGIN:{0}` and `END:{0}` do not pair up", "Paste the whole component: lines may have been cut off."
            / "`BEGIN:{0}` と `END:{0}` が対になっていません", "途中で切れているかもしれません。コンポーネント全体を貼り付けてください。";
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
        RESULT_REFUSED: "the schedule cannot be written in Kairos: {0}", "Kairos writes dates in the years 0001 to 9999. Check the start and the interval."
            / "このスケジュールは Kairos で書けません: {0}", "Kairos で書ける日付は 0001〜9999 年です。開始日時と間隔を確かめてください。";
    }
    [
        HINT_ZONE: "Did you mean \"{1}\"?" / "\"{1}\" の誤りではありませんか。";
        ON_LINE: "line {1} of `{0}`: {2}" / "`{0}` の {1} 行目: {2}";
        HINT_SPLIT_SERIES: "Only `THISANDFUTURE` on a rule with one time a day is converted. Write the occurrences before and after the change as two events." / "変換できるのは、1 日 1 回の規則に付いた `THISANDFUTURE` だけです。変更の前と後を別々の予定にしてください。";
        HINT_SKIP: "Only `RSCALE=GREGORIAN` is converted, and its `SKIP` only for days that count from a month's start." / "変換できるのは `RSCALE=GREGORIAN` だけで、`SKIP` は月初から数える日に限ります。";
        HINT_EXRULE: "RFC 5545 withdrew it. Convert it by itself as an `RRULE`, and take that result from the other." / "RFC 5545 で廃止されたプロパティです。`RRULE` として別に変換し、その結果を差し引いてください。";
        HINT_ONE_WEEK_START: "A definition has one first day of the week, and these rules differ in it. Convert them one at a time." / "週の始まりは定義に 1 つですが、規則ごとに異なっています。1 つずつ変換してください。";

        SECOND: "seconds (0-59)" / "秒（0-59）";
        MINUTE: "minutes (0-59)" / "分（0-59）";
        HOUR: "hours (0-23)" / "時（0-23）";
        DAY_OF_MONTH: "days of the month (1-31)" / "日（1-31）";
        MONTH: "months (1-12, JAN-DEC)" / "月（1-12、JAN-DEC）";

        DAY_OF_WEEK: "days of the week (SUN-SAT)" / "曜日（SUN-SAT）";
        YEAR: "years" / "年";

        MORE_NOTES: "Further notes are left out." / "これ以降の注記は省きます。";
        TOO_LONG_FOR_SERVER: "The definition is past the MCP server's limits. The Node API and the command line take it." / "この定義は MCP サーバーの上限を超えています。Node API とコマンドラインでは使えます。";
        DIALECT_UNUSED: "The input is iCalendar, so the dialect {0} has no bearing on it." / "入力は iCalendar なので、方言 {0} は使いません。";
        GAP_FIRES_AFTER: "A time that is skipped when the clocks go forward fires at the first instant after the gap." / "時計が進んで飛ばされる時刻は、その直後の時点で実行されます。";
        GAP_IS_SKIPPED: "A time that is skipped when the clocks go forward does not fire." / "時計が進んで飛ばされる時刻は実行されません。";
        FOLD_FIRES_TWICE: "A time that comes twice when the clocks go back fires both times." / "時計が戻って 2 回来る時刻は、2 回とも実行されます。";
        FOLD_FIRES_LAST: "A time that comes twice when the clocks go back fires only the second time." / "時計が戻って 2 回来る時刻は、2 回目だけ実行されます。";
        ZONE_OF_CALL: "The input names no zone, so it is read in {0}." / "入力にタイムゾーンの指定がないため、{0} として読みました。";
        ZONE_OF_INPUT: "The definition is in the input's zone, {0}, and not in {1}." / "定義のタイムゾーンは {1} ではなく、入力にある {0} です。";
        GAP_KEEPS_OFFSET: "A time that is skipped when the clocks go forward is put off by as much, so 02:30 becomes 03:30 (RFC 5545 section 3.3.5). Two times that fall together fire and count once." / "時計が進んで存在しなくなる時刻は、進んだ分だけ後ろへずれます（02:30 なら 03:30。RFC 5545 の 3.3.5 節）。ほかの回と重なったときは、合わせて 1 回と数えます。";
        FOLD_FIRES_ONCE: "A time that comes twice when the clocks go back fires only the first time." / "時計が戻って 2 回現れる時刻は、1 回目だけ発火します。";
        STEPS_ON_WALL_CLOCK: "`INTERVAL` is counted on the wall clock, not in elapsed time, so a step across a change of the clocks is shorter or longer." / "`INTERVAL` は経過時間ではなく時計の表示で数えます。時計の切り替えをまたぐ間隔は伸び縮みします。";
        STEPS_BEGIN: "The input has no start and `strideBy` needs one, so nothing fires before {0}." / "入力に開始日時がなく、`strideBy` には起点が必要なため、{0} より前には発火しません。";
        NEVER_FIRES: "No occurrence is left, so the definition never fires." / "該当する回が 1 つも残らないため、この定義は発火しません。";
        NO_SUCH_DATE: "No date meets all the conditions, so the rule never fires." / "すべての条件を満たす日付がないため、この規則は発火しません。";
        WARNING_EXPECTED: "Checking the definition gives the warning `{0}` ({1}). The input means just this." / "この定義を検査すると警告 `{0}`（{1}）が出ますが、入力どおりの動作です。";

        CRONTAB_LEFT_OUT: "Variables are left out: {0}. Only a `CRON_TZ` before a job sets its zone." / "変数は省きました: {0}。ジョブのタイムゾーンを決めるのは、その前にある `CRON_TZ` だけです。";
        REBOOT_LEFT_OUT: "`{0}` has no fixed instants, and is left out." / "`{0}` は決まった時点を持たないため、省きました。";
        READ_AS: "By its fields the line is in the dialect {0}, where Sunday is 1." / "フィールドの形から、方言 {0} の行として読みました。日曜日は 1 です。";
        NOT_VIXIE: "Vixie cron does not accept this line, so it is read in the dialect node." / "この行は Vixie cron では使えないため、方言 node の行として読みました。";
        SIXTH_IS_NO_FIELD: "The sixth word is read as a user or a command, not as a weekday. If the line starts with seconds, leave out its command." / "6 番目の語は曜日ではなく、ユーザー名またはコマンドとして読みました。秒で始まる行の場合は、コマンドを除いて渡してください。";
        SECONDS_FIRST: "The first field is read as seconds." / "最初のフィールドは秒として読みました。";
        RANGE_WRAPS: "A range that runs backwards goes to the end of its field, and on from the start." / "逆向きの範囲は、フィールドの末尾まで進んで先頭から続くものとして読みました。";
        OUTSIDE_TIMER: "`{0}` is not in the section `[Timer]`, so systemd ignores it." / "`{0}` は `[Timer]` セクションの外にあるため、systemd は無視します。";
        TIMER_DELAY: "With `{0}`, each run starts up to that much later than these instants." / "`{0}` があるため、実際の開始はこれらの時点から最大でその分だけ遅れます。";
        EITHER_DAY: "Both the day of the month and the day of the week are given, so a day that matches either one fires." / "日と曜日の両方が指定されているため、どちらか一方に当てはまる日に発火します。";
        NEAREST_WEEKDAY: "`W` is the nearest day from Monday to Friday in the same month, holidays included. A month that lacks the date is skipped." / "`W` は同じ月の中で最も近い月〜金曜で、祝日は考慮しません。その日付がない月には発火しません。";

        PROPERTIES_LEFT_OUT: "Only the start of each occurrence is converted. These have no bearing on it and are left out: {0}." / "変換するのは各回の開始日時だけです。それに関わらない次の項目は省きました: {0}。";
        OWN_ZONE_RULES: "Offsets come from IANA release {0}, and not from the `VTIMEZONE`." / "時差は `VTIMEZONE` の記述ではなく、IANA の {0} 版に従います。";
        EVENT_CANCELLED: "The event is marked as cancelled. Its dates are converted all the same." / "この予定は取り消し済みとされていますが、日時はそのまま変換しました。";
        CANCELLED_LEFT_OUT: "Events that are marked as cancelled are left out." / "キャンセルされた予定は省きました。";
        UNDATED_LEFT_OUT: "Components with no start and no rule are left out." / "開始も規則もないコンポーネントは省きました。";
        TASKS_LEFT_OUT: "To-dos and journal entries ({0}) are left out, since the calendar has events." / "カレンダーに予定があるため、ToDo とジャーナル（{0} 件）は省きました。";
        REVISIONS_LEFT_OUT: "Of events with one `UID`, only the latest by `SEQUENCE` and `DTSTAMP` is converted." / "`UID` が同じ予定は、`SEQUENCE` と `DTSTAMP` で最新のものだけを変換しました。";
        UID_SHARED: "Some events share a `UID`, and none is later than the others. All are converted." / "`UID` が同じで新旧の区別がつかない予定があります。すべて変換しました。";
        LINE_UNREAD: "Line {0} is no iCalendar line, and is left out: {1}" / "{0} 行目は iCalendar の行ではないため、省きました: {1}";
        ZONE_MATCHED: "The zone \"{0}\" is written as {1}, which has the same rules as its `VTIMEZONE`." / "タイムゾーン \"{0}\" は、`VTIMEZONE` と規則が同じ {1} として書きました。";
        CALENDAR_ZONE: "Times in UTC or in no zone recur on the clock of the calendar's `X-WR-TIMEZONE`, {0}." / "UTC の時刻とタイムゾーンのない時刻は、カレンダーの `X-WR-TIMEZONE`（{0}）の時計で繰り返します。";
        TABLE_OF_DAYS: "The single all-day events are the table `allDay`, which `bizDay \\ allDay` takes out. Its `covering: ..` says that there are no others: if the file holds only some years, write those, as in `covering: 2027..2028`." / "単発の終日の予定は表 `allDay` にまとめました。`bizDay \\ allDay` で営業日から除けます。`covering: ..` は「ほかにはない」という意味なので、ファイルが一部の年だけなら `covering: 2027..2028` のようにその年を書いてください。";
        ALL_DAY: "An all-day event gives the start of each day that it covers." / "終日の予定は、その期間の各日の始まりになります。";
        LATER_ONES_MOVED: "`RANGE=THISANDFUTURE` moves every later occurrence by as much on the wall clock." / "`RANGE=THISANDFUTURE` は、以降のすべての回を壁時計で同じだけずらします。";
        STALE_OVERRIDE: "A changed occurrence is older than its series, which no longer has it, so it is left out." / "繰り返しの本体より古く、もうその回が存在しない変更は省きました。";
        OVERRIDE_RULE_IGNORED: "A component with a `RECURRENCE-ID` is one occurrence, so its own rules and dates are left out." / "`RECURRENCE-ID` のあるコンポーネントは 1 回分の予定なので、それ自身の規則や日付の指定は省きました。";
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
