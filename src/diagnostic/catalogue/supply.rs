//! Supplied data that breaks its contract.

catalogue! {
    Supply {
        NOT_SUPPLIED: "no data was supplied for {0}", "Pass `supply`: {\"{1}\": {\"dates\": [\"2027-01-01\"], \"covering\": \"2027..2027\", \"asof\": \"2026-12-01\"}}."
            / "{0} のデータが供給されていません", "`supply` に {\"{1}\": {\"dates\": [\"2027-01-01\"], \"covering\": \"2027..2027\", \"asof\": \"2026-12-01\"}} の形で渡してください。";
        SUPPLY_SHAPE: "supply \"{0}\" is not a table", "A table is an object with `covering`, `asof`, and either `dates` or `instants`."
            / "supply の \"{0}\" は表の形になっていません", "表は `covering`、`asof` と、`dates` か `instants` のどちらか一方を持つオブジェクトです。";
        SUPPLY_FIELD: "`{1}` of supply \"{0}\" is missing or has the wrong type", "Write it as `\"{1}\": {2}`."
            / "supply の \"{0}\" で、`{1}` がないか、型が違います", "`\"{1}\": {2}` の形で書いてください。";
        SUPPLY_UNKNOWN_FIELD: "supply \"{0}\" has an unknown field, `{1}`", "The fields are dates, instants, covering, asof and labels."
            / "supply の \"{0}\" に、未知の項目 `{1}` があります", "項目は dates、instants、covering、asof、labels です。";
        SUPPLY_DATE: "{2} at dates[{1}] of supply \"{0}\" is not a date", "Write real dates as \"YYYY-MM-DD\", such as \"2026-01-05\"."
            / "supply の \"{0}\" の dates[{1}] にある {2} は日付として読めません", "\"2026-01-05\" のように、実在する日付を \"YYYY-MM-DD\" で書いてください。";
        SUPPLY_INSTANT: "{2} at instants[{1}] of supply \"{0}\" is not an instant", "An instant is a whole number of milliseconds since 1970, within the years 0000 to 9999."
            / "supply の \"{0}\" の instants[{1}] にある {2} は時点として読めません", "時点は 1970 年からのミリ秒の整数で、0000〜9999 年の範囲です。";
        SUPPLY_SECONDS: "{2} at instants[{1}] of supply \"{0}\" looks like seconds", "Instants are milliseconds since 1970. Multiply by 1000."
            / "supply の \"{0}\" の instants[{1}] にある {2} は秒単位のようです", "時点は 1970 年からのミリ秒です。1000 倍してください。";
        SUPPLY_UNSORTED: "supply \"{0}\" is not in order: {2} at index {1} follows {3}", "Sort the entries, early to late, with their labels."
            / "supply の \"{0}\" が昇順ではありません（添字 {1} の {2} が {3} の後にあります）", "ラベルと一緒に、早い順に並べ替えてください。";
        SUPPLY_REPEATED: "supply \"{0}\" repeats {2} at index {1}", "Remove the repeat, and its label."
            / "supply の \"{0}\" で、添字 {1} の {2} が重複しています", "重複した要素とそのラベルを取り除いてください。";
        SUPPLY_KIND: "{0} is declared with `kind: {1}`, and the supply has no `{1}`", "Supply `{1}`, or change `kind:`."
            / "{0} は `kind: {1}` と宣言されていますが、supply に `{1}` がありません", "`{1}` を供給するか、`kind:` を変えてください。";
        SUPPLY_COVERING: "the supplied covering of {0}, \"{1}\", cannot be read", "Write ascending ranges of years or dates: \"2027..2028\" or \"2027-01-01..2027-06-30\"."
            / "{0} に供給された covering \"{1}\" が読めません", "\"2027..2028\" や \"2027-01-01..2027-06-30\" のように、年か日付の範囲を昇順で書いてください。";
        SUPPLY_SKIPPED_DATE: "{0} is supplied with {1}, a date that never occurred in its zone", "Leave it out."
            / "{0} に供給された {1} は、そのタイムゾーンには存在しない日です", "この日付を除いてください。";
        SUPPLY_LABEL_COUNT: "{0} is supplied with {1} labels for {2} points", "It declares `labels:`, so supply one label for each point."
            / "{0} には点が {2} 個、ラベルが {1} 個供給されています", "`labels:` を宣言しているので、点 1 つにつきラベルを 1 つ供給してください。";
        SUPPLY_UNKNOWN_LABEL: "{0} is supplied with the label \"{1}\", which it does not declare", "The declared labels are {2}."
            / "{0} に、宣言されていないラベル \"{1}\" が供給されています", "宣言されているラベルは {2} です。";
        SUPPLY_UNDECLARED_LABELS: "{0} is supplied with labels, and declares none", "Add `labels: […]` to `external`, or remove them from the supply."
            / "{0} はラベルを宣言していませんが、ラベルが供給されています", "`external` に `labels: […]` を足すか、supply からラベルを除いてください。";
    }
    [
        HINT_SUPPLY_KEY: "The supply has \"{2}\". Its key must be \"{1}\" or \"{0}\"." / "supply には \"{2}\" があります。キーは \"{1}\" か \"{0}\" にしてください。";
    ]
}
