//! What there is to say under the cards, and for how long each thing stands.

use crate::host::protocol::{News, Rejection, Snapshot, Step, Ticket};
use crate::player::client::Remark;
use crate::table::{Event, Phase, SeatNumber};
use crate::ui::words::{company, round};

const MOST_REMARKS: usize = 3;

pub struct Messages {
    /// These stand until one's next bet or move.
    pub announcements: Vec<String>,
    /// The latest thing to happen that the cards do not show.
    pub news: Option<String>,
    /// No other news replaces it, since whoever counts cards must not miss it.
    pub shuffle: Option<String>,
    /// What the coach and the client have said. It stands until the next key or the next deal.
    remarks: Vec<String>,
    /// Why the last key did nothing. It goes with the offer that it was about, or with any news in a
    /// waiting room.
    complaint: Option<(String, Ticket)>,
    /// Until the first bet of the sitting, or until a change of them is announced.
    pub shows_rules: bool,
}

impl Messages {
    pub fn new(snapshot: &Snapshot) -> Self {
        let mut announcements = Vec::new();
        if snapshot.table.has_arranged_shoe() {
            announcements.push(company::ARRANGED.to_owned());
        }
        let shows_rules = !snapshot.own().is_playing();
        Self {
            announcements,
            news: None,
            shuffle: None,
            remarks: Vec::new(),
            complaint: None,
            shows_rules,
        }
    }

    /// Most pressing first.
    pub fn answers(&self) -> impl Iterator<Item = &String> {
        self.complaint.iter().map(|(reason, _)| reason).chain(&self.remarks)
    }

    pub fn has_complaint(&self) -> bool {
        self.complaint.is_some()
    }

    fn clear_news(&mut self) {
        self.news = None;
        self.shuffle = None;
    }

    pub fn clear_answers(&mut self) {
        self.complaint = None;
        self.remarks.clear();
    }

    pub fn complain(&mut self, reason: impl ToString, snapshot: &Snapshot) {
        self.complaint = Some((reason.to_string(), snapshot.offer.ticket));
    }

    pub fn tell(&mut self, remark: impl ToString) {
        self.remarks.push(remark.to_string());
        self.remarks.drain(..self.remarks.len().saturating_sub(MOST_REMARKS));
    }

    pub fn take_remark(&mut self, remark: &Remark, snapshot: &Snapshot) {
        match remark {
            Remark::HowToKeep(_)
            | Remark::MatchGoesOn
            | Remark::NotSaved
            | Remark::TurnedAway(_) => self.announcements.push(remark.to_string()),
            Remark::MatchGivenUp => {
                self.clear_news();
                self.announcements = vec![remark.to_string()];
            }
            Remark::Refused(Rejection::TooLate) => self.tell(remark),
            Remark::Refused(_) | Remark::Unanswered => self.complain(remark, snapshot),
            // It shows as a warning, for as long as it is true.
            Remark::ConnectionLost => {
                self.remarks.clear();
                self.announcements.clear();
                self.clear_news();
            }
            _ => self.tell(remark),
        }
    }

    /// `snapshot` is where the steps have led.
    pub fn take_steps(&mut self, steps: &[Step], snapshot: &Snapshot) {
        let has_room_changed = snapshot.table.waiting_room().is_some() && !steps.is_empty();
        self.complaint.take_if(|(_, ticket)| *ticket != snapshot.offer.ticket || has_room_changed);
        for step in steps {
            self.drop_what_is_outdated_by(step, snapshot.own_seat);
            let Some(news) = round::news(step, snapshot.own_seat) else { continue };
            match step.news {
                News::SetupChanged { .. } => {
                    self.announcements = vec![news];
                    self.shows_rules = false;
                }
                News::RanOutOfTime(seat) | News::FoundNewTable(seat)
                    if seat == snapshot.own_seat =>
                {
                    self.announcements = vec![news]
                }
                other if other.is_shuffle() => self.shuffle = Some(news),
                _ => self.news = Some(news),
            }
        }

        // A round that ended while the connection was lost may have left the felt.
        let settled = steps.iter().filter(|step| step.is_result());
        let result = settled
            .filter_map(|step| round::result(step.seen_from(snapshot.own_seat).own()))
            .next_back();
        if let Some(result) = result.filter(|_| snapshot.own().takings.is_none()) {
            self.announcements.push(format!("Your last round: {result}"));
        }
    }

    fn drop_what_is_outdated_by(&mut self, step: &Step, own_seat: SeatNumber) {
        let own = step.seen_from(own_seat).own();
        let is_new_deal = matches!(step.event(), Some(Event::DealtToDealer(_)))
            && step.table.phase == Phase::Dealing;
        // In a match the bet was made earlier, in secret, so what has been said since is still news.
        let reveals_bet =
            matches!(step.event(), Some(Event::Bet { .. })) && step.table.scoreboard.is_some();
        if (step.is_deed_of(own_seat) && !reveals_bet) || step.news == News::Rematch {
            self.shows_rules = false;
            self.announcements.clear();
            self.clear_news();
        } else if is_new_deal {
            self.remarks.clear();
            // One who sits a round out is still told only of that round.
            if own.bet.is_none() || own.is_away {
                self.clear_news();
            }
        }
    }
}
