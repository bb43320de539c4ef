//! `why`, `diff` and the exports, held to `list`.

use crate::common::{call, items, list, result, strings};
use crate::generate::{Vocabulary, expression, scene};
use crate::oracle::{day_at, day_start, merged};
use crate::{Answer, config};
use proptest::prelude::*;
use serde_json::json;
use std::collections::BTreeSet;

proptest! {
    #![proptest_config(config())]

    #[test]
    fn why_agrees_with_list(scene in scene(), body in expression(Vocabulary::All), pick in 0..100usize) {
        // Half the time, a day on which it fires.
        let source = scene.source(&body);
        let near = scene.answer(&body, 0, 200)?.points;
        let day = near.get(pick / 2 % near.len().max(1)).filter(|_| pick % 2 == 0).map_or(pick as i64, |&point| day_at(scene.tz, point) - scene.day);
        let why = call("why", json!({ "source": source, "date": scene.date(day), "tz": scene.tz }));
let listed = list(&source, &scene.range(day, day + 1), scene.tz);
        Answer::of(&listed)?;
        prop_assert_eq!(&why["fires"], !Answer::of(&listed)?.points.is_empty(), "{}\n{}", source, why);
        prop_assert_eq!(&why["dates"], &result(&listed)["dates"], "{}", source);
        let annotated = Answer::of(&json!({ "results": [why] }))?.annotated;
        let on_the_day = annotated.into_iter().map(|gap| gap.start.max(day_start(scene.tz, scene.day + day))..gap.end.min(day_start(scene.tz, scene.day + day + 1)));
        prop_assert_eq!(merged(on_the_day), Answer::of(&listed)?.annotated, "{}", source);
        prop_assert!(!items(&why["steps"]).is_empty(), "{source}");
        if let Some(next) = near.iter().position(|&point| day_at(scene.tz, point) > scene.day + day) {
            let listed = list(&source, &scene.range(0, 200), scene.tz);
            prop_assert_eq!(&why["next"], &result(&listed)["dates"][next]);
        }
    }

    #[test]
    fn a_diff_turns_one_list_into_the_other(scene in scene(), a in expression(Vocabulary::All), b in expression(Vocabulary::All)) {
        let [before, after] = [a, b].map(|body| scene.source(&body));
        let [old, new] = [&before, &after].map(|source| list(source, &scene.range(0, 60), scene.tz));
        let is_same = Answer::of(&old)?.points == Answer::of(&new)?.points;
        let diff = call("diff", json!({ "before": before, "after": after, "from": scene.date(0), "to": scene.date(60), "tz": scene.tz }));
        let side = |own: &str, end: &str| strings(&diff[own]).into_iter().chain(items(&diff["moved"]).iter().filter_map(|step| step[end].as_str())).collect::<BTreeSet<_>>();
        let [old_dates, new_dates] = [&old, &new].map(|report| BTreeSet::from_iter(strings(&result(report)["dates"])));
        prop_assert_eq!((side("removed", "from"), side("added", "to")), (&old_dates - &new_dates, &new_dates - &old_dates));
        prop_assert_eq!(&diff["same"], is_same);
        prop_assert_eq!(items(&diff["annotations"]).len(), items(&result(&old)["annotations"]).len() + items(&result(&new)["annotations"]).len());
    }

    #[test]
    fn every_export_holds_the_listed_points(scene in scene(), body in expression(Vocabulary::All)) {
        let source = scene.source(&body);
        let listed = list(&source, &scene.range(0, 60), scene.tz);
        let Answer { points, annotated } = Answer::of(&listed)?;
        let text = |format: &str| {
            let export = call("export", json!({ "source": source, "from": scene.date(0), "to": scene.date(60), "tz": scene.tz, "format": format, "title": "t" }));
            assert_eq!(export["annotations"], result(&listed)["annotations"]);
            export["text"].as_str().unwrap().to_owned()
        };
        let noted: Vec<_> = points.iter().map(|&point| (point, annotated.iter().any(|gap| gap.contains(&point)))).collect();
        for (format, delimiter) in [("tsv", b'\t'), ("csv", b',')] {
            let rows = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(text(format).as_bytes()).records().map(Result::unwrap).map(|row| (row[5].parse().unwrap(), !row[6].is_empty())).collect::<Vec<_>>();
            prop_assert_eq!(&rows, &noted);
        }
        let events: Vec<i64> = text("ics").lines().filter_map(|line| line.strip_prefix("UID:kairos-")?.get(13..)?.strip_suffix("@kairos-lang.org")?.parse().ok()).collect();
        prop_assert_eq!(&events, &points);
        let firing_days = BTreeSet::from_iter(points.iter().map(|&point| day_at(scene.tz, point))).len();
        // The legend has one mark too.
        prop_assert_eq!(text("svg").matches("<circle").count(), firing_days + 1);
        let grids = text("calendar");
        let cells = grids.lines().take_while(|line| !line.contains("not covered")).flat_map(str::split_whitespace);
        let counted: usize = cells.map(|cell| cell.split(['(', ')']).nth(1).map_or(usize::from(cell.contains('*')), |count| count.parse().unwrap())).sum();
        prop_assert_eq!(counted, points.len());
    }
}
