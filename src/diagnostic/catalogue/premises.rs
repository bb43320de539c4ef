//! Premises, their members, and calendars.

catalogue! {
    Static {
        NO_PREMISE: "no premise says which calendar and zone this is in", "Put these two lines first: `premise P { calendar-system: Gregorian; tz: \"Asia/Tokyo\"; wkst: Mon }` and `@P`."
            / "暦とタイムゾーンを決める premise がありません", "先頭に `premise P { calendar-system: Gregorian; tz: \"Asia/Tokyo\"; wkst: Mon }` と `@P` の 2 行を書いてください。";
        PREMISE_NOT_SELECTED: "the premise {0} is declared, but not in force here", "Put `@{0}` on a line above this one."
            / "premise {0} は宣言されていますが、ここでは有効になっていません", "この行より前に `@{0}` の行を書いてください。";
        MISSING_MEMBER: "`{0}:` is needed, and the premise does not declare it", "Add `{0}: {1}` to the premise. It has no default."
            / "`{0}:` が必要ですが、premise で宣言されていません", "premise に `{0}: {1}` のように書き足してください。既定値はありません。";
        UNKNOWN_PREMISE: "there is no premise `{0}`", "Declare it above with `premise {0} { … }`. The standard ones are Gregorian, Fiscal and ISOWeek."
            / "`{0}` という premise はありません", "これより前で `premise {0} { … }` と宣言してください。標準の premise は Gregorian、Fiscal、ISOWeek です。";
        UNKNOWN_ZONE: "\"{0}\" is not a time zone", "Use an IANA name such as \"Asia/Tokyo\", or \"UTC\", or an offset such as \"+09:00\"."
            / "\"{0}\" というタイムゾーンはありません", "\"Asia/Tokyo\" のような IANA の名前、\"UTC\"、\"+09:00\" のようなオフセットのどれかを書いてください。";
        DEFINED_TWICE: "`{0}` is defined twice", "Remove or rename one. To override, derive a premise: `premise B = A with { … }`."
            / "`{0}` が二重に定義されています", "一方を消すか名前を変えてください。上書きするには `premise B = A with { … }` で派生させます。";
        RESERVED_NAME: "`{0}` is a word of the language", "Choose another name."
            / "`{0}` は言語の予約語です", "別の名前にしてください。";
        TABLE_NEEDS_TZ: "the premise {0} holds dates in `{1}` but has no `tz:`", "Add `tz: \"…\"` to {0}, so that its dates mean the same to every user."
            / "premise {0} は `{1}` に日付を持っていますが、`tz:` がありません", "どこから使っても同じ日付になるよう、{0} に `tz: \"…\"` を書き足してください。";
        EPOCH_IN_PREAMBLE: "`epoch:` cannot be set by the user of a calendar", "Put it in the premise that defines the calendar's `day`."
            / "`epoch:` は暦を使う側では指定できません", "その暦の `day` を定義している premise に書いてください。";
        EPOCH_NOT_A_DATE: "`epoch:` takes a date", "Write it as `epoch: 2001-01-01`."
            / "`epoch:` には日付を書きます", "`epoch: 2001-01-01` の形で書いてください。";
        CANNOT_REPHASE: "this premise cannot be derived in this way", "The one stage on a premise is `rephase(+3, on: year, unit: month)`, where the base defines `on:` as a fixed-size `span` of `unit:`. For anything else use `with { … }`."
            / "この方法では premise を派生できません", "premise に使える段は `rephase(+3, on: year, unit: month)` だけで、`on:` は基底で `unit:` を一定個数ずつ `span` した窓に限ります。それ以外は `with { … }` を使ってください。";
        CALENDAR_AS_SYSTEM: "{0} defines `nonWorking`, so it is a business calendar and not a calendar system", "Write `calendar-system: Gregorian; calendar: {0}`."
            / "{0} は `nonWorking` を持つ営業カレンダーで、暦法ではありません", "`calendar-system: Gregorian; calendar: {0}` と書いてください。";
        NOT_A_CALENDAR: "{0} is not a business calendar", "Define `{1} = …` in it, as the days on which it is closed."
            / "{0} は営業カレンダーではありません", "休業日を表す `{1} = …` をその中に定義してください。";
        NO_SESSIONS: "{0} does not define `{1}`", "Opening hours need both `sessionOpens = everyDay |> at(T09:00)` and `sessionCloses = everyDay |> at(T17:00)`."
            / "{0} に `{1}` が定義されていません", "営業時間には `sessionOpens = everyDay |> at(T09:00)` と `sessionCloses = everyDay |> at(T17:00)` の両方が必要です。";
        NON_WORKING_NOT_DAYS: "`nonWorking` of {0} is not made of whole days in its own zone", "Use dates without times, or add `|> snapTo(day)`. Hours belong in `sessionOpens` and `sessionCloses`."
            / "{0} の `nonWorking` が、そのタイムゾーンの日単位になっていません", "時刻のない日付を使うか、`|> snapTo(day)` を足してください。時間帯は `sessionOpens` と `sessionCloses` に書きます。";
        RESERVED_BY_CALENDAR: "`calendar:` defines `{0}`, so you cannot", "Remove or rename this binding, or remove `calendar:`."
            / "`{0}` は `calendar:` から導かれる語なので、自分では定義できません", "この束縛を消すか名前を変える、または `calendar:` を外してください。";
    }
    [
        HINT_ZONE: "Did you mean \"{1}\"?" / "\"{1}\" の誤りではありませんか。";
    ]
}
