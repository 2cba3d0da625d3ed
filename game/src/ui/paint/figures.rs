//! The pictures on large aces and court cards.

use cards::{CardFace, CardSuit};

use super::{CardSize, Ink, Line};

/// Stands for the suit in a picture.
const PIP: char = '*';

/// The rows of the picture on a card, all equally wide. A number card has none.
pub fn figure(face: CardFace, suit: CardSuit, size: CardSize, suit_ink: Ink) -> Option<Vec<Line>> {
    let is_huge = size == CardSize::Huge;
    if face == CardFace::Ace {
        let rows = if is_huge { &huge_suit(suit)[..] } else { &large_suit(suit)[..] };
        return Some(rows.iter().map(|row| Line::new(row, suit_ink)).collect());
    }
    let [hat, head, robe] = if is_huge { huge_court(face)? } else { large_court(face)? };
    let inked = [(hat, Ink::CardGold), (head, Ink::CardBlack), (robe, suit_ink)];
    let pip = suit.to_string();
    let rows = inked.into_iter().flat_map(|(rows, ink)| rows.iter().map(move |row| (row, ink)));
    Some(rows.map(|(row, ink)| Line::new(row.replace(PIP, &pip), ink)).collect())
}

#[rustfmt::skip]
fn large_suit(suit: CardSuit) -> [&'static str; 4] {
    match suit {
        CardSuit::Spades => [
            "  ▄█▄  ",
            "▄█████▄",
            "▀█▀█▀█▀",
            "  ▄█▄  "],
        CardSuit::Hearts => [
            "▄█▄ ▄█▄",
            "███████",
            " ▀███▀ ",
            "   ▀   "],
        CardSuit::Clubs => [
            "  ███  ",
            "▄▄▀█▀▄▄",
            "██▀█▀██",
            "  ▄█▄  "],
        CardSuit::Diamonds => [
            "  ▄█▄  ",
            "▄█████▄",
            " ▀███▀ ",
            "   ▀   "],
    }
}

#[rustfmt::skip]
fn huge_suit(suit: CardSuit) -> [&'static str; 7] {
    match suit {
        CardSuit::Spades => [
            "     ▄     ",
            "   ▄███▄   ",
            " ▄███████▄ ",
            "███████████",
            "███████████",
            " ▀▀▀ █ ▀▀▀ ",
            "   ▄███▄   "],
        CardSuit::Hearts => [
            " ▄▄▄   ▄▄▄ ",
            "█████▄█████",
            "███████████",
            "▀█████████▀",
            "  ▀█████▀  ",
            "    ▀█▀    ",
            "           "],
        CardSuit::Clubs => [
            "   ▄███▄   ",
            "   █████   ",
            " ▄▄ ███ ▄▄ ",
            "███████████",
            "▀███▀█▀███▀",
            "     █     ",
            "   ▄███▄   "],
        CardSuit::Diamonds => [
            "     ▄     ",
            "   ▄███▄   ",
            " ▄███████▄ ",
            "▀█████████▀",
            "  ▀█████▀  ",
            "    ▀█▀    ",
            "           "],
    }
}

/// A hat, a head and a robe.
type Court = [&'static [&'static str]; 3];

#[rustfmt::skip]
fn large_court(face: CardFace) -> Option<Court> {
    Some(match face {
        CardFace::Jack => [
            &[" ▄███▄▀"],
            &[" (• •) ",
              "  \\-/  "],
            &["▄█ * █▄",
              "▀▀▀▀▀▀▀"]],
        CardFace::Queen => [
            &[" ▄•█•▄ "],
            &["((• •))",
              "))\\o/(("],
            &["▄▒ * ▒▄",
              "▀▀▀▀▀▀▀"]],
        CardFace::King => [
            &[" █▄█▄█ "],
            &[" (• •) ",
              " \\▒▒▒/ "],
            &["██ * ██",
              "▀▀▀▀▀▀▀"]],
        _ => return None,
    })
}

#[rustfmt::skip]
fn huge_court(face: CardFace) -> Option<Court> {
    Some(match face {
        CardFace::Jack => [
            &["        ▄▀ ",
              "  ▄█████▄  "],
            &["  ( • • )  ",
              "  │  ╰  │  ",
              "   \\ ─ /   "],
            &[" ▄██▄ ▄██▄ ",
              "█▒██ * ██▒█",
              "█▒███████▒█",
              "▀▀▀▀▀▀▀▀▀▀▀"]],
        CardFace::Queen => [
            &["  •  •  •  ",
              "  ▀█████▀  "],
            &[" (( • • )) ",
              " ))  ╰  (( ",
              " ((\\ o /)) "],
            &[" ▄▒▒• •▒▒▄ ",
              "▄█▒▒ * ▒▒█▄",
              "███▒▒▒▒▒███",
              "▀▀▀▀▀▀▀▀▀▀▀"]],
        CardFace::King => [
            &["  █▄▄█▄▄█  ",
              "  ███████  "],
            &["  ( • • )  ",
              "  │╭─^─╮│  ",
              "  \\▒▒▒▒▒/  "],
            &["▄███▄ ▄███▄",
              "██░█ * █░██",
              "██░█████░██",
              "▀▀▀▀▀▀▀▀▀▀▀"]],
        _ => return None,
    })
}
