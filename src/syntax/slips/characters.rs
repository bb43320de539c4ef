//! Characters from a Japanese keyboard, a word processor or a web page.

use crate::diagnostic::catalogue::slips as codes;
use crate::diagnostic::{Fault, Span};
use unicode_normalization::UnicodeNormalization;

fn is_quote(c: char) -> bool {
    matches!(
        c,
        '"' | '“' | '”' | '„' | '‟' | '＂' | '‘' | '’' | '「' | '」' | '«' | '»' | '″'
    )
}

fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// What Kairos writes for a character, if it has a counterpart.
fn plain(c: char) -> Option<String> {
    let text = match c {
        _ if c.is_whitespace() => " ",
        _ if is_invisible(c) => "",
        _ if is_quote(c) => "\"",
        '¥' | '￥' | '∖' => "\\",
        '−' | '–' | '—' | '‐' | '‑' | '―' | 'ー' => "-",
        '、' | '､' => ",",
        '。' => ".",
        '〜' | '～' | '…' | '‥' => "..",
        '→' | '⇒' => "=>",
        '≠' => "!=",
        '≤' | '≦' => "<=",
        '≥' | '≧' => ">=",
        '×' => "*",
        '÷' => "/",
        '∪' | '│' => "|",
        '∩' => "&",
        '▷' | '▶' => "|>",
        '【' | '〔' => "[",
        '】' | '〕' => "]",
        _ => {
            return Some([c].into_iter().nfkc().collect::<String>()).filter(|text| text.is_ascii());
        }
    };
    Some(text.into())
}

pub fn find(line: &str, offset: usize) -> Vec<Fault> {
    // Neighbouring odd characters are one slip: `｜＞` is a stage arrow.
    let mut runs: Vec<(std::ops::Range<usize>, Option<String>)> = vec![];
    let mut in_string = false;
    let mut previous = ' ';
    for (at, c) in line.char_indices() {
        if !in_string && (c == '#' || line[at..].starts_with("//")) {
            break;
        }
        let end = at + c.len_utf8();
        let is_dash = c == 'ー'
            && (previous.is_ascii() || previous.is_numeric())
            && line[end..].starts_with(char::is_numeric);
        let is_name_letter = c.is_alphabetic() && !is_dash && !matches!(c, 'Ａ'..='ｚ');
        let is_odd = !(c.is_ascii_graphic() || matches!(c, ' ' | '\t' | '\r') || is_name_letter);
        if is_odd && (!in_string || is_quote(c)) {
            let mut text = plain(c);
            if c == '、' && !line[end..].starts_with(char::is_whitespace) {
                text = Some(", ".into());
            }
            match runs.last_mut() {
                Some((run, earlier))
                    if run.end == at
                        && earlier.is_some() == text.is_some()
                        && is_seen(previous) == is_seen(c) =>
                {
                    run.end = end;
                    earlier
                        .iter_mut()
                        .for_each(|earlier| earlier.extend(text.take()));
                }
                _ => runs.push((at..end, text)),
            }
        }
        if c == '＃' && !in_string {
            break;
        }
        in_string ^= is_quote(c);
        previous = c;
    }
    runs.into_iter()
        .map(|(run, text)| {
            fault(
                &line[run.clone()],
                Span::new(offset + run.start..offset + run.end),
                text,
            )
        })
        .collect()
}

fn is_seen(c: char) -> bool {
    !c.is_whitespace() && !is_invisible(c)
}

fn fault(found: &str, span: Span, plain: Option<String>) -> Fault {
    let first = found.chars().next().unwrap_or_default();
    let code_point = format!("U+{:04X}", u32::from(first));
    match plain {
        None => codes::STRAY_CHARACTER.at(span).with(found).with(code_point),
        Some(text) if first.is_whitespace() => codes::ODD_SPACE
            .at(span)
            .with(code_point)
            .repair(span, text),
        Some(text) if is_invisible(first) => codes::INVISIBLE_CHARACTER
            .at(span)
            .with(code_point)
            .repair(span, text),
        Some(text) => codes::LOOKALIKE_CHARACTER
            .at(span)
            .with(found)
            .with(code_point)
            .with(text.trim_end())
            .repair(span, text),
    }
}
