//! `HOST:PORT/CODE`: where a table is, and the secret that opens it.

use std::fmt::{self, Display, Formatter};
use std::net::SocketAddr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Without 0, 1, B, I, L, O, S and Z, each of which looks like another.
const ALPHABET: &[u8] = b"23456789ACDEFGHJKMNPQRTUVWXY";

/// That is 72 bits. Noise expects a key of 256, since whoever gets hold of a guest's hello can try codes
/// against it at leisure.
const CODE_LENGTH: usize = 3 * GROUP_LENGTH;
const GROUP_LENGTH: usize = 5;

/// Before encryption a code had so many symbols, and was sent in the clear.
pub const OLD_CODE_LENGTH: usize = 10;

/// A release that did not encrypt sends ten or all of a hyphenated code's symbols in the clear, but
/// refuses a code with dots before it connects.
const SEPARATOR: char = '.';

const USUAL_PORT_DIGITS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Invitation {
    /// `HOST:PORT`.
    pub address: String,
    pub code: Code,
}

/// Exactly [`CODE_LENGTH`] symbols of the [`ALPHABET`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationError {
    NoAddress,
    /// The text ends after so many of the code's symbols.
    ShortCode(usize),
    LongCode,
    NotInAnyCode(char),
    Several,
}

impl Invitation {
    pub fn to(address: SocketAddr, code: Code) -> Self {
        Self { address: address.to_string(), code }
    }
}

impl Code {
    pub fn random() -> Self {
        let symbol = |_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())]);
        Self((0..CODE_LENGTH).map(symbol).collect())
    }

    /// As a file holds it.
    pub fn exactly(text: &str) -> Option<Self> {
        let is_code =
            text.len() == CODE_LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte));
        is_code.then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whatever is neither a letter nor a digit is passed over, and words may follow.
    fn at_start_of(text: &str) -> Result<Self, InvitationError> {
        let mut rest = text.chars();
        let mut code = String::new();
        while code.len() < CODE_LENGTH {
            let typed = rest.find(|symbol| symbol.is_alphanumeric());
            code.push(symbol_meant_by(typed.ok_or(InvitationError::ShortCode(code.len()))?)?);
        }
        if rest.next().is_some_and(|symbol| symbol.is_ascii_alphanumeric()) {
            return Err(InvitationError::LongCode);
        }
        Ok(Self(code))
    }
}

fn symbol_meant_by(typed: char) -> Result<char, InvitationError> {
    let symbol = match typed.to_ascii_uppercase() {
        'B' => '8',
        'S' => '5',
        'Z' => '2',
        other => other,
    };
    let is_known = u8::try_from(symbol).is_ok_and(|byte| ALPHABET.contains(&byte));
    is_known.then_some(symbol).ok_or(InvitationError::NotInAnyCode(typed))
}

/// Takes any text that holds exactly one invitation, such as a line pasted from a chat.
impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let colons = text.match_indices(':');
        let tries: Vec<_> = colons.filter_map(|(colon, _)| around(text, colon)).collect();
        let mut found = tries.iter().flatten();
        let Some(first) = found.next() else {
            // A fault in a code says more than an address that has none.
            let faults = tries.into_iter().filter_map(Result::err);
            let telling = faults.min_by_key(|&fault| fault == InvitationError::ShortCode(0));
            return Err(telling.unwrap_or(InvitationError::NoAddress));
        };
        if found.any(|other| other != first) {
            return Err(InvitationError::Several);
        }
        Ok(first.clone())
    }
}

/// `None` unless that is the colon of a `HOST:PORT`.
fn around(text: &str, colon: usize) -> Option<Result<Invitation, InvitationError>> {
    let rest = text[colon + 1..].trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let end = text.len() - rest.len();
    let address = address_at_end(&text[..end])?.to_ascii_lowercase();
    match rest.trim_start().strip_prefix('/') {
        Some(code) => Some(Code::at_start_of(code).map(|code| Invitation { address, code })),
        None => {
            // The likes of R2:2 may well be a name.
            let is_sure = end - colon > USUAL_PORT_DIGITS || address.parse::<SocketAddr>().is_ok();
            is_sure.then_some(Err(InvitationError::ShortCode(0)))
        }
    }
}

/// The `HOST:PORT` that a text ends with. A time of day, such as 8:30, is none.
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
    let is_host = host.contains(|symbol: char| !symbol.is_ascii_digit());
    is_host.then(|| &text[before.len() - host.len()..])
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
        code.insert(2 * GROUP_LENGTH, SEPARATOR);
        code.insert(GROUP_LENGTH, SEPARATOR);
        write!(formatter, "{}/{code}", self.address)
    }
}

#[cfg(test)]
mod tests;
