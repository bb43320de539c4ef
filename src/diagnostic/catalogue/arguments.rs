//! The arguments of stages and functions.

catalogue! {
    Static {
        UNKNOWN_ARGUMENT: "`{0}` has no argument `{1}:`", "Write it as `{2}`."
            / "`{0}` に `{1}:` という引数はありません", "`{2}` の形で書いてください。";
        SURPLUS_ARGUMENT: "`{1}` is one argument too many for `{0}`", "Write it as `{2}`."
            / "`{0}` の引数が多すぎます（`{1}`）", "`{2}` の形で書いてください。";
        MISSING_ARGUMENT: "`{0}` needs `{1}:`", "Add `{1}:`, as in `{2}`."
            / "`{0}` には `{1}:` が必要です", "`{2}` のように `{1}:` を書き足してください。";
        TOO_FEW_ARGUMENTS: "`{0}` lacks an argument", "Write it as `{1}`."
            / "`{0}` の引数が足りません", "`{1}` の形で書いてください。";
        ARGUMENT_COUNT: "`{0}` is given {2} arguments, and takes {1}", "Give it exactly {1}."
            / "`{0}` の引数は {1} 個ですが、{2} 個渡されています", "引数を {1} 個にしてください。";
        UNKNOWN_OPTION: "`{0}` is not one of the choices here", "Write one of {1}."
            / "ここに `{0}` は指定できません", "{1} のどれかを書いてください。";
        FILTER_BOTH_FORMS: "`filter` takes a predicate or `on:`, not both", "Use two stages: `filter(d => …) |> filter(on: …)`."
            / "`filter` に述語と `on:` の両方は渡せません", "`filter(d => …) |> filter(on: …)` のように 2 段に分けてください。";
        MODIFIED_SPELLING: "`{0}` does not say which way to roll and within which window", "Write `Modified({1}, month)`."
            / "`{0}` では、寄せる向きと、とどまる窓が分かりません", "`Modified({1}, month)` と書いてください。";
    }
    [
        HINT_KEY: "The argument is `{3}:`, as in `{2}`." / "この引数は `{3}:` です。`{2}` の形で書いてください。";
        HINT_POSITIONAL: "Pass its arguments by position." / "引数は名前を付けず、順番どおりに渡してください。";
        HINT_FROM_UNTIL: "Write it as `{2}`. `take` counts on from `from:`, and `takeLast` back from `until:`. To stop at a date, add `|> before(…)`." / "`{2}` の形で書いてください。`take` は `from:` から先へ、`takeLast` は `until:` から前へ数えます。ある日付で止めるには `|> before(…)` を足します。";
        HINT_UNION: "Take one at a time and join the results with `|`: `(s |> {0}({3})) | (s |> {0}({1}))`." / "1 つずつ書いて `|` で合わせてください: `(s |> {0}({3})) | (s |> {0}({1}))`。";
        HINT_SEVERAL: "`{0}` picks one point from each window. Use `nth(n)` for another one, `|` to join several, or `take(n, from: …)` for the first n overall." / "`{0}` は窓ごとに 1 点を選びます。ほかの順番は `nth(n)`、複数なら `|` で合わせ、全体の先頭 n 個は `take(n, from: …)` を使います。";
    ]
}
