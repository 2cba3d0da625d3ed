//! The keys that the table is waiting for.

use super::TableScene;
use super::mode::Mode;
use crate::host::protocol::Presence;
use crate::player::client::{Client, Question};
use crate::table::Phase;
use crate::ui::paint::{Ink, Line, key_rows, key_tip, move_tips};
use crate::ui::words::{capitalized, company};

const CLOSE: &str = "Yes, close it";
const NO: &str = "No, play on";

/// Room for the largest bet. Of anything longer, the end shows.
const FIELD_WIDTH: usize = 9;

impl TableScene {
    /// The two rows of the bottom rail.
    pub(super) fn key_bar(&self, mode: Mode, client: &Client, width: usize) -> Vec<Line> {
        key_rows(&[&self.prompt(mode, client, width), &self.other_keys(mode, client)], width)
    }

    fn prompt(&self, mode: Mode, client: &Client, width: usize) -> Vec<Line> {
        let table = &client.snapshot().table;
        let bet = self.bet.text(client).unwrap_or_default();
        let words = |text| vec![Line::new(text, Ink::Rail)];
        match mode {
            Mode::Bet(_) => {
                let deals_at_once = table.sharing.is_none() && table.phase == Phase::Bet;
                let enter = key_tip("Enter", if deals_at_once { "Deal" } else { "Bet" });
                vec![field("Bet", &bet), enter, key_tip("↑↓", "Change")]
            }
            Mode::NextBet(_) => vec![field("Next bet", &bet), key_tip("↑↓", "Change")],
            Mode::Finishing(_) => vec![field("Next bet", &self.bet.before_the_result(client))],
            Mode::BetIsDown => words("Your bet is down"),
            Mode::Broke => {
                vec![key_tip("Enter", &format!("Start again with {}", table.starting_credits))]
            }
            Mode::Moves => move_tips(client.snapshot().offer.moves.iter()),
            Mode::YesOrNo(it) => vec![key_tip("Y", yes_to(it, client)), key_tip("N", NO)],
            Mode::CloseOrKeep => {
                vec![key_tip("K", "Keep it for later"), key_tip("Y", CLOSE), key_tip("N", NO)]
            }
            Mode::Count(_) => {
                let enter = if self.count.is_empty() { "Skip" } else { "Answer" };
                vec![field("Count", &self.count), key_tip("Enter", enter)]
            }
            Mode::WaitingRoom if table.needs_second_player() => {
                words("Waiting for someone to join")
            }
            Mode::WaitingRoom => vec![key_tip("Enter", &capitalized(company::going_on(table)))],
            Mode::Unanswered => vec![key_tip("Enter", "Try again")],
            Mode::LastHand => vec![key_tip("Enter", "See who won")],
            Mode::Podium => self.podium_keys(client),
            Mode::Talk => {
                let draft = self.talk.draft.iter().map(|it| it.with_cursor(width - "Say  ".len()));
                draft.map(|line| Line::new("Say ", Ink::Rail).then(&line)).collect()
            }
            Mode::Watching => words("The computer is playing the book"),
            Mode::Closed | Mode::Dealing | Mode::Out => Vec::new(),
        }
    }

    fn podium_keys(&self, client: &Client) -> Vec<Line> {
        let Some(finale) = self.finales.front() else { return Vec::new() };
        let going_on = if finale.is_past(client.snapshot()) { "Go on" } else { "Rematch" };
        let enter = finale.takes_enter(self.now).then(|| key_tip("Enter", going_on));
        enter.into_iter().chain(finale.last_hand().map(|_| key_tip("L", "Last hand"))).collect()
    }

    /// The most needed first, since the last may not fit.
    fn other_keys(&self, mode: Mode, client: &Client) -> Vec<Line> {
        let table = &client.snapshot().table;
        let mut keys = match mode {
            Mode::Dealing | Mode::Finishing(_) if table.has_company() => {
                return vec![key_tip("Any key", "Skip")];
            }
            Mode::Dealing | Mode::Finishing(_) | Mode::YesOrNo(_) | Mode::CloseOrKeep => {
                return Vec::new();
            }
            Mode::Closed | Mode::Unanswered => {
                return vec![key_tip("F", "Friends"), key_tip("Esc", "Leave")];
            }
            Mode::Talk => return vec![key_tip("Enter", "Send"), key_tip("Esc", "Drop it")],
            Mode::Watching => return vec![key_tip("Any key", "Take the seat back")],
            Mode::Moves => vec![key_tip("?", "Hint"), key_tip("I/F1", "Help")],
            Mode::Count(_)
            | Mode::LastHand
            | Mode::Podium
            | Mode::WaitingRoom
            | Mode::Out
            | Mode::Broke
            | Mode::Bet(_)
            | Mode::NextBet(_)
            | Mode::BetIsDown => vec![key_tip("?/F1", "Help")],
        };
        keys.push(key_tip("Esc", if table.is_a_visit() { "Leave" } else { "Menu" }));
        if table.has_company() {
            keys.push(key_tip("Tab", "Standings"));
        }
        if table.sharing.is_some() {
            keys.push(key_tip("T", "Talk"));
        }
        if mode.is_typing_bet() {
            return keys;
        }
        let is_anyone_expected = table.players.len() < table.rules.seat_count()
            || table.players.iter().any(|player| player.presence == Presence::Dropped);
        if client.invitation().is_some() && is_anyone_expected && mode != Mode::WaitingRoom {
            keys.push(key_tip("V", "Invite"));
        }
        if client.can_give_up() && matches!(mode, Mode::Bet(_) | Mode::Moves) {
            keys.push(key_tip("X", "Give up"));
        }
        let coaching = client.journal().coaching;
        if coaching.grades_moves {
            keys.push(key_tip("C", "Coach off"));
        }
        if coaching.shows_count() {
            keys.push(key_tip("K", "Hide count"));
        }
        keys
    }
}

fn yes_to(question: Question, client: &Client) -> &'static str {
    match question {
        Question::Reset => "Yes, reset",
        Question::GiveUp => "Yes, give it up",
        Question::AllIn(_) => "Yes, bet it all",
        Question::Watch(_) => "Yes, watch it play",
        Question::Leave if client.invitation().is_some() => CLOSE,
        Question::Leave => "Yes, leave",
        Question::Count(_) => unreachable!("the count has a mode of its own"),
    }
}

fn field(label: &str, text: &str) -> Line {
    // A wide or invisible character would break the grid. The refusal will quote it in full.
    let symbols = text.chars().map(|symbol| if matches!(symbol, ' '..='~') { symbol } else { '?' });
    let mut shown: String = symbols.collect();
    if shown.len() > FIELD_WIDTH {
        shown.replace_range(..=shown.len() - FIELD_WIDTH, "<");
    }
    Line::new(format!("{label} "), Ink::Rail).and(format!(" {shown:>4} "), Ink::Selected)
}
