//! The built-in holiday calendars, and the comments in their premises.

catalogue! {
    Usage {
        UNKNOWN_CALENDAR: "there is no holiday calendar \"{0}\"", "Use a code such as JP, US-CA, GB-ENG or XNYS. `kairos_holidays` with `search` finds one by its name or a city."
            / "\"{0}\" という祝日カレンダーはありません", "JP、US-CA、GB-ENG、XNYS のようなコードで指定してください。`kairos_holidays` の `search` で、地名や都市名から探せます。";
        OUTSIDE_HOLIDAY_DATA: "the range is outside the holiday data of {0}, which covers {1}", "Ask for days within it. For other years, write a table from an official list."
            / "指定された期間は、{0} の祝日データの収録範囲（{1}）の外です", "収録範囲内の期間を指定してください。それ以外の年は、公式の一覧をもとに表を書いてください。";
        EMPTY_HOLIDAY_RANGE: "`from` and `to` are both {0}, so the range holds no day", "`to` is not included. For one day, make it the day after `from`."
            / "`from` と `to` がどちらも {0} なので、期間に含まれる日がありません", "`to` の日は含まれません。1 日だけ調べるには、`to` を `from` の翌日にしてください。";
        HOLIDAYS_ARE_DATES: "the built-in holidays of {0} are dates without labels", "Write `external(kind: dates, source: \"holidays:{0}\")`, or pass your own table in `supply`."
            / "内蔵の {0} の祝日は、ラベルのない日付の表です", "`external(kind: dates, source: \"holidays:{0}\")` と書くか、独自の表を `supply` で渡してください。";
        CALENDAR_AND_SEARCH: "`calendar` and `search` are both given", "Find the code with `search` alone, then pass it as `calendar`."
            / "`calendar` と `search` が両方指定されています", "まず `search` だけでコードを調べ、それを `calendar` に渡してください。";
    }
    Static {
        CALENDAR_LIST: "a list in `calendar:` holds the codes of built-in calendars, in quotes", "Write `calendar: [\"XECB\", \"XJPX\"]`."
            / "`calendar:` のリストには、内蔵カレンダーのコードを引用符で囲んで並べます", "`calendar: [\"XECB\", \"XJPX\"]` のように書いてください。";
        CALENDAR_NEEDS_TZ: "the calendar {0} has no one time zone", "Add `tz:` to the premise, as in `tz: \"{1}\"`. A subdivision's calendar needs none."
            / "カレンダー {0} のタイムゾーンは一つに決まりません", "premise に `tz: \"{1}\"` のように `tz:` を加えてください。地域別のカレンダーなら不要です。";
        CALENDAR_WORD_UNREAD: "a built-in calendar does not read this `{0}`", "Put it in a calendar of your own, `premise Office { calendar: \"DE-BY\"; nonWorking = (everyDay \\ bizDay) | closed }`, and use that with `premise { calendar: Office }`."
            / "内蔵カレンダーは、この `{0}` を参照しません", "`premise Office { calendar: \"DE-BY\"; nonWorking = (everyDay \\ bizDay) | closed }` のように独自のカレンダーを作り、`premise { calendar: Office }` で使ってください。";
        DAYS_OFF_REPLACED: "this `nonWorking` may add to the built-in calendar's days off, or replace them", "To add, write `nonWorking = (everyDay \\ bizDay) | …`. To replace them, weekends too, remove `calendar:` from this premise."
            / "この `nonWorking` が、内蔵カレンダーの休みへの追加なのか、置き換えなのかを決められません", "追加するなら `nonWorking = (everyDay \\ bizDay) | …` と書いてください。週末も含めて置き換えるなら、この premise から `calendar:` を外してください。";
        NO_TRADING_HOURS: "the calendar {0} has no opening hours", "Only exchanges whose sessions lie within one day have them built in. Define `sessionOpens` and `sessionCloses` in a calendar of your own, as the page `calendar` shows."
            / "カレンダー {0} には営業時間がありません", "営業時間が内蔵されているのは、立会が 1 日の中で完結する取引所だけです。`calendar` のページのように、独自のカレンダーで `sessionOpens` と `sessionCloses` を定義してください。";
    }
    [
        REASON_NO_DATA: "Outside its covering the built-in data has no holidays, so only weekends are off." / "収録範囲の外には内蔵の祝日データがないため、週末だけを休みとしています。";
        REASON_UNANNOUNCED: "Days off are announced year by year, and those after the covering are not yet known. The dates follow the standing rules." / "休日は年ごとに発表されるため、収録範囲より後の分は未確定です。日付は現行の規則から求めたものです。";
        REASON_UNSOURCED: "After the covering, the source of the data lacks some holidays. The dates follow those that it has." / "収録範囲より後は、データの出典に一部の祝日がありません。日付は、分かっている祝日だけから求めたものです。";
        REASON_ESTIMATED: "The date of a holiday here is an estimate, and may move by a day or so." / "この付近の祝日の日付は推定で、1 日ほど前後することがあります。";
        REASON_REGIONAL: "Most of the country's regions take this day off, though the country does not. Name a subdivision to be sure." / "この日は国の祝日ではありませんが、多くの地域で休みです。確実にするには、地域別のカレンダーを指定してください。";
        NOTE_EXPECTED: "Best known dates outside that covering" / "上の covering の外の日付（現時点での見込み）";
        HINT_CALENDARS: "Did you mean {1}?" / "{1} のことではありませんか。";
        HINT_SUBDIVISIONS: "After \"{1}-\" comes one of these: {2}" / "\"{1}-\" に続けられるのは次のコードです: {2}";
        HINT_NO_SUBDIVISIONS: "\"{1}\" has no subdivisions. Use it alone." / "\"{1}\" に地域別のカレンダーはありません。\"{1}\" とだけ指定してください。";
        NOTE_TITLE: "Holidays and business days of {1} ({0})" / "{1}（{0}）の休日と営業日";
        NOTE_LATER_CHANGES: "Days off announced after asof are missing." / "asof より後に発表された休日は反映されていません。";
        NOTE_SUBDIVISIONS: "Regional holidays are left out. A subdivision's calendar, such as {0}, has them." / "地域ごとの休日は含みません。必要なら {0} のような地域別のカレンダーを使ってください。";
        NOTE_SEVERAL_ZONES: "This country has several time zones. Change tz if yours is another." / "この国には複数のタイムゾーンがあります。必要に応じて tz を書き換えてください。";
        NOTE_WORKING_DAYS: "Weekend days that are official working days" / "週末のうち、公式に出勤日とされている日";
    ]
}
