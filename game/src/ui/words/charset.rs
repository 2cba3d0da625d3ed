//! Which characters may reach the terminal.

use std::env;

/// The most characters of typed text that a message repeats.
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

impl Charset {
    /// ASCII if the locale names an encoding that is not UTF-8. One that names none tells nothing.
    pub fn of_locale() -> Self {
        let settings =
            ["LC_ALL", "LC_CTYPE", "LANG"].map(|name| env::var(name).unwrap_or_default());
        let locale = settings.iter().find(|setting| !setting.is_empty());
        match locale.and_then(|locale| locale.split('@').next()?.split_once('.')) {
            Some((_, encoding)) if !encoding.replace('-', "").eq_ignore_ascii_case("utf8") => {
                Self::Ascii
            }
            _ => Self::Unicode,
        }
    }

    /// The character, or its stand-in. All output is written in Unicode and narrowed here.
    pub fn fit(self, symbol: char) -> char {
        if self == Self::Unicode || symbol.is_ascii() {
            return symbol;
        }
        match symbol {
            '♠' => 'S',
            '♥' => 'H',
            '♣' => 'C',
            '♦' => 'D',
            '·' | '─' => '-',
            '★' => '*',
            '×' => 'x',
            '…' => '~',
            '✓' => '+',
            '•' => 'o',
            '▀' | '“' | '”' => '"',
            '▔' => '-',
            '▁' | '▂' | '▃' => '_',
            '▅' | '▆' | '▇' => '=',
            '│' => '|',
            '╭' | '╮' | '╰' | '╯' => '+',
            '█' | '▒' | '■' => '#',
            '░' => '.',
            '▄' => '_',
            '►' | '→' => '>',
            '◄' | '←' => '<',
            '▲' | '↑' => '^',
            '▼' | '↓' => 'v',
            _ => '?',
        }
    }

    pub fn fit_text(self, text: &str) -> String {
        text.chars().map(|symbol| self.fit(symbol)).collect()
    }

    /// JSON needs no stand-ins, since it can spell any character in ASCII.
    pub fn fit_json(self, json: &str) -> String {
        if self == Self::Unicode {
            return json.to_owned();
        }
        let spelled = |unit: u16| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        json.encode_utf16().map(spelled).collect()
    }
}

/// Typed text made safe to repeat: in quotes, short, and with invisible characters spelled out.
pub fn quoted(typed: &str) -> String {
    let shown: String = typed.chars().take(LONGEST_QUOTE).collect();
    let more = if shown.len() < typed.len() { "..." } else { "" };
    format!("\"{}{more}\"", shown.escape_debug())
}

/// The text with its control codes spelled out, so that it cannot command the terminal.
pub fn without_controls(text: &str) -> String {
    let spelled = |symbol: char| {
        if symbol.is_control() { symbol.escape_debug().to_string() } else { symbol.to_string() }
    };
    text.chars().map(spelled).collect()
}
