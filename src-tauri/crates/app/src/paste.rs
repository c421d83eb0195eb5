//! Finds the deal in whatever a player pastes.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use spiderette_rules::{Deal, DealCode, Variant, excerpt};

use crate::Message;

const LONGEST_PASTE: usize = 20_000;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is a constant")
}

/// A prefix, a gap, and digits with any grouping.
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:^|[^A-Z0-9])(([A-Z]) ?([0-9])([ \n]*[-_:#/]+[ \n#]*| +|)([0-9]+(?:[ ,.'_-][0-9]+)*))",
    )
});
/// Thousands, also the Indian way.
static GROUPED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:[0-9]+|[0-9]{1,3}(?:\D[0-9]{3})+|[0-9]{1,2}(?:\D[0-9]{2})+\D[0-9]{3})$")
});
/// What shows that the number before it is a count or a time, and no part of the code.
static UNIT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?::[0-9]| ?(?:MOVES?|POINTS?|PTS|SECONDS?|SECS?|MINUTES?|MINS?|TIMES|SUITS?)\b)")
});

/// Reads a deal line, or the one deal code in a text or link.
pub fn read_deal(text: &str) -> Result<(Deal, Option<DealCode>), Message> {
    if text.len() > LONGEST_PASTE {
        return Err(Message::PasteTooLong);
    }
    let text = plain(text);
    let text = text.trim();
    let code = find_code(text);
    let (first, cards) = text.split_once([' ', '\n']).unwrap_or((text, ""));
    let first = first.to_ascii_lowercase();
    let names_variant = first.parse::<Variant>().is_ok() || cards.split_whitespace().count() == 52;
    match code {
        Err(Message::NoCode) if names_variant => {
            let line = format!(
                "{} {}",
                first.parse::<Variant>()?,
                cards.replace("10", "T").replace(',', " ")
            );
            Ok((line.parse()?, None))
        }
        code => code.map(|code| (code.deal(), Some(code))),
    }
}

/// Upper-case ASCII for everything that looks like it, without what cannot be seen.
fn plain(text: &str) -> String {
    let shifted =
        |c: char, from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    let plain: String = text
        .chars()
        .filter_map(|c| match c {
            '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\r' => None,
            '\u{2010}'..='\u{2015}'
            | '\u{2043}'
            | '\u{2212}'
            | '\u{30fc}'
            | '\u{fe58}'
            | '\u{fe63}' => Some('-'),
            '\u{2019}' | '\u{66c}' => Some('\''),
            '\u{ff01}'..='\u{ff5e}' => shifted(c, '\u{ff01}', '!'),
            '\u{660}'..='\u{669}' => shifted(c, '\u{660}', '0'),
            '\u{6f0}'..='\u{6f9}' => shifted(c, '\u{6f0}', '0'),
            '\u{966}'..='\u{96f}' => shifted(c, '\u{966}', '0'),
            // The Cyrillic, Greek and Kelvin letters that look like K.
            '\u{41a}' | '\u{43a}' | '\u{39a}' | '\u{212a}' => Some('K'),
            '\n' | '\t' => Some('\n'),
            _ if c.is_whitespace() => Some(' '),
            _ if c.is_control() => None,
            _ => Some(c),
        })
        .map(|c| c.to_ascii_uppercase())
        .collect();
    let mut plain = plain
        .replace("%2D", "-")
        .replace("%2F", "/")
        .replace("%20", " ");
    while plain.contains("  ") {
        plain = plain.replace("  ", " ");
    }
    plain
}

fn find_code(text: &str) -> Result<DealCode, Message> {
    let mut found: Option<DealCode> = None;
    let mut missing = Message::NoCode;
    for parts in CODE.captures_iter(text) {
        let prefix = format!("{}{}", &parts[2], &parts[3]);
        let alone = parts[1].len() == text.len();
        // In a sentence, S21 is more likely a phone than a deal.
        if parts[4].is_empty() && !alone {
            continue;
        }
        if !Variant::ALL
            .iter()
            .any(|variant| variant.prefix() == prefix)
        {
            if alone || parts[4].contains('-') {
                missing = Message::BadPrefix {
                    text: excerpt(&parts[1]),
                };
            }
            continue;
        }
        let code = format!("{prefix}-{}", digits(text, &parts, alone)?).parse()?;
        if let Some(first) = found.filter(|&first| first != code) {
            return Err(Message::TwoCodes {
                first: first.to_string(),
                second: code.to_string(),
            });
        }
        found = Some(code);
    }
    found.ok_or(missing)
}

/// The deal number without its grouping.
fn digits(text: &str, parts: &Captures, alone: bool) -> Result<String, Message> {
    let rest = &text[parts.get(0).map_or(0, |whole| whole.end())..];
    let number = match parts[5].rsplit_once(' ') {
        Some((number, _count)) if UNIT.is_match(rest) => number,
        _ if rest.starts_with(|c: char| c.is_ascii_alphabetic()) => {
            let word: String = rest
                .chars()
                .take_while(char::is_ascii_alphanumeric)
                .collect();
            return Err(Message::BadNumber {
                text: excerpt(&format!("{}{word}", &parts[1])),
            });
        }
        _ => &parts[5],
    };
    let marks: Vec<char> = number.chars().filter(|c| !c.is_ascii_digit()).collect();
    let one_mark = marks.windows(2).all(|pair| pair[0] == pair[1]);
    // With nothing else in the text, spaces and dashes can only be grouping.
    let loosely_grouped = alone && !number.contains(['.', ',']);
    if one_mark && (GROUPED.is_match(number) || loosely_grouped) {
        Ok(number.chars().filter(char::is_ascii_digit).collect())
    } else {
        Err(Message::UnclearNumber {
            text: excerpt(&parts[1]),
        })
    }
}
