//! Steps and snapshots as sentences. They are for listening to, so each thing is said once.

use cards::Card;

use crate::host::protocol::{Dealer, Hand, News, Player, Scoreboard, Snapshot, Step, View};
use crate::player::client::{Client, Cue, Question};
use crate::table::notation::Named;
use crate::table::{
    Credits, Decision, Ending, Event, Move, Outcome, Phase, SeatNumber, TWENTY_ONE, is_bust,
};
use crate::ui::words::{
    Signed, capitalized, card_name, card_names, coach, company, contest, counted, face_name,
    face_names, names, remarks, round, standings, statistics,
};

/// What there is to say of a step. Other seats' play is told after one's own result, a line for each.
pub fn step(step: &Step, own_seat: SeatNumber) -> Vec<String> {
    let view = step.seen_from(own_seat);
    let own = view.own();
    let line = match step.event() {
        Some(Event::Settled) => return results(view),
        Some(Event::Dealt { seat, hand, card }) if seat == own.seat => {
            match (view.table.phase, &own.hands[hand]) {
                (Phase::Dealing, held) => (held.cards.len() == 2)
                    .then(|| format!("You have {}.", card_names(&held.cards))),
                (_, held) if held.cards.len() == 2 => Some(whole_hand(own, hand)),
                (_, held) => Some(format!("{}: {}.", capitalized(&card_name(card)), total(held))),
            }
        }
        // Alone or beside computers one plays first, and the prompt names the upcard at once.
        Some(Event::DealtToDealer(_))
            if view.table.phase == Phase::Dealing && view.table.sharing.is_some() =>
        {
            Some(format!("{}.", round::dealer(&view.table.dealer)))
        }
        Some(Event::Played { seat, choice: Move::Split }) if seat == own.seat => {
            Some("You split.".to_owned())
        }
        Some(Event::Bet { seat, bet }) if seat != own.seat => {
            view.table.player(seat).map(|player| format!("{} bets {bet}.", names::name(player)))
        }
        None if step.shows_result_to_host(own_seat) => return results(view),
        None if step.news == News::BetInSecret(own.seat) => None,
        None if matches!(step.news, News::BetInSecret(_)) => step
            .news
            .actor()
            .and_then(|seat| view.table.player(seat))
            .map(|it| format!("{} has bet.", names::name(it))),
        _ => round::news(step, own_seat),
    };
    line.into_iter().collect()
}

/// The whole table, with the credits.
pub fn look(snapshot: &Snapshot) -> Vec<String> {
    let own = snapshot.own();
    let shoe = counted(snapshot.table.cards_in_shoe() as u64, "card");
    let mut lines = round_so_far(snapshot);
    if own.takings.is_some() {
        lines.extend(round::result(own));
    }
    lines.push(format!("Credits {}. {shoe} in the shoe.", snapshot.view().own_credits()));
    lines
}

/// Who else is seated, without the cards of a round that is over.
pub fn company(snapshot: &Snapshot) -> impl Iterator<Item = String> {
    snapshot.others().map(|player| {
        format!("{} has {} credits.", names::full_name(player), snapshot.view().credits_of(player))
    })
}

pub fn round_in_play(snapshot: &Snapshot) -> Vec<String> {
    if snapshot.table.phase == Phase::Bet { Vec::new() } else { round_so_far(snapshot) }
}

/// Everyone at the table, and the cards on it.
fn round_so_far(snapshot: &Snapshot) -> Vec<String> {
    let own = snapshot.own();
    let dealer = &snapshot.table.dealer;
    let dealer = (!dealer.cards.is_empty())
        .then(|| format!("{}: {}.", round::dealer(dealer), card_names(&dealer.cards)));
    let others = snapshot
        .others()
        .map(|it| format!("{} Credits {}.", other_seat(it), snapshot.view().credits_of(it)));
    let hands = own.hands.iter().enumerate();
    let hands =
        hands.map(|(index, hand)| format!("{} Bet {}.", whole_hand(own, index), hand.stake));
    let insurance =
        (own.insurance > Credits::ZERO).then(|| format!("Insurance {}.", own.insurance));
    dealer.into_iter().chain(others).chain(hands).chain(insurance).collect()
}

/// What one may do now.
pub fn prompt(client: &Client) -> Option<String> {
    let snapshot = client.snapshot();
    let own = snapshot.own();
    let count = client.shown_count(&snapshot.table).map_or(String::new(), |count| {
        let (running, true_count) = coach::counts(count);
        format!("Running count {running}, true count {true_count}. ")
    });
    Some(match client.cue() {
        Cue::Answer(question @ Question::Count(_)) => {
            format!("{} Enter skips.", remarks::question(question, client))
        }
        Cue::Answer(question @ Question::Leave) if client.can_keep_table() => {
            format!(
                "{} Type yes or no, or keep to keep it for later.",
                remarks::question(question, client)
            )
        }
        Cue::Begin => {
            let table = &snapshot.table;
            let next = if table.needs_second_player() {
                "Waiting for someone to join.".to_owned()
            } else {
                format!("Press Enter to {}.", company::going_on(table))
            };
            format!("Waiting room. {} {next}", company::who_is_here(table))
        }
        Cue::Answer(question) => format!("{} Type yes or no.", remarks::question(question, client)),
        Cue::Move(decision) => count + &moves(decision, snapshot)?,
        Cue::Rematch => "\nPress Enter for a rematch, or type quit.".to_owned(),
        Cue::Broke => {
            let mut sentences = statistics::story(&client.journal().statistics.run);
            let afresh = snapshot.table.starting_credits;
            sentences.push(format!("Type x or reset to start again with {afresh}."));
            format!("\n{} {}", statistics::broke(own.credits), sentences.join(" "))
        }
        Cue::Bet(repeat) if snapshot.table.phase == Phase::Bet => {
            let board = snapshot.table.scoreboard.as_ref();
            let so_far = board.map(|board| match_so_far(board, snapshot)).unwrap_or_default();
            format!("\n{so_far}{count}Credits {}. Bet, or press Enter for {repeat}.", own.credits)
        }
        Cue::Bet(repeat) => {
            format!("A round is in play. Bet for the next, or press Enter for {repeat}.")
        }
        Cue::Out | Cue::Wait => contest::idleness(snapshot)?,
        Cue::Closed => {
            "The table has not come back. Press Enter to try again, or type quit.".to_owned()
        }
        Cue::Watch => return None,
    })
}

fn moves(decision: Decision, snapshot: &Snapshot) -> Option<String> {
    let own = snapshot.own();
    let moves = decision.moves.iter().map(Named::name).collect::<Vec<_>>().join(", ");
    let which = match (own.hands.len(), snapshot.table.phase.active_hand(own.seat)) {
        (2.., Some(index)) => format!("hand {}, ", index + 1),
        _ => String::new(),
    };
    let hand = capitalized(&(which + &round::score(decision.hand.score)));
    let upcard = face_name(snapshot.table.dealer.cards.first()?.face());
    let cost = snapshot.insurance_offer().map(|cost| format!(". Insurance costs {cost}"));
    Some(format!("{hand} against dealer's {upcard}{}: {moves}?", cost.unwrap_or_default()))
}

fn match_so_far(board: &Scoreboard, snapshot: &Snapshot) -> String {
    let call = if board.is_last_round() { "Last round! " } else { "" };
    let [place, ..] = contest::own_place(board, snapshot.view());
    format!("{call}{}. You are {place}. ", contest::round(board.round(), board))
}

pub fn podium(board: &Scoreboard, snapshot: &Snapshot) -> Vec<String> {
    let places = contest::places(board, snapshot).into_iter().map(standings::line);
    let when = if snapshot.table.is_at(board.id) { "" } else { "An earlier match has ended. " };
    let verdict = format!("\n{when}{}", contest::verdict(board, snapshot));
    [verdict].into_iter().chain(places).chain(contest::wins(board, &[], snapshot)).collect()
}

/// `16`, `soft 18`, `24, bust`.
fn total(hand: &Hand) -> String {
    match hand.ending {
        Some(Ending::Natural) => "blackjack".to_owned(),
        Some(Ending::Surrendered) => "surrendered".to_owned(),
        _ if hand.is_bust() => format!("{}, bust", hand.score().total()),
        _ => round::score(hand.score()),
    }
}

fn whole_hand(own: &Player, index: usize) -> String {
    let name = match own.hands.len() {
        1 => "Your hand".to_owned(),
        count => format!("Hand {} of {count}", index + 1),
    };
    let hand = &own.hands[index];
    format!("{name}: {}. Total {}.", card_names(&hand.cards), total(hand))
}

/// `Bolt (computer): 8, 3, king makes 21. Net +20.`
fn other_seat(player: &Player) -> String {
    let hand = |hand: &Hand| match hand.ending {
        Some(Ending::Surrendered) => format!("{}, surrendered", face_names(&hand.cards)),
        _ => format!("{} makes {}", face_names(&hand.cards), total(hand)),
    };
    let hands = match (&player.hands[..], player.next_bet) {
        ([], None) if player.has_secret_bet => "has bet".to_owned(),
        ([], None) => "no bet".to_owned(),
        ([], Some(bet)) => format!("has bet {bet}"),
        (hands, _) => hands.iter().map(hand).collect::<Vec<_>>().join("; "),
    };
    let absence = company::absence(player).map(|why| format!(", {why}")).unwrap_or_default();
    let net = player.net().map(|net| format!(" Net {}.", Signed(net))).unwrap_or_default();
    format!("{}{absence}: {hands}.{net}", names::full_name(player))
}

fn dealer_ends(dealer: &Dealer) -> String {
    let ending = match dealer.score().total() {
        TWENTY_ONE if dealer.cards.len() == 2 => "blackjack".to_owned(),
        total if is_bust(dealer.score()) => format!("{total}, bust"),
        total => total.to_string(),
    };
    format!("Dealer has {}: {ending}.", face_names(&dealer.cards))
}

fn results(view: View) -> Vec<String> {
    let own = view.own();
    let mut lines = vec![dealer_ends(&view.table.dealer)];
    let settled: Vec<_> = own.hands.iter().filter_map(|hand| hand.settlement).collect();
    let opening = match settled[..] {
        [only] if only.outcome == Outcome::Blackjack => "Blackjack! ".to_owned(),
        [only] if only.outcome == Outcome::Push => "Push. ".to_owned(),
        [] | [_] => String::new(),
        _ => (1..)
            .zip(settled)
            .map(|(n, it)| format!("Hand {n}: {}. ", round::settlement(it)))
            .collect(),
    };
    lines.extend(round::result(own).map(|result| opening + &result));
    let has_played = |it: &&Player| it.takings.is_some();
    lines.extend(view.others().filter(has_played).map(other_seat));
    lines.extend(contest::going_out(view).filter(|_| own.takings.is_some()));
    lines
}
