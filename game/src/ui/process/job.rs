//! The game as a shell's job. Only Unix has those.

#[cfg(unix)]
pub use unix::*;

#[cfg(not(unix))]
pub use elsewhere::*;

#[cfg(unix)]
mod unix {
    use std::ffi::c_int;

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

    /// The signals that end a job, besides those that ask it to: a hang-up, unless that is ignored, as
    /// under `nohup`. Asking the system takes `unsafe`, but a child inherits the answer, so one is told
    /// to hang up on itself.
    pub fn other_endings() -> &'static [c_int] {
        let mut child = std::process::Command::new("/bin/sh");
        let status = child.args(["-c", "kill -HUP $$"]).status();
        if status.is_ok_and(|status| status.success()) {
            &[]
        } else {
            &[signal_hook::consts::SIGHUP]
        }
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

    pub fn other_endings() -> &'static [std::ffi::c_int] {
        &[signal_hook::consts::SIGBREAK]
    }

    pub fn stop() {}
}
