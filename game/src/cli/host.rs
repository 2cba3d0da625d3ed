//! `game host`.

use std::io::{self, ErrorKind, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use clap::Args;

use super::display::warn_of_unsaved;
use super::join::SeatFlags;
use super::practice::PracticeFlags;
use super::rules::{Company, RuleFlags};
use super::{print, values, warn_of_files};
use crate::host::protocol::{ClockSeconds, MatchRounds, Sharing};
use crate::host::{self, Contest};
use crate::mailbox;
use crate::net::{Hosting, HostingError, Joining, LogEntry, SharedTable, USUAL_PORT};
use crate::store::{Destination, SideFiles, Store};
use crate::table::Computers;
use crate::ui::failure::{Failure, warn};
use crate::ui::signals::{Interrupt, Interrupts};
use crate::ui::words::{Charset, company};

/// Past this many, entries that the log has not kept up with are dropped.
const MOST_UNLOGGED: usize = 256;

#[derive(Args)]
pub struct Host {
    /// Play a match of N rounds, 1 to 200, in place of an open table
    #[arg(long = "match", value_name = "N", value_parser = values::bounded::<1, 200>)]
    #[arg(conflicts_with = "credits")]
    match_rounds: Option<MatchRounds>,

    /// Let your network join, on port 7021
    #[arg(long)]
    lan: bool,

    /// Listen there; port 0 is any free one [default: 127.0.0.1:7021, this machine only]
    #[arg(long, value_name = "IP:PORT", conflicts_with = "lan", value_parser = values::address)]
    listen: Option<SocketAddr>,

    /// Seconds for each decision, 1 to 600
    #[arg(long, value_name = "N", value_parser = values::bounded::<1, 600>, default_value_t = Sharing::USUAL_CLOCK)]
    clock: ClockSeconds,

    /// Seat N computer players too, 0 to 6
    #[arg(long, value_name = "N", value_parser = values::bounded::<0, 6>)]
    computers: Option<Computers>,

    /// Keep the table in this file, with its seats and its invitation
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Only serve the table, and print the line to join it with
    #[arg(long, conflicts_with = "name")]
    no_seat: bool,

    #[command(flatten)]
    seat: SeatFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    practice: PracticeFlags,
}

impl Host {
    pub fn run(self) -> Result<(), Failure> {
        let mut files =
            if self.practice.are_given() { SideFiles::none() } else { SideFiles::in_data_folder() };
        let setup = self.rules.chosen_or_given(self.computers, Company::Friends, &mut files)?;
        warn_of_files(&files);
        let mut new_table =
            host::Host::new(setup, self.practice.shoe(setup.rules.decks)?, self.practice.credits());
        if let Some(rounds) = self.match_rounds {
            new_table = new_table.with_match(self.practice.contest(rounds));
        }
        let kept = self.save.clone().map_or(Destination::Nowhere, Destination::File);
        let (store, saved) = Store::open(&kept, self.practice.if_saved())?;
        let table =
            saved.unwrap_or_else(|| SharedTable::new(new_table, self.practice.arrange_the_shoe()));

        let saved_rounds = table.host.contest().map(Contest::rounds);
        if self.match_rounds.is_some() && self.match_rounds != saved_rounds {
            let held =
                saved_rounds.map_or("an open table".to_owned(), |it| format!("a match of {it}"));
            return Err(Failure::Usage(format!(
                "that file holds {held}. Leave out --match, or name another file"
            )));
        }

        let (log, entries) = mailbox::new(MOST_UNLOGGED);
        let (listener, log) = (self.listener(table.port)?, self.no_seat.then_some(log));
        let hosting =
            Hosting::open(listener, (table, store), setup, self.clock, log).map_err(|error| {
                match error {
                    HostingError::SeatsInUse => Failure::Usage(company::SEATS_IN_USE.to_owned()),
                    HostingError::Io(error) => Failure::Io(error),
                }
            })?;
        if self.no_seat {
            return serve(&hosting, &entries, self.seat.display.charset());
        }
        let display = self.seat.display.display();
        self.seat.sit_down(display, |name, visitor| Joining::as_host(hosting, name, visitor))
    }

    /// Unless a port is named, a saved table listens where it did, so that its guests find it again.
    fn listener(&self, saved_port: Option<u16>) -> Result<TcpListener, Failure> {
        let ip = if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let address = self.listen.unwrap_or((ip, saved_port.unwrap_or(USUAL_PORT)).into());
        let as_before = saved_port.filter(|_| address.port() == 0);
        if let Some(Ok(listener)) = as_before.map(|port| TcpListener::bind((address.ip(), port))) {
            return Ok(listener);
        }
        TcpListener::bind(address).map_err(|error| {
            let any_port = SocketAddr::new(address.ip(), 0);
            Failure::Listen(match error.kind() {
                ErrorKind::AddrInUse => format!(
                    "port {} is in use, perhaps by another table. Close that, or take any free port \
                     with --listen {any_port}",
                    address.port()
                ),
                _ => format!("cannot listen on {address}: {error}. Try --lan, or another --listen"),
            })
        })
    }
}

/// Logs comings and goings until a signal closes the table.
fn serve(
    Hosting { server, invite, .. }: &Hosting,
    entries: &Receiver<LogEntry>,
    charset: Charset,
) -> Result<(), Failure> {
    let mut interrupts = Interrupts::listen()?;
    interrupts.watch_over(0)?;
    let log = |line: &str| warn(&charset.fit_text(line));
    print(&[company::join_command(invite)])?;
    for caveat in &company::caveats(invite) {
        log(caveat);
    }

    let mut has_asked = !io::stdin().is_terminal();
    loop {
        interrupts.watch_over(server.guest_count())?;
        for entry in entries.try_iter() {
            match entry {
                LogEntry::Notice(notice) => log(&format!("warning: {notice}")),
                LogEntry::Step(step) => {
                    if let Some((_, sentence)) = company::coming_or_going(step.news, &step.table) {
                        log(&sentence);
                    }
                }
            }
        }
        match (interrupts.take(), server.guest_count()) {
            (None, _) => mailbox::wait(None),
            (Some(Interrupt::CtrlC), guests @ 1..) if !has_asked => {
                log(&format!("{} Press Ctrl-C again.", company::close_question(guests)));
                has_asked = true;
            }
            (Some(interrupt), _) => {
                warn_of_unsaved(&server.notices(), charset);
                return Err(Failure::Interrupted(interrupt));
            }
        }
    }
}
