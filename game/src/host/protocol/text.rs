//! What one player may put on another's screen.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The text, trimmed and with plain spaces, if it shows something, keeps to the limits, and can neither
/// command a terminal nor turn its writing round.
pub fn legible(typed: &str, most_characters: usize, most_bytes: usize) -> Option<String> {
    let spaced = typed.replace(|symbol: char| symbol.is_whitespace() && !symbol.is_control(), " ");
    let text = spaced.trim_matches(' ');
    let is_legible = text.len() <= most_bytes
        && text.graphemes(true).count() <= most_characters
        && text.chars().all(is_printable)
        && text.replace(is_joiner, "").trim().width() > 0;
    is_legible.then(|| text.to_owned())
}

/// Rust's own table of what can be printed leaves out control codes and invisible formatting.
pub fn is_printable(symbol: char) -> bool {
    // After a letter, so that an accent counts as printable.
    let needs_no_escape = || {
        let text = format!("a{symbol}");
        text.escape_debug().eq(text.chars())
    };
    symbol.is_ascii_graphic() || is_joiner(symbol) || needs_no_escape()
}

/// The invisible characters that scripts, emoji and flags are spelt with.
pub fn is_joiner(symbol: char) -> bool {
    matches!(symbol, '\u{180e}' | '\u{200c}' | '\u{200d}' | '\u{2060}' | '\u{e0020}'..='\u{e007f}')
}
