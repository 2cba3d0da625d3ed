//! Ctrl-C and SIGTERM, outside the full screen: the program has its last word, and then dies of it.
//!
//! A shell's loop goes on unless its child dies of the signal.

use std::ffi::c_int;
use std::sync::mpsc::Receiver;
use std::{io, process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::mailbox;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    CtrlC,
    Terminate,
}

pub struct Interrupts(Receiver<Interrupt>);

impl Interrupts {
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mailbox::new(1);
        let signals = signals()?;
        thread::spawn(move || {
            for signal in signals {
                let interrupt =
                    if signal == SIGINT { Interrupt::CtrlC } else { Interrupt::Terminate };
                // The last one is still unread, so the program is stuck, as on a full pipe.
                if sender.try_send(interrupt).is_err() {
                    interrupt.die();
                }
            }
        });
        Ok(Self(receiver))
    }

    pub fn take(&self) -> Option<Interrupt> {
        self.0.try_recv().ok()
    }
}

impl Interrupt {
    pub fn die(self) -> ! {
        let signal = match self {
            Self::CtrlC => SIGINT,
            Self::Terminate => SIGTERM,
        };
        if cfg!(unix) {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
        // The status that a shell would have shown.
        process::exit(128 + signal)
    }
}

#[cfg(unix)]
fn signals() -> io::Result<impl Iterator<Item = c_int> + Send> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    Ok(std::iter::from_fn(move || signals.forever().next()))
}

/// Windows can only set a flag, so this looks at it now and then.
#[cfg(not(unix))]
fn signals() -> io::Result<impl Iterator<Item = c_int> + Send> {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    let was_pressed = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGINT, Arc::clone(&was_pressed))?;
    Ok(std::iter::repeat_with(move || {
        while !was_pressed.swap(false, Ordering::Relaxed) {
            thread::sleep(std::time::Duration::from_millis(100));
        }
        SIGINT
    }))
}
