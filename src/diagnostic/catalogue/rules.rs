//! Writing a definition as cron lines, an `RRULE` or systemd's `OnCalendar`.

catalogue! {
    Static {
        RULE_CANNOT_SAY: "a rule for {0} cannot say `{1}` exactly", "Export its dates with `format: \"ics\"`, or have a job ask `kairos_next` when to run. `rrule`, `systemd` and the dialects `quartz` and `spring` say more than plain cron. Cron and systemd have no start or end: if the schedule has yet to start, pass its first whole day as `from`."
            / "{0} の規則では `{1}` を正確に表せません", "`format: \"ics\"` で日付を書き出すか、ジョブから `kairos_next` で次回を求めてください。`rrule`、`systemd`、方言の `quartz` と `spring` は、通常の cron より多くを表せます。cron と systemd には開始も終了もないため、まだ始まっていないスケジュールでは、丸 1 日動く最初の日を `from` に渡してください。";
        RULE_HAS_TABLE: "a rule for {1} cannot hold the table `{0}`", "Export its dates with `format: \"ics\"`, or have a job ask `kairos_next` when to run."
            / "{1} の規則には表 `{0}` を含められません", "`format: \"ics\"` で日付を書き出すか、ジョブから `kairos_next` で次回を求めてください。";
        RULE_NEVER_FIRES: "the definition has no point from {0} on, so there is no rule to write", "Pass an earlier `from`, or check it with `kairos_why`."
            / "{0} 以降に点がないため、書き出す規則がありません", "`from` を早めるか、`kairos_why` で定義を確かめてください。";
    }
    [
        HINT_CLOCK_CHANGE: "On {2}, when the clocks change, its times of day are not those of other days. Use `at(…)` or `isOpen` for wall-clock times, or export its dates with `format: \"ics\"`, or ask `kairos_next`." / "時計が切り替わる {2} には、時刻がほかの日と異なります。壁時計の時刻には `at(…)` か `isOpen` を使うか、`format: \"ics\"` で日付を書き出すか、`kairos_next` を使ってください。";
        CLOCK_CHANGE: "clock-change: here the rule differs from the definition. {0}" / "clock-change: 次の点で、規則は定義と異なります。{0}";
        RULE_ZONE: "rule-zone: the times are on the clock of {0}, and not of `tz`. Run the scheduler in that zone: of the cron daemons, only cronie reads `CRON_TZ`." / "rule-zone: 時刻は `tz` ではなく {0} のものです。スケジューラーをこのタイムゾーンで動かしてください。cron デーモンのうち `CRON_TZ` を読むのは cronie だけです。";
        SEVERAL_RULES: "several-rules: it takes {0} `RRULE` lines, and some calendar programs read only one." / "several-rules: `RRULE` が {0} 行必要です。カレンダーソフトによっては 1 行しか読みません。";
    ]
}
