//! The one listener for signals, and what most of the game makes of them.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Receiver;
use std::{io, mem, process, thread};

use signal_hook::consts::{SIGINT, TERM_SIGNALS};

use super::job;
use crate::mailbox;

/// Outside the full screen, the program has its last word on one of these and then dies of it. A
/// shell's loop goes on unless its child dies of the signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    CtrlC,
    Other(c_int),
}

pub struct Interrupts {
    receiver: Receiver<Interrupt>,
    /// How many people depend on this process, once it has hosted any table.
    guests: Option<Arc<AtomicUsize>>,
}

impl Interrupts {
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mailbox::new(1);
        let signals = [TERM_SIGNALS, job::hang_up_signal().as_slice()].concat();
        let mut was_demand = false;
        listen(&signals, move |signal| {
            let interrupt =
                if signal == SIGINT { Interrupt::CtrlC } else { Interrupt::Other(signal) };
            // If a second demand finds the first unread, the program is stuck, as on a full pipe. A hang-up
            // is none, since it seldom comes alone.
            let follows_demand = mem::replace(&mut was_demand, TERM_SIGNALS.contains(&signal));
            if sender.try_send(interrupt).is_err() && follows_demand && was_demand {
                interrupt.die();
            }
        })?;
        Ok(Self { receiver, guests: None })
    }

    #[cfg(test)]
    pub fn never() -> Self {
        Self { receiver: mailbox::new(1).1, guests: None }
    }

    pub fn take(&self) -> Option<Interrupt> {
        self.receiver.try_recv().ok()
    }

    /// For a host. From now on Ctrl-Z warns of the guests.
    pub fn watch_over(&mut self, guest_count: usize) -> io::Result<()> {
        match &self.guests {
            Some(guests) => guests.store(guest_count, Ordering::Relaxed),
            None => {
                let guests = self.guests.insert(Arc::new(guest_count.into()));
                warn_before_suspending(Arc::clone(guests))?;
            }
        }
        Ok(())
    }
}

#[cfg(unix)]
fn warn_before_suspending(guests: Arc<AtomicUsize>) -> io::Result<()> {
    use crate::ui::words::company;

    listen(&[signal_hook::consts::SIGTSTP], move |signal| {
        if job::can_be_stopped() {
            if let guests @ 1.. = guests.load(Ordering::Relaxed) {
                super::warn(&format!("{} Type fg to go on.", company::freezes(guests)));
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })
}

#[cfg(not(unix))]
fn warn_before_suspending(_: Arc<AtomicUsize>) -> io::Result<()> {
    Ok(())
}

impl Interrupt {
    pub fn die(self) -> ! {
        let signal = match self {
            Self::CtrlC => SIGINT,
            Self::Other(signal) => signal,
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
