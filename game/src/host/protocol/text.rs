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

/// Whether it is neither a control code, nor invisible formatting, nor for private use.
pub fn is_printable(symbol: char) -> bool {
    let is_private = matches!(symbol, '\u{e000}'..='\u{f8ff}' | '\u{f0000}'..);
    !(symbol.is_control() || is_stray_mark(symbol) || is_private)
}

/// Whether it is invisible formatting that no script needs, such as the direction marks that a chat
/// program puts around text.
///
/// The list is fixed, because Rust's own tables grow with each compiler, and every guest must take
/// whatever the host takes. So a character that Unicode has yet to assign is let through.
pub fn is_stray_mark(symbol: char) -> bool {
    let is_formatting = matches!(
        symbol,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}'
            | '\u{fff0}'..='\u{fffb}'
            | '\u{13430}'..='\u{1343f}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e00ff}'
    );
    is_formatting && !is_joiner(symbol)
}

/// The invisible characters that scripts, emoji and flags are spelt with.
pub fn is_joiner(symbol: char) -> bool {
    matches!(symbol, '\u{180e}' | '\u{200c}' | '\u{200d}' | '\u{2060}' | '\u{e0020}'..='\u{e007f}')
}
