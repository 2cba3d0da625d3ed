//! The words under the cards.

use super::TableScene;
use super::captions::ink_of;
use super::mode::{Mode, Picture};
use crate::host::protocol::{Snapshot, Stage, Step, View};
use crate::player::client::{Client, Question};
use crate::table::{Credits, Event, Phase};
use crate::ui::paint::{Ink, Line, flowed, row_by_row};
use crate::ui::words::{
    coach, company, contest, guide, names, remarks, round, rules, saving, statistics,
};

/// A sentence or two, in one ink.
pub type Saying = (String, Ink);

/// Under this width, a newcomer is told the same in fewer words.
const WIDTH_FOR_FULL_WELCOME: usize = 56;

impl TableScene {
    /// Where the round stands. Each of these starts a row.
    pub(super) fn headlines(&self, client: &Client, width: usize) -> Vec<Saying> {
        let view = self.on_show(client);
        let asking = |question| (remarks::question(question, client), Ink::Gold);
        match (self.mode(client), self.picture(client)) {
            (Mode::YesOrNo(question), _) => vec![asking(question)],
            (Mode::CloseOrKeep, _) => vec![asking(Question::Leave)],
            (Mode::Count(question), _) => {
                result(view).into_iter().chain([asking(question)]).collect()
            }
            (_, Picture::Dealing) => {
                self.playback.current().and_then(|it| step_headline(it, view)).into_iter().collect()
            }
            (_, Picture::LastHand) => {
                result(view).into_iter().chain([self.last_word(view)]).collect()
            }
            (_, Picture::Felt) => self.headlines_of_play(client, width),
            (_, Picture::Closed | Picture::Podium | Picture::WaitingRoom) => Vec::new(),
        }
    }

    fn headlines_of_play(&self, client: &Client, width: usize) -> Vec<Saying> {
        let snapshot = client.snapshot();
        let mut headlines = if client.is_newcomer() && snapshot.awaits_own_seat() {
            welcome(width)
        } else {
            headline(client).into_iter().collect()
        };
        if let Some(board) = &snapshot.table.scoreboard {
            if board.stage == Stage::Gathering && !snapshot.own().has_bet() {
                headlines
                    .extend(contest::introduction(board).into_iter().map(|line| (line, Ink::Gold)));
            }
            if board.is_last_round() && snapshot.table.phase == Phase::Bet {
                headlines.insert(0, ("Last round coming up!".to_owned(), Ink::Selected));
            }
        }
        headlines
    }

    /// All else that there is to say, most pressing first. No row holds two things.
    pub(super) fn other_words(&self, client: &Client, width: usize) -> Vec<Line> {
        let pressing = self.pressing_words(client, width);
        if self.picture(client) != Picture::Felt {
            return pressing;
        }
        let invite = client.invitation().filter(|_| self.shows_invitation(client.snapshot()));
        let paragraph = |sentences| flowed(&row_by_row(sentences, Ink::FeltFaint, width), width);
        let final_count = client.final_count().map(coach::final_count);
        [
            pressing,
            row_by_row(invite.into_iter().flat_map(company::how_to_invite), Ink::Gold, width),
            row_by_row(&self.messages.announcements, Ink::Gold, width),
            row_by_row(invite.into_iter().flat_map(company::caveats), Ink::Gold, width),
            paragraph(self.news_or_rules(client.snapshot())),
            paragraph(self.messages.shuffle.iter().cloned().chain(final_count).collect()),
        ]
        .concat()
    }

    /// What stands under any picture: every warning and, once the cards are still, the answer to one's
    /// last key.
    pub(super) fn pressing_words(&self, client: &Client, width: usize) -> Vec<Line> {
        let is_still = self.picture(client) != Picture::Dealing;
        let answers = self.messages.answers().filter(|_| is_still);
        let notices = client.notices().into_iter().map(|notice| saving::brief(&notice));
        let warnings = remarks::lost_connection(client).into_iter().chain(notices);
        [row_by_row(warnings, Ink::Warning, width), row_by_row(answers, Ink::Gold, width)].concat()
    }

    /// The rules are on the help page too, so they give way to news.
    fn news_or_rules(&self, snapshot: &Snapshot) -> Vec<String> {
        if let Some(news) = &self.messages.news {
            // A complaint takes its row for a moment, so that the cards need not make room.
            return if self.messages.has_complaint() { Vec::new() } else { vec![news.clone()] };
        }
        if !self.messages.shows_rules || snapshot.table.is_out(snapshot.own_seat) {
            return Vec::new();
        }
        rules::phrases(&snapshot.table.rules).into_iter().map(|phrase| phrase + ".").collect()
    }

    /// Rounds that were played at once are not shown, so this one may not have been the last.
    fn last_word(&self, view: View) -> Saying {
        let shown = view.table.scoreboard.as_ref().map(|board| board.played);
        let played = self.finales.front().map(|finale| finale.board.played);
        match (contest::going_out(view), played) {
            (Some(sentence), _) => (sentence, Ink::Loss),
            (None, Some(round)) if played != shown => {
                (format!("The match went on to round {round}."), Ink::Gold)
            }
            (None, _) => ("That was the last hand.".to_owned(), Ink::Gold),
        }
    }
}

fn welcome(width: usize) -> Vec<Saying> {
    let [aim, keys] = match width {
        WIDTH_FOR_FULL_WELCOME.. => {
            [guide::AIM, "Press Enter to deal. Then H takes a card, and S stands."]
        }
        _ => ["Get nearer 21 than the dealer, not over", "Enter deals. H takes a card, S stands."],
    };
    vec![(aim.to_owned(), Ink::FeltStrong), (keys.to_owned(), Ink::Felt)]
}

/// A lone hand's badge says it all. Only a split or insurance leaves something to add up.
fn result(view: View) -> Option<Saying> {
    let own = view.own();
    let has_parts = own.hands.len() > 1 || own.insurance > Credits::ZERO;
    Some((round::result(own).filter(|_| has_parts)?, ink_of(own.net()?)))
}

fn headline(client: &Client) -> Option<Saying> {
    let snapshot = client.snapshot();
    let own = snapshot.own();
    let waiting = company::waiting(snapshot);
    let then_waiting = waiting.as_ref().map(|it| format!(" {it}")).unwrap_or_default();
    if let Some(idleness) = contest::idleness(snapshot) {
        return Some((idleness + &then_waiting, Ink::FeltStrong));
    }
    let text = match (snapshot.insurance_offer(), waiting) {
        (Some(cost), _) => return Some((format!("Insurance for {cost}? It pays 2:1."), Ink::Gold)),
        _ if client.is_broke() => {
            let result =
                result(snapshot.view()).map(|(result, _)| result + " ").unwrap_or_default();
            return Some((result + statistics::broke(own.credits) + &then_waiting, Ink::Loss));
        }
        (_, Some(waiting)) if snapshot.table.waiting_room().is_some() => waiting,
        (_, Some(waiting)) if snapshot.offer.max_bet.is_ok() => {
            format!("{waiting} Bet now to join the next round.")
        }
        (_, Some(waiting)) => waiting,
        _ if own.takings.is_some() => return result(snapshot.view()),
        _ if snapshot.decision().is_none() => "Place your bet.".to_owned(),
        _ if snapshot.table.has_company() => return Some(("Your turn.".to_owned(), Ink::Gold)),
        _ => return None,
    };
    Some((text, Ink::FeltStrong))
}

/// While the cards move, only another seat's play needs words.
fn step_headline(step: &Step, view: View) -> Option<Saying> {
    if view.table.phase == Phase::Bet {
        return result(view);
    }
    let seat = view.table.phase.whose_turn().filter(|&seat| seat != view.own_seat)?;
    let deed = match step.event()? {
        Event::Played { choice, .. } => round::does(choice),
        _ => "takes a card".to_owned(),
    };
    Some((format!("{} {deed}.", names::name(view.table.player(seat)?)), Ink::FeltStrong))
}
