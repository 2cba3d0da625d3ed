//! The flags that choose a display, and a sitting from start to end in the one chosen.

use std::io::{self, Write};

use clap::Args;

use crate::host::protocol::{Audience, Farewell};
use crate::net::Lobby;
use crate::player::client::{Client, Disconnection, LinkState};
use crate::store::Notice;
use crate::ui::json;
use crate::ui::plain::{self, Console};
use crate::ui::process::failure::Failure;
use crate::ui::process::warn;
use crate::ui::screen::{self, Animation};
use crate::ui::words::{Charset, saving, standings};

#[derive(Args)]
pub struct TextFlags {
    /// Lines of text, for screen readers and pipes
    #[arg(long)]
    plain: bool,

    /// Letters for suits, and nothing outside ASCII
    #[arg(long)]
    ascii: bool,
}

#[derive(Args)]
pub struct DisplayFlags {
    #[command(flatten)]
    text: TextFlags,

    /// Cards appear at once
    #[arg(long)]
    no_animation: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Display {
    Screen(Animation),
    Plain,
    Json,
}

impl TextFlags {
    pub fn charset(&self) -> Charset {
        if self.ascii { Charset::Ascii } else { Charset::of_locale() }
    }

    pub fn wants_screen(&self) -> bool {
        !self.plain && screen::is_available()
    }
}

impl DisplayFlags {
    pub fn charset(&self) -> Charset {
        self.text.charset()
    }

    /// The display for a person.
    pub fn display(&self) -> Display {
        let animation = if self.no_animation { Animation::Off } else { Animation::On };
        if self.text.wants_screen() { Display::Screen(animation) } else { Display::Plain }
    }
}

impl Display {
    pub fn audience(self) -> Audience {
        match self {
            Self::Screen(Animation::On) => Audience::Viewer,
            Self::Screen(Animation::Off) | Self::Plain => Audience::Reader,
            Self::Json => Audience::Program,
        }
    }

    /// Plays until the player leaves or the table ends, and then has the last word.
    pub fn sit(self, mut client: Client, lobby: Lobby, charset: Charset) -> Result<(), Failure> {
        let played = self.play(&mut client, lobby, charset);
        client.end_sitting();

        let mut last_words = match self {
            // A program is not sent each round's steps, so its client has no tally.
            Self::Json => standings::in_lines(&client),
            Self::Screen(_) | Self::Plain => standings::last_words(&client),
        };
        let disconnection = match *client.connection() {
            LinkState::Ended(
                disconnection @ Disconnection::Told(Farewell::TableClosed | Farewell::TableKept),
            ) => {
                last_words.insert(0, disconnection.to_string());
                None
            }
            LinkState::Ended(disconnection) => Some(Failure::Disconnected(disconnection)),
            _ => None,
        };
        let last_words: String =
            last_words.iter().map(|line| format!("{}\n", charset.fit_text(line))).collect();
        match self {
            // The terminal may be gone by now, and that is no failure.
            Self::Screen(_) | Self::Plain => {
                let _ = write!(io::stdout(), "{last_words}");
            }
            Self::Json if matches!(client.connection(), LinkState::Ended(_)) => warn(&last_words),
            Self::Json => {}
        }
        warn_of_unsaved(&client.all_notices(), charset);
        played.and(disconnection.map_or(Ok(()), Err))
    }

    fn play(self, client: &mut Client, lobby: Lobby, charset: Charset) -> Result<(), Failure> {
        match self {
            Self::Screen(animation) => Ok(screen::play(client, lobby, charset, animation)?),
            Self::Json => json::run(client, charset),
            Self::Plain => in_plain_mode(charset, |console| plain::run(client, lobby, console)),
        }
    }
}

/// Holds a conversation in plain mode, which a signal may end.
pub fn in_plain_mode(
    charset: Charset,
    converse: impl FnOnce(&mut Console) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut console = Console::open(charset)?;
    converse(&mut console)?;
    console.interrupt().map_or(Ok(()), |interrupt| Err(Failure::Interrupted(interrupt)))
}

pub fn warn_of_unsaved(notices: &[Notice], charset: Charset) {
    for notice in notices.iter().filter(|notice| notice.trouble.stops_saving()) {
        warn(&charset.fit_text(&saving::farewell(notice)));
    }
}
