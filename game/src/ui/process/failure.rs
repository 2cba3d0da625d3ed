//! The ways the program can end badly.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use super::signals::Interrupt;
use super::warn;
use crate::host::protocol::Farewell;
use crate::player::client::Disconnection;
use crate::store::OpenError;

const USAGE_STATUS: u8 = 2;

#[derive(Debug)]
pub enum Failure {
    /// The command line asks for something that cannot be.
    Usage(String),
    Save(OpenError),
    /// A seat at a shared table was refused or lost.
    Disconnected(Disconnection),
    /// Why a shared table could not be opened to callers.
    Hosting(String),
    Io(io::Error),
    /// The program has had its last word.
    Interrupted(Interrupt),
}

impl Failure {
    /// Tells the user, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            // Whoever was reading has seen enough, as with `| head`.
            Self::Io(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Interrupted(interrupt) => interrupt.die(),
            Self::Io(error) => (format!("input or output failed: {error}"), ExitCode::FAILURE),
            Self::Save(error @ OpenError::AlreadyHoldsTable(_)) => {
                (error.to_string(), USAGE_STATUS.into())
            }
            Self::Save(error) => (error.to_string(), ExitCode::FAILURE),
            Self::Disconnected(taken @ Disconnection::Told(Farewell::NameTaken)) => {
                (format!("{taken} Give it with --name."), ExitCode::FAILURE)
            }
            Self::Disconnected(disconnection) => (disconnection.to_string(), ExitCode::FAILURE),
            Self::Hosting(message) => (message, ExitCode::FAILURE),
            Self::Usage(message) => (message, USAGE_STATUS.into()),
        };
        warn(&format!("error: {message}"));
        status
    }
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        Self::Save(error)
    }
}

impl From<Disconnection> for Failure {
    fn from(reason: Disconnection) -> Self {
        Self::Disconnected(reason)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
