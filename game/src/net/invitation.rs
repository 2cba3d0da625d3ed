//! `HOST:PORT/CODE`: where a table is, and the secret that opens it.

use std::fmt::{self, Display, Formatter};
use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Without 0, 1, B, I, L, O, S and Z, each of which looks like another.
const ALPHABET: &[u8] = b"23456789ACDEFGHJKMNPQRTUVWXY";

/// That is 72 bits. Noise expects a key of 256, since whoever gets hold of a guest's hello can try codes
/// against it at leisure. The 48 bits of an earlier release's ten symbols are too few for a new code.
const CODE_LENGTH: usize = 3 * GROUP_LENGTH;
const GROUP_LENGTH: usize = 5;

/// A code of any such length is for the host to judge.
const PLAUSIBLE_LENGTHS: RangeInclusive<usize> = 8..=16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Invitation {
    /// `HOST:PORT`.
    pub address: String,
    pub code: Code,
}

/// In capitals, with no hyphen, and of one of the [`PLAUSIBLE_LENGTHS`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);

#[derive(Debug, PartialEq, Eq)]
pub enum InvitationError {
    Address,
    Code,
    Several,
}

impl Invitation {
    pub fn to(address: SocketAddr, code: Code) -> Self {
        Self { address: address.to_string(), code }
    }
}

impl Code {
    /// As a file holds it.
    pub fn exactly(text: &str) -> Option<Self> {
        let is_code =
            text.len() == CODE_LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte));
        is_code.then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn random() -> Self {
        let symbol = |_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())]);
        Self((0..CODE_LENGTH).map(symbol).collect())
    }
}

/// Takes any text that holds exactly one invitation, such as a line pasted from a chat.
impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let pieces: Vec<&str> = text.split('/').collect();
        let mut found: Option<Self> = None;
        for around_slash in pieces.windows(2) {
            let parts = address_at_end(around_slash[0]).zip(code_at_start(around_slash[1]));
            let Some((address, code)) = parts else { continue };
            let invitation = Self { address: address.to_ascii_lowercase(), code };
            if found.as_ref().is_some_and(|earlier| *earlier != invitation) {
                return Err(InvitationError::Several);
            }
            found = Some(invitation);
        }
        let has_address = pieces.iter().any(|piece| address_at_end(piece).is_some());
        found.ok_or(if has_address { InvitationError::Code } else { InvitationError::Address })
    }
}

/// The `HOST:PORT` that a text ends with.
fn address_at_end(text: &str) -> Option<&str> {
    let (before, port) = text.rsplit_once(':')?;
    port.parse::<u16>().ok().filter(|&port| port > 0)?;
    if before.ends_with(']') {
        let address = &text[before.rfind('[')?..];
        return address.parse::<SocketAddr>().is_ok().then_some(address);
    }
    let is_in_host = |symbol: char| symbol.is_ascii_alphanumeric() || "-._".contains(symbol);
    let word = before.rsplit(|symbol| !is_in_host(symbol)).next()?;
    let host = word.rsplit("..").next()?.trim_start_matches(['-', '.', '_']);
    (!host.is_empty()).then(|| &text[before.len() - host.len()..])
}

/// A dash may stand inside the code, where a line may be wrapped, or between it and the next word.
fn code_at_start(text: &str) -> Option<Code> {
    let mut dashes = text.matches(is_dash);
    let has_like_dashes = dashes.next() == dashes.next();
    let mut code = String::new();
    for piece in text.split(is_dash).filter(|piece| !piece.is_empty()) {
        let piece = if code.is_empty() { piece } else { piece.trim_start() };
        let group = piece.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
        // After ten symbols comes either the third group, or a word of the chat.
        let is_written_alike =
            has_like_dashes || has_small_letters(&code) || !has_small_letters(group);
        let is_last = code.len() == 2 * GROUP_LENGTH && is_group(group) && is_written_alike;
        if code.len() >= 2 * GROUP_LENGTH && !is_last {
            break;
        }
        code += group;
        if group != piece {
            break;
        }
    }
    code.try_into().ok()
}

fn is_group(text: &str) -> bool {
    text.len() == GROUP_LENGTH
        && text.bytes().all(|byte| ALPHABET.contains(&byte.to_ascii_uppercase()))
}

fn has_small_letters(text: &str) -> bool {
    text.contains(|symbol: char| symbol.is_ascii_lowercase())
}

/// Unicode's dashes and hyphens, any of which a chat program may put in place of a plain one.
fn is_dash(symbol: char) -> bool {
    matches!(symbol, '-' | '\u{2010}'..='\u{2015}' | '\u{fe31}'..='\u{fe32}')
        || "\u{ad}\u{58a}\u{5be}\u{1400}\u{1806}⁓⁻₋−⸗⸚⸺⸻⹀⹝〜〰゠﹘﹣－\u{10d6e}\u{10ead}"
            .contains(symbol)
}

impl TryFrom<String> for Code {
    type Error = InvitationError;

    fn try_from(typed: String) -> Result<Self, InvitationError> {
        let code = typed.replace(is_dash, "").to_ascii_uppercase();
        let is_valid = PLAUSIBLE_LENGTHS.contains(&code.len())
            && code.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_valid.then_some(Self(code)).ok_or(InvitationError::Code)
    }
}

impl TryFrom<String> for Invitation {
    type Error = InvitationError;

    fn try_from(text: String) -> Result<Self, InvitationError> {
        text.parse()
    }
}

impl From<Invitation> for String {
    fn from(invitation: Invitation) -> Self {
        invitation.to_string()
    }
}

impl Display for Invitation {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let mut code = self.code.0.clone();
        if code.len() == CODE_LENGTH {
            code.insert(2 * GROUP_LENGTH, '-');
        }
        code.insert(GROUP_LENGTH, '-');
        write!(formatter, "{}/{code}", self.address)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_reads_back_in_any_case_and_without_its_hyphen() {
        for address in ["127.0.0.1:7021", "[::1]:80"] {
            let invitation = Invitation::to(address.parse().unwrap(), Code::random());
            let text = invitation.to_string();
            for typed in
                [text.clone(), text.to_lowercase(), format!(" game join {}", text.replace('-', ""))]
            {
                assert_eq!(typed.parse().as_ref(), Ok(&invitation));
            }
        }
    }

    #[test]
    fn an_invitation_of_either_length_is_found_in_whatever_was_pasted() {
        for code in ["K7QMA-2XWPD", "K7QMA-2XWPD-9RTEC", "K7QMA-2XWPD-HURRY"] {
            let whole = format!("10.0.0.2:7021/{code}");
            let with = |dash| whole.replace('-', dash);
            for pasted in [
                format!("Friends join with: game join {whole}."),
                format!("“{}”—see you at 8:30/9", with("—")),
                format!("<http://{}/>", with("\u{2011}").to_lowercase()),
                format!("[{whole}]({})", with("−")),
                format!("here...{whole}—hurry!"),
                format!("{whole}-HELLO"),
                format!("{}—come at 8", with("")),
                with("--"),
                whole.replace("9RTEC", "9rtec").replace("HURRY", "hurry"),
                with("-\r\n"),
                format!("{whole} - THERE"),
                whole.replacen('-', "", 1),
                whole.replacen('-', "–", 1),
            ] {
                assert_eq!(pasted.parse::<Invitation>().unwrap().to_string(), whole, "{pasted}");
            }
        }
        let two = "a:1/K7QMA-2XWPD-9RTEC or b:1/K7QMA-2XWPD-9RTEC";
        assert_eq!(two.parse::<Invitation>(), Err(InvitationError::Several));
    }

    #[test]
    fn a_new_code_has_seventy_two_bits_in_three_groups_of_five() {
        assert!((ALPHABET.len() as f64).log2() * CODE_LENGTH as f64 >= 72.0);
        assert_ne!(Code::random(), Code::random());
        let text = Invitation::to("127.0.0.1:7021".parse().unwrap(), Code::random()).to_string();
        assert!(text.split_once('/').unwrap().1.split('-').map(str::len).eq([5, 5, 5]));
    }

    #[test]
    fn a_malformed_invitation_names_the_part_at_fault() {
        for typed in ["host/K7QM-2XWP", ":7021/K7QM-2XWP", "host:0/K7QM-2XWP"] {
            assert_eq!(typed.parse::<Invitation>(), Err(InvitationError::Address));
        }
        for typed in ["host:7021", "host:7021/", "host:7021/K7", "host:7021/K7QM-2XW!"] {
            assert_eq!(typed.parse::<Invitation>(), Err(InvitationError::Code));
        }
    }
}
