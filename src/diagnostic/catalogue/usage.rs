//! Mistakes in a call's own arguments.

catalogue! {
    Usage {
        UNREADABLE_CALL: "the arguments cannot be read: {0}", "Pass one JSON object, whose strings are valid Unicode."
            / "引数が読めません: {0}", "JSON のオブジェクトを 1 つ渡してください。文字列は正しい Unicode でなければなりません。";
        UNKNOWN_TOOL: "there is no tool `{0}`", "The tools are {1}."
            / "`{0}` というツールはありません", "ツールは {1} です。";
        UNKNOWN_KEY: "there is no argument `{0}`", "The arguments are {1}."
            / "`{0}` という引数はありません", "引数は {1} です。";
        MISSING_KEY: "the argument `{0}` is required", "`{0}` takes {1}."
            / "引数 `{0}` は必須です", "`{0}` には{1}を渡します。";
        BAD_VALUE: "the argument `{0}` cannot be {2}", "`{0}` takes {1}."
            / "引数 `{0}` に {2} は指定できません", "`{0}` には{1}を渡します。";
        BAD_COUNT: "the argument `{0}` cannot be {2}", "`{0}` takes a whole number from 1 to the limit of {1}."
            / "引数 `{0}` に {2} は指定できません", "`{0}` には 1 から上限の {1} までの整数を渡します。";
        BAD_CHOICE: "the argument `{0}` cannot be {2}", "`{0}` is one of {1}."
            / "引数 `{0}` に {2} は指定できません", "`{0}` には {1} のどれかを渡します。";
        BAD_ZONE: "`{1}` cannot be \"{0}\"", "Use an IANA name such as \"Asia/Tokyo\", or \"UTC\", or an offset such as \"+09:00\"."
            / "`{1}` に \"{0}\" は指定できません", "\"Asia/Tokyo\" のような IANA の名前、\"UTC\"、\"+09:00\" のようなオフセットのどれかを渡してください。";
        TWO_READINGS: "{0} occurs twice in {1}: the clocks are set back", "Add the offset: \"{2}\" is the first, and \"{3}\" the second."
            / "{1} では時計が戻るため、{0} は 2 回あります", "オフセットを付けてください。1 回目は \"{2}\"、2 回目は \"{3}\" です。";
        RANGE_TOO_LONG: "the range from {0} to {1} is longer than the limit of {2} years", "Ask for it in parts."
            / "{0} から {1} までの範囲は、上限の {2} 年を超えています", "いくつかに分けて問い合わせてください。";
        TEXT_TOO_LONG: "`{0}` is longer than the limit of {1} bytes", "Shorten it. A long table can go in `supply`, through `external`."
            / "`{0}` が上限の {1} バイトを超えています", "短くしてください。長い表は `external` を使って `supply` で渡せます。";
        CALL_TOO_LARGE: "the arguments are larger than the limit of {0} bytes", "Supply only the years that you need."
            / "引数の大きさが上限の {0} バイトを超えています", "必要な年のデータだけを供給してください。";
        TOO_MANY_BODIES: "there are {0} expressions, past the limit of {1}", "Join some with `|`, or ask in several calls."
            / "式が {0} 個あり、上限の {1} 個を超えています", "`|` でまとめるか、複数の呼び出しに分けてください。";
        UNKNOWN_PAGE: "the reference has no page for \"{0}\"", "\"README\" lists every page."
            / "リファレンスに \"{0}\" のページはありません", "ページの一覧は \"README\" にあります。";
    }
    [
        HINT_NEAREST: "Did you mean {1}?" / "{1} の誤りではありませんか。";
        HINT_ARGUMENT: "Did you mean `{2}`? The arguments are {1}." / "`{2}` の誤りではありませんか。引数は {1} です。";
        A_DATE: "a real date as \"YYYY-MM-DD\", in the years 0001 to 9999" / " 0001〜9999 年の実在する日付（\"YYYY-MM-DD\"）";
        A_MOMENT: "a real date as \"YYYY-MM-DD\", or a time as \"YYYY-MM-DDTHH:MM\", in the years 0001 to 9999" / " 0001〜9999 年の実在する日付（\"YYYY-MM-DD\"）か日時（\"YYYY-MM-DDTHH:MM\"）";
        A_LIST: "a string, or an array of strings" / "文字列か、文字列の配列";
        HINT_ZONE: "Did you mean \"{2}\"?" / "\"{2}\" の誤りではありませんか。";
        A_STRING: "a string" / "文字列";
        A_ZONE: "a zone's name, such as \"Asia/Tokyo\"" / "タイムゾーン名（\"Asia/Tokyo\" など）";
        A_FLAG: "true or false" / "真偽値（true か false）";
        A_SUPPLY: "an object with one table for each `external` binding" / "、`external` の束縛ごとに表を持つオブジェクト";
    ]
}
