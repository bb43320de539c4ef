//! The built-in holiday calendars, and the comments in their premises.

catalogue! {
    Usage {
        UNKNOWN_CALENDAR: "there is no holiday calendar \"{0}\"", "Use a code such as JP, US-CA, GB-ENG or XNYS. `kairos_holidays` without `calendar` lists them all."
            / "\"{0}\" という祝日カレンダーはありません", "JP、US-CA、GB-ENG、XNYS のようなコードで指定してください。`calendar` を付けずに `kairos_holidays` を呼ぶと一覧が得られます。";
        OUTSIDE_HOLIDAY_DATA: "the range is outside the holiday data of {0}, which covers {1}", "Ask for days within it. For other years, write a table from an official list."
            / "指定された期間は、{0} の祝日データの収録範囲（{1}）の外です", "収録範囲内の期間を指定してください。それ以外の年は、公式の一覧をもとに表を書いてください。";
        EMPTY_HOLIDAY_RANGE: "`from` and `to` are both {0}, so the range holds no day", "`to` is not included. For one day, make it the day after `from`."
            / "`from` と `to` がどちらも {0} なので、期間に含まれる日がありません", "`to` の日は含まれません。1 日だけ調べるには、`to` を `from` の翌日にしてください。";
        HOLIDAYS_ARE_DATES: "the built-in holidays of {0} are dates without labels", "Write `external(kind: dates, source: \"holidays:{0}\")`, or pass your own table in `supply`."
            / "内蔵の {0} の祝日は、ラベルのない日付の表です", "`external(kind: dates, source: \"holidays:{0}\")` と書くか、独自の表を `supply` で渡してください。";
    }
    [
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
