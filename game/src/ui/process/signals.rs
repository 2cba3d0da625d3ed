//! The one listener for signals, and what most of the game makes of them.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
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
    #[cfg(unix)]
    HangUp,
}

pub struct Interrupts {
    receiver: Receiver<Interrupt>,
    sender: mailbox::Sender<Interrupt>,
    /// How many people depend on this process, once it has hosted any table.
    guests: Option<Arc<AtomicUsize>>,
}

impl Interrupts {
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mailbox::new(1);
        let for_listener = sender.clone();
        listen(&[SIGINT, SIGTERM], move |signal| {
            let interrupt = if signal == SIGINT { Interrupt::CtrlC } else { Interrupt::Terminate };
            // The last one is still unread, so the program is stuck, as on a full pipe.
            if for_listener.try_send(interrupt).is_err() {
                interrupt.die();
            }
        })?;
        Ok(Self { receiver, sender, guests: None })
    }

    #[cfg(test)]
    pub fn never() -> Self {
        let (sender, receiver) = mailbox::new(1);
        Self { receiver, sender, guests: None }
    }

    pub fn take(&self) -> Option<Interrupt> {
        self.receiver.try_recv().ok()
    }

    /// For a host. From now on a closed terminal is an interrupt too, and Ctrl-Z warns of the guests.
    pub fn watch_over(&mut self, guest_count: usize) -> io::Result<()> {
        match &self.guests {
            Some(guests) => guests.store(guest_count, Ordering::Relaxed),
            None => {
                let guests = self.guests.insert(Arc::new(guest_count.into()));
                listen_as_host(Arc::clone(guests), self.sender.clone())?;
            }
        }
        Ok(())
    }
}

#[cfg(unix)]
fn listen_as_host(guests: Arc<AtomicUsize>, sender: mailbox::Sender<Interrupt>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGTSTP};

    use super::{job, warn};
    use crate::ui::words;

    let signals: &[c_int] =
        if job::outlives_its_terminal() { &[SIGTSTP] } else { &[SIGTSTP, SIGHUP] };
    listen(signals, move |signal| {
        if signal == SIGHUP {
            let _ = sender.try_send(Interrupt::HangUp);
        } else if job::can_be_stopped() {
            if let guests @ 1.. = guests.load(Ordering::Relaxed) {
                warn(&format!("{} Type fg to go on.", words::company::freezes(guests)));
            }
            let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
        }
    })
}

#[cfg(not(unix))]
fn listen_as_host(_: Arc<AtomicUsize>, _: mailbox::Sender<Interrupt>) -> io::Result<()> {
    Ok(())
}

impl Interrupt {
    pub fn die(self) -> ! {
        let signal = match self {
            Self::CtrlC => SIGINT,
            Self::Terminate => SIGTERM,
            #[cfg(unix)]
            Self::HangUp => signal_hook::consts::SIGHUP,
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
