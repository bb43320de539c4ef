//! What must be known of brackets before the grammar runs.

use crate::diagnostic::catalogue::{slips, syntax as codes};
use crate::diagnostic::{Fault, Result, Span};

pub const MAX_NESTING: usize = 200;

/// The source with comments, tabs, carriage returns and line breaks inside `( )` and `[ ]` turned into
/// spaces, byte for byte. Refuses deep nesting, so that the parser's recursion is bounded.
pub fn flatten(source: &str) -> Result<String> {
    let mut bytes = source.as_bytes().to_vec();
    // Open brackets, with the lambdas and conditions still open inside each.
    let mut open: Vec<u8> = Vec::with_capacity(16);
    let mut at = 0;
    let mut bracketed = 0usize;
    let close_soft =
        |open: &mut Vec<u8>| while open.pop_if(|mark| matches!(mark, b'>' | b'?')).is_some() {};
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'#' => {
                let end = source[at..]
                    .find('\n')
                    .map_or(bytes.len(), |length| at + length);
                if let Some(fault) = false_line_break(&source[at..end], at) {
                    return Err(fault);
                }
                bytes[at..end].fill(b' ');
                at = end - 1;
            }
            b'"' => {
                at += source[at + 1..]
                    .find(['"', '\n'])
                    .filter(|&length| bytes[at + 1 + length] == b'"')
                    .map_or(0, |length| length + 1)
            }
            b'\t' | b'\r' => bytes[at] = b' ',
            b'\n' if bracketed > 0 => bytes[at] = b' ',
            b'\n' | b';' | b',' => close_soft(&mut open),
            b':' => drop(open.pop_if(|mark| *mark == b'?')),
            b')' | b']' | b'}' => {
                close_soft(&mut open);
                bracketed -= usize::from(matches!(open.pop(), Some(b'(' | b'[')));
            }
            b'(' | b'[' | b'{' | b'?' | b'>' if byte != b'>' || at > 0 && bytes[at - 1] == b'=' => {
                open.push(byte);
                bracketed += usize::from(matches!(byte, b'(' | b'['));
                if open.len() > MAX_NESTING {
                    return Err(codes::TOO_DEEP.at(Span::new(at..at + 1)).with(MAX_NESTING));
                }
            }
            _ => {}
        }
        at += 1;
    }
    Ok(String::from_utf8(bytes).expect("only whole characters were replaced"))
}

/// A character that an editor shows as the end of this line, and that has more text after it.
/// In a comment, that text would vanish.
pub fn false_line_break(line: &str, offset: usize) -> Option<Fault> {
    let (at, found) = line
        .trim_end()
        .char_indices()
        .find(|(_, c)| matches!(c, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}'))?;
    Some(
        slips::FALSE_LINE_BREAK
            .at(Span::new(offset + at..offset + at + found.len_utf8()))
            .with(format_args!("U+{:04X}", u32::from(found))),
    )
}

/// The first bracket or quotation mark that lacks its partner.
pub fn unbalanced(flattened: &str) -> Option<Fault> {
    let partner = |bracket| match bracket {
        '(' => ')',
        '[' => ']',
        '{' => '}',
        _ => '"',
    };
    let unclosed = |(at, opener): (usize, char)| {
        codes::UNCLOSED
            .at(Span::new(at..at + 1))
            .with(opener)
            .with(partner(opener))
    };
    let mut open: Vec<(usize, char)> = vec![];
    for (at, c) in flattened.char_indices() {
        match (open.last().copied(), c) {
            (Some((_, opener)), _) if partner(opener) == c => drop(open.pop()),
            (Some(quote @ (_, '"')), '\n') => return Some(unclosed(quote)),
            (Some((_, '"')), _) => {}
            (_, '(' | '[' | '{' | '"') => open.push((at, c)),
            (Some(opener @ (_, '(' | '[')), ')' | ']' | '}') => return Some(unclosed(opener)),
            (_, ')' | ']' | '}') => return Some(codes::UNOPENED.at(Span::new(at..at + 1)).with(c)),
            _ => {}
        }
    }
    open.pop().map(unclosed)
}
