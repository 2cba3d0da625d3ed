//! The game as a shell's job. Only Unix has those.

#[cfg(unix)]
pub use unix::*;

#[cfg(not(unix))]
pub use elsewhere::*;

#[cfg(unix)]
mod unix {
    use rustix::io::Errno;
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use rustix::termios::tcgetpgrp;

    /// A shell with job control gives each job a process group of its own. Without such a shell,
    /// as under `ssh -t`, nothing would ever continue a stopped game.
    pub fn can_be_stopped() -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }

    pub fn is_in_background() -> bool {
        tcgetpgrp(std::io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
    }

    /// On macOS a terminal that has hung up still passes for one, but a write of no bytes fails.
    pub fn has_lost_its_terminal() -> bool {
        let written = rustix::io::write(std::io::stdout(), &[]);
        written.is_err_and(|error| !matches!(error, Errno::AGAIN | Errno::INTR))
    }

    /// The signal of a closed window, unless that is ignored, as under `nohup`. Asking the system takes
    /// `unsafe`, but a child inherits the answer, so one is told to hang up on itself.
    pub fn hang_up_signal() -> Option<i32> {
        let mut child = std::process::Command::new("/bin/sh");
        let is_ignored = child.args(["-c", "kill -HUP $$"]).status().is_ok_and(|end| end.success());
        (!is_ignored).then_some(Signal::HUP.as_raw())
    }

    /// Stops the whole job, with any script that started the game, until the shell continues it.
    pub fn stop() {
        let _ = kill_current_process_group(Signal::STOP);
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io::IsTerminal;

    pub fn can_be_stopped() -> bool {
        false
    }

    pub fn is_in_background() -> bool {
        false
    }

    pub fn has_lost_its_terminal() -> bool {
        !std::io::stdin().is_terminal()
    }

    /// Ctrl-Break is the nearest. A closed window leaves no time to act.
    pub fn hang_up_signal() -> Option<i32> {
        Some(signal_hook::consts::SIGBREAK)
    }

    pub fn stop() {}
}
