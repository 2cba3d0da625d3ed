//! What the client has to say, and to ask.

use std::fmt::{self, Display, Formatter};

use super::{coach, company, guide, listed, round, rules, saving, signed_count};
use crate::host::protocol::{Name, Speech};
use crate::player::client::{Client, Fate, LinkState, Question, Remark};
use crate::player::journal::Record;
use crate::store::Kind;
use crate::table::{Command, MOST_SEATS};

/// As many guests as a table has room for. More would crowd the question off a small screen.
const MOST_NAMED: usize = MOST_SEATS - 1;

pub const TOO_EARLY: &str = "The table changed as you typed, so that was not played.";

/// It stands for as long as the connection is lost.
pub fn lost_connection(client: &Client) -> Option<String> {
    (*client.connection() == LinkState::Lost).then(|| Remark::ConnectionLost.to_string())
}

pub fn question(question: Question, client: &Client) -> String {
    let snapshot = client.snapshot();
    match question {
        Question::Reset => {
            let afresh = snapshot.table.starting_credits;
            format!("Reset your credits from {} to {afresh}?", snapshot.own().credits)
        }
        Question::GiveUp => "Give up the match? It counts as played.".to_owned(),
        Question::AllIn(bet) => format!("Bet {bet}? That is everything that you have."),
        Question::Watch(bet) => format!("Let the computer gamble your credits, at {bet} a round?"),
        Question::Leave => leave_question(client),
        Question::Count(_) => "Coach: what was the running count after that round?".to_owned(),
    }
}

fn close_question(client: &Client) -> String {
    let mut question = company::close_question(client.guests());
    if client.fate() == Fate::IsKept {
        return question + " Its file keeps it for later.";
    }
    if client.would_end_match() {
        question += " That ends the match.";
    }
    let mut owed: Vec<_> = client.absent_and_owed().iter().map(Name::to_string).collect();
    if owed.len() > MOST_NAMED {
        owed.splice(MOST_NAMED.., ["others".to_owned()]);
    }
    if !owed.is_empty() {
        let has = if owed.len() == 1 { "has" } else { "have" };
        question += &format!(" {} {has} yet to hear a match's result.", listed(&owed));
    }
    let mut of_table =
        client.notices().into_iter().filter(|notice| notice.kind == Kind::SharedTable);
    if let Some(notice) = of_table.find(|notice| notice.trouble.stops_saving()) {
        let cause = saving::cause(&notice);
        question +=
            &format!(" The latest play is not saved: {cause}. Mend that first, or lose that play.");
    } else if client.can_keep_table() && !owed.is_empty() {
        question += " Keeping the table keeps it for them.";
    }
    question
}

fn leave_question(client: &Client) -> String {
    let snapshot = client.snapshot();
    if client.invitation().is_some() {
        return close_question(client);
    }
    let question = if client.would_end_match() {
        "Give up the match? This play is not saved."
    } else if snapshot.is_in_running_match() {
        "Leave the match? Your seat will bet 10 and stand."
    } else if snapshot.own().is_playing() {
        "Leave the table? Your hands will stand."
    } else {
        "Leave the table?"
    };
    question.to_owned()
}

impl Display for Remark {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Refused(refusal) => refusal.to_string(),
            Self::Unanswered => "The host has not yet answered your last move.".to_owned(),
            Self::Verdict(verdict) => coach::verdict(verdict),
            Self::Lesson(lesson) => guide::lesson(*lesson).to_owned(),
            Self::Record(Record::Streak(wins)) => format!("Record streak: {wins} wins!"),
            Self::Record(Record::Win(net)) => format!("Record win: {net}!"),
            Self::Record(Record::Bankroll(credits)) => format!("Record bankroll: {credits}!"),
            Self::ComputerPlays(Command::Bet(bet)) => format!("The computer bets {bet}."),
            Self::ComputerPlays(Command::Play(it)) => format!("The computer {}.", round::does(*it)),
            Self::ComputerPlays(Command::Reset) => "The computer resets.".to_owned(),
            Self::SeatIsBack => "The seat is yours again.".to_owned(),
            Self::SetupWaits => "The new table comes in after the hand that is waiting.".to_owned(),
            Self::HowToKeep(earlier) => rules::how_to_keep(*earlier),
            Self::HintIgnoresPlaces => "This goes by credits, not by who leads.".to_owned(),
            Self::MatchGoesOn => "Your unfinished match goes on, under its own rules.".to_owned(),
            Self::MatchGivenUp => "That match is given up. This is a new one.".to_owned(),
            Self::NotSaved => "This table is not saved.".to_owned(),
            Self::NothingReset => "Nothing was reset.".to_owned(),
            Self::Grading(coaching) => coach::grading(*coaching).to_owned(),
            Self::CountSetting(coaching) => coach::count_setting(*coaching).to_owned(),
            Self::CountChecked { told, truth } => {
                let running = signed_count(truth.running);
                match *told {
                    Some(told) if told == truth.running => format!("Right: {running}."),
                    Some(told) => format!("It was {running}, not {}.", signed_count(told)),
                    None => format!("It was {running}."),
                }
            }
            Self::TalkedTooFast => {
                let (lines, span) = Speech::RATE;
                format!(
                    "That was not sent: the limit is {lines} lines in {} seconds.",
                    span.as_secs()
                )
            }
            Self::NobodyHears => {
                "That was not sent: talk needs a connection to a shared table.".to_owned()
            }
            Self::ConnectionLost => {
                "The connection is lost. Trying to get back, for up to a minute.".to_owned()
            }
            Self::TurnedAway(outsider) => company::turned_away(*outsider),
            Self::ConnectionBack => "You are back at the table.".to_owned(),
        })
    }
}
