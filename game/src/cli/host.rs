//! `game host`.

use std::io::{self, ErrorKind, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use clap::Args;

use super::display::warn_of_unsaved;
use super::join::SeatFlags;
use super::practice::PracticeFlags;
use super::rules::{Company, RuleFlags};
use super::{print, values};
use crate::host::protocol::{ClockSeconds, MatchRounds, Sharing};
use crate::host::{self, Contest, SharedHost};
use crate::mailbox;
use crate::net::{Invitation, LogEntry, Server, SharedTable, addresses};
use crate::player::client::Invite;
use crate::store::{Destination, SideFiles, Store};
use crate::table::Computers;
use crate::ui::failure::{Failure, warn};
use crate::ui::signals::{Interrupt, Interrupts};
use crate::ui::words::{Charset, company};

const USUAL_PORT: u16 = 7021;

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
    #[arg(long, value_name = "N", value_parser = values::bounded::<1, 600>, default_value = "30")]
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
        for notice in files.notices().iter() {
            warn(&format!("warning: {notice}"));
        }
        let mut new_table =
            host::Host::new(setup, self.practice.shoe(setup.rules.decks)?, self.practice.credits());
        if let Some(rounds) = self.match_rounds {
            new_table = new_table.with_match(self.practice.contest(rounds));
        }
        let kept = self.save.clone().map_or(Destination::Nowhere, Destination::File);
        let (store, saved) = Store::open(&kept, self.practice.if_saved())?;
        let SharedTable { host, members, code, port, is_arranged } =
            saved.unwrap_or_else(|| SharedTable::new(new_table, self.practice.arrange_the_shoe()));

        let saved_rounds = host.contest().map(Contest::rounds);
        if self.match_rounds.is_some() && self.match_rounds != saved_rounds {
            let held =
                saved_rounds.map_or("an open table".to_owned(), |it| format!("a match of {it}"));
            return Err(Failure::Usage(format!(
                "that file holds {held}. Leave out --match, or name another file"
            )));
        }

        let changes = (host.setup() != setup).then(|| company::setup_change(host.setup(), setup));
        let sharing = Sharing { clock: self.clock, is_arranged };
        let shared = SharedHost::new(host, members, setup, sharing, Instant::now())
            .map_err(|_| Failure::Usage(company::SEATS_IN_USE.to_owned()))?;
        let listener = self.listener(port)?;
        let (address, other_addresses) = addresses::of(listener.local_addr()?);
        let invite = Invite {
            text: Invitation::to(address, code.clone()).to_string(),
            is_for_this_machine_only: address.ip().is_loopback(),
            other_addresses,
            seat_count: setup.rules.seat_count(),
            changes,
        };

        if self.no_seat {
            let (log, entries) = mailbox::new(MOST_UNLOGGED);
            let server = Server::open(listener, shared, code, store, Some(log))?;
            return serve(server, &invite, &entries, self.seat.display.charset());
        }
        let server = Server::open(listener, shared, code.clone(), store, None)?;
        let (own_way, display) =
            (Invitation::to(server.own_address(), code), self.seat.display.display());
        self.seat.sit_down(own_way, display, |link| link.hosting(invite, server))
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
    server: Server,
    invite: &Invite,
    entries: &Receiver<LogEntry>,
    charset: Charset,
) -> Result<(), Failure> {
    let mut interrupts = Interrupts::listen()?;
    interrupts.watch_over(0)?;
    let log = |line: &str| warn(&charset.fit_text(line));
    print(&[company::join_command(invite)])?;
    for caveat in company::caveats(invite).iter() {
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
