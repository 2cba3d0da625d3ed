//! `game host`.

use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use clap::Args;

use super::display::warn_of_unsaved;
use super::join::SeatFlags;
use super::practice::PracticeFlags;
use super::rules::{RuleFlags, TableFor};
use super::{print, values, warn_of_files};
use crate::host;
use crate::host::protocol::{ClockSeconds, MatchRounds};
use crate::mailbox;
use crate::net::{
    Entrance, Hosting, HostingError, Joining, Keeping, Lobby, LogEntry, Network, Opening,
    SharedTable, Tcp, login_name,
};
use crate::player::client::{Familiarity, Remark, Visitor};
use crate::store::{Destination, SideFiles, Store};
use crate::table::Computers;
use crate::ui::process::failure::Failure;
use crate::ui::process::signals::{Interrupt, Interrupts};
use crate::ui::process::warn;
use crate::ui::words::{Charset, company};

/// Past this many, entries that the log has not kept up with are dropped.
const MOST_UNLOGGED: usize = 256;

#[derive(Args)]
pub struct Host {
    /// Play a match of N rounds, 1 to 200, in place of an open table
    #[arg(long = "match", value_name = "N", value_parser = values::bounded::<1, 200>)]
    #[arg(conflicts_with = "credits")]
    match_rounds: Option<MatchRounds>,

    /// Let your local network join, on port 7021 or the one that a saved table had
    #[arg(long)]
    lan: bool,

    /// Listen there, for anyone who can reach it; port 0 is any free one [default: 127.0.0.1:7021, this machine only]
    #[arg(long, value_name = "IP:PORT", conflicts_with = "lan", value_parser = values::address)]
    listen: Option<SocketAddr>,

    /// Seconds for each decision, 1 to 600 [default: 30]
    #[arg(long, value_name = "N", value_parser = values::bounded::<1, 600>)]
    clock: Option<ClockSeconds>,

    /// Seat N computer players too, 0 to 6
    #[arg(long, value_name = "N", value_parser = values::bounded::<0, 6>)]
    computers: Option<Computers>,

    /// Keep the table in this file, with its rules, its seats and its invitation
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
        let new_table = self.new_table()?;
        let kept = self.save.clone().map_or(Destination::Nowhere, Destination::File);
        let (store, saved) = Store::<SharedTable>::open(&kept, self.practice.if_saved())?;
        let setup = match &saved {
            Some(saved) => {
                self.rules.changing(saved.host.setup(), self.computers, TableFor::Friends)?
            }
            None => new_table.host.setup(),
        };
        let mut table = saved.unwrap_or(new_table);
        table.sharing.clock = self.clock.unwrap_or(table.sharing.clock);
        if let Some(rounds) = self.match_rounds {
            if table.host.contest().is_none() {
                let advice =
                    "that file holds an open table. Leave out --match, or name another file";
                return Err(Failure::Usage(advice.to_owned()));
            }
            table.host.choose_rounds(rounds);
        }

        // A file that names no host gives them their seat by its key.
        let files = if self.save.is_some() { SideFiles::in_data_folder() } else { self.files() };
        let lobby = Lobby::on_local_network(files.clone());
        if self.no_seat {
            table.sharing.waiting_room = None;
        } else {
            // It may have been hosted with no seat, so not just anyone at it will do.
            let own_name = self.seat.name.clone().unwrap_or_else(login_name);
            table.presume_host(&lobby.keys, |name| name.is_like(&own_name));
        }

        let (log, entries) = mailbox::new(MOST_UNLOGGED);
        let network = Tcp { log: self.no_seat.then_some(log) };
        let opening = Opening { table, store, setup, keeping: Keeping::Always };
        let hosting =
            network.open(self.entrance(), opening).map_err(|error| self.failure(error))?;
        if self.no_seat {
            return serve(&hosting, &entries, self.seat.display.charset());
        }
        let display = self.seat.display.display();
        let keys = lobby.keys.clone();
        let visitor = Visitor::new(files, display.audience());
        let mut client = Joining::as_host(hosting, self.seat.name, keys, visitor).wait()?;
        if self.save.is_none() {
            client.remark(Remark::NotSaved);
        }
        display.sit(client, lobby, self.seat.display.charset())
    }

    fn files(&self) -> SideFiles {
        if self.practice.are_given() { SideFiles::none() } else { SideFiles::in_data_folder() }
    }

    /// The table that the flags describe.
    fn new_table(&self) -> Result<SharedTable, Failure> {
        let mut files = self.files();
        let setup = self.rules.chosen_or_given(self.computers, TableFor::Friends, &mut files)?;
        warn_of_files(&files);
        let shoe = self.practice.shoe(setup.rules.decks)?;
        let mut host = host::Host::new(setup, shoe, self.practice.credits());
        if let Some(rounds) = self.match_rounds {
            host = host.with_match(self.practice.contest(rounds));
        }
        Ok(SharedTable::new(host, self.practice.arrange_the_shoe()))
    }

    fn entrance(&self) -> Entrance {
        let local = if self.lan { Entrance::LOCAL_NETWORK } else { Entrance::THIS_MACHINE };
        self.listen.map_or(local, Entrance::at)
    }

    /// With the flags that would mend it.
    fn failure(&self, error: HostingError) -> Failure {
        let any_port = SocketAddr::new(self.entrance().ip, 0);
        let caveat = if self.lan { ", which lets in callers from any address" } else { "" };
        match error {
            HostingError::SeatsInUse => Failure::Usage(format!(
                "{error} Leave out --decks and --computers to host it as it was."
            )),
            HostingError::PortInUse(_) => Failure::Hosting(format!(
                "{error} Close that, or take any free port with --listen {any_port}{caveat}."
            )),
            HostingError::CannotListen(..) => {
                Failure::Hosting(format!("{error} Try --lan, or another --listen."))
            }
            HostingError::NotKept(_) | HostingError::Io(_) => Failure::Hosting(error.to_string()),
        }
    }
}

/// Logs comings and goings until a signal closes the table.
fn serve(hosting: &Hosting, entries: &Receiver<LogEntry>, charset: Charset) -> Result<(), Failure> {
    let Hosting { server, invite, .. } = hosting;
    let mut interrupts = Interrupts::listen()?;
    interrupts.watch_over(0)?;
    let log = |line: &str| warn(&charset.fit_text(line));
    print(&[company::join_command(invite)])?;
    if invite.familiarity == Familiarity::Replacement {
        log(company::how_to_use(invite));
    }
    for caveat in &company::caveats(invite) {
        log(caveat);
    }

    let mut has_asked = !io::stdin().is_terminal();
    loop {
        let status = server.status();
        interrupts.watch_over(status.connections)?;
        for outsider in hosting.outsiders.try_iter() {
            log(&company::turned_away(outsider));
        }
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
        match (interrupts.take(), status.connections) {
            (None, _) => mailbox::wait(None),
            (Some(Interrupt::CtrlC), guests @ 1..) if !has_asked => {
                log(&format!("{} Press Ctrl-C again.", company::close_question(guests)));
                has_asked = true;
            }
            (Some(interrupt), _) => {
                warn_of_unsaved(&status.notices, charset);
                return Err(Failure::Interrupted(interrupt));
            }
        }
    }
}
