//! The one listener for signals, and what most of the game makes of them.

use std::ffi::c_int;
use std::sync::mpsc::Receiver;
use std::{io, process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::mailbox;

/// Outside the full screen, the program has its last word on one of these and then dies of it. A
/// shell's loop goes on unless its child dies of the signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    CtrlC,
    Terminate,
}

pub struct Interrupts(Receiver<Interrupt>);

impl Interrupts {
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mailbox::new(1);
        listen(&[SIGINT, SIGTERM], move |signal| {
            let interrupt = if signal == SIGINT { Interrupt::CtrlC } else { Interrupt::Terminate };
            // The last one is still unread, so the program is stuck, as on a full pipe.
            if sender.try_send(interrupt).is_err() {
                interrupt.die();
            }
        })?;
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

/// Catches these signals from now on, and hands each to `react` on a thread of its own.
#[cfg(unix)]
pub fn listen(signals: &[c_int], react: impl FnMut(c_int) + Send + 'static) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(signals)?;
    thread::spawn(move || signals.forever().for_each(react));
    Ok(())
}

/// Windows can only note a signal, so this looks now and then.
#[cfg(not(unix))]
pub fn listen(signals: &[c_int], mut react: impl FnMut(c_int) + Send + 'static) -> io::Result<()> {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};

    let caught = Arc::new(AtomicUsize::new(0));
    for &signal in signals {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    thread::spawn(move || {
        loop {
            match caught.swap(0, Ordering::Relaxed) {
                0 => thread::sleep(std::time::Duration::from_millis(100)),
                signal => react(signal as c_int),
            }
        }
    });
    Ok(())
}
