//! Work that we refuse to finish.

catalogue! {
    Static {
        TOO_MUCH_WORK: "the work goes past the limit of {0} steps", "Narrow the range, use a coarser step, or move `from:` and `until:` nearer to the range."
            / "計算量が上限の {0} ステップを超えました", "範囲を狭める、刻みを粗くする、`from:` や `until:` を範囲に近づける、のどれかを行ってください。";
        TOO_MANY_POINTS: "there are more points than the limit of {0}", "Narrow the range, or use a coarser step."
            / "点の数が上限の {0} 個を超えました", "範囲を狭めるか、刻みを粗くしてください。";
        ANSWER_TOO_LARGE: "the answer would be larger than the limit of {0} bytes", "Narrow the range, or ask for fewer expressions. Each annotation repeats its table's `covering:` and `asof`, so keep those short."
            / "応答が上限の {0} バイトを超えます", "範囲を狭めるか、式を減らしてください。注記には表の `covering:` と `asof` が毎回入るため、これらは短くしてください。";
        PLAN_TOO_LARGE: "the definition expands past the limit of {0} parts or {1} expressions and table rows", "Use fewer nested functions, or shorter date ranges in tables."
            / "定義の展開が上限（部品 {0} 個、式と表の行 {1} 個）を超えました", "関数の入れ子を減らすか、表の日付範囲を短くしてください。";
        CHAIN_TOO_LONG: "definitions build on one another past the limit of {0} levels", "Shorten the chain. A table can stand for many unions, and `in […]` for many `or`s."
            / "定義の積み重ねが上限の {0} 段を超えました", "連鎖を短くしてください。多数の和は表 1 つに、多数の `or` は `in […]` にまとめられます。";
        OUT_OF_REACH: "this needs points beyond the years -10000 to 20000, the limit of evaluation", "Use a smaller count or shift."
            / "評価できる上限（西暦 -10000〜20000 年）の外の点が必要になります", "個数やずらす量を小さくしてください。";
        CANCELLED: "the call was cancelled", "Call again if the answer is still wanted."
            / "呼び出しは取り消されました", "必要であれば、もう一度呼び出してください。";
        INTERNAL_ERROR: "the evaluator failed: {0}", "This is our fault. Please report it with the definition."
            / "評価器の内部で問題が起きました: {0}", "こちらの不具合です。定義を添えて報告してください。";
    }
}
