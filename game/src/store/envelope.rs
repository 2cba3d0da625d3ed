//! What every file has in common: UTF-8 JSON of bounded size, with a version and a kind.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file::LARGEST_FILE;
use super::{Damage, Kind};

/// What a file turns into when it is opened.
///
/// Each file is one JSON object with its `version` and `kind`, and the fields of the type that
/// `restore` parses. To change a format, raise `VERSION`, keep reading the old one, and add a sample
/// to `tests/samples`.
pub trait Stored: Sized {
    const KIND: Kind;

    /// The version that is written. Every earlier one is read too.
    const VERSION: u64;

    /// Reads the text of a file, trusting nothing in it.
    fn restore(version: u64, text: &str) -> Result<Self, Damage>;
}

pub enum Unreadable {
    Newer(u64),
    OtherKind,
    Damaged(Damage),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
    /// The first release had only tables, and did not name them.
    kind: Option<String>,
}

#[derive(Serialize)]
struct Envelope<'a, C> {
    version: u64,
    kind: &'static str,
    #[serde(flatten)]
    contents: &'a C,
}

pub fn seal<T: Stored>(contents: &impl Serialize) -> Result<Vec<u8>, Damage> {
    let envelope = Envelope { version: T::VERSION, kind: T::KIND.tag(), contents };
    Ok((serde_json::to_string_pretty(&envelope)? + "\n").into_bytes())
}

/// What the bytes hold. An empty file holds nothing yet.
pub fn open<T: Stored>(bytes: &[u8]) -> Result<Option<T>, Unreadable> {
    if bytes.len() > LARGEST_FILE {
        return Err(Damage::TooLarge.into());
    }
    let text = str::from_utf8(bytes).map_err(|_| Damage::NotUtf8)?.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Ok(None);
    }
    let Header { version, kind } = parse(text)?;
    match version {
        _ if kind.as_deref().unwrap_or(Kind::Table.tag()) != T::KIND.tag() => {
            Err(Unreadable::OtherKind)
        }
        0 => Err(Damage::Impossible("version").into()),
        _ if version > T::VERSION => Err(Unreadable::Newer(version)),
        _ => Ok(Some(T::restore(version, text)?)),
    }
}

/// The game reads all JSON with `from_slice`, since each other way compiles every parser again.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Damage> {
    Ok(serde_json::from_slice(text.as_bytes())?)
}

/// Whether unreadable bytes are the remains of a saved table, in whatever encoding.
pub fn was_a_table(bytes: &[u8]) -> bool {
    let letters = bytes.iter().filter(|byte| byte.is_ascii_graphic());
    let text: String = letters.copied().map(char::from).collect();
    let fields = ["\"starting_credits\":", "\"next_shuffle\":"];
    text.starts_with('{') && fields.iter().any(|field| text.contains(field))
}

impl From<Damage> for Unreadable {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(error.to_string())
    }
}
