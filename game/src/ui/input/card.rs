//! Typed lists of cards.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use cards::{Card, CardFace, CardSuit};

use crate::table::notation::Named;
use crate::table::{Decks, PlayingCard, Rank};
use crate::ui::words::{counted, quoted};

/// What may stand between the cards of a word.
const JOINERS: [char; 3] = ['-', '/', '+'];

const FACE_WORDS: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];

/// Cards as typed, such as `AS 10♥, k`. Which ones they are depends on the shoe they come from.
#[derive(Clone, Debug, Default)]
pub struct TypedCards(Vec<TypedCard>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TypedCard {
    Exact(CardFace, CardSuit),
    AnySuit(CardFace),
    AnyTenValue,
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotACard(String);

/// More of a card was asked for than the shoe holds.
#[derive(Debug, PartialEq, Eq)]
pub struct TooMany(TypedCard, Decks);

impl TypedCards {
    /// Finds each card in a shoe of `decks`, and returns them in the order typed.
    pub fn pick(&self, decks: Decks) -> Result<Vec<PlayingCard>, TooMany> {
        let mut shoe = PlayingCard::all(decks);
        let mut wanted: Vec<_> = self.0.iter().copied().enumerate().collect();
        // A vague card must not take the one that a later, exact card needs.
        wanted.sort_by_key(|(_, typed)| typed.vagueness());

        let mut picked = Vec::new();
        for (order, typed) in wanted {
            let place = typed.place_in(&shoe);
            picked.push((order, shoe.remove(place.ok_or(TooMany(typed, decks))?)));
        }
        picked.sort_by_key(|&(order, _)| order);
        Ok(picked.into_iter().map(|(_, card)| card).collect())
    }

    /// Picks several lists from the one shoe.
    pub fn pick_together<const N: usize>(
        lists: [Self; N],
        decks: Decks,
    ) -> Result<[Vec<PlayingCard>; N], TooMany> {
        let all = Self(lists.iter().flat_map(|list| list.0.clone()).collect());
        let mut picked = all.pick(decks)?.into_iter();
        Ok(lists.map(|list| picked.by_ref().take(list.0.len()).collect()))
    }
}

impl TypedCard {
    /// The cards of one word, such as `AS`, `king`, `A8` or `10-6`.
    fn read_all(word: &str) -> Option<Vec<Self>> {
        let mut cards = Vec::new();
        // Phones and chat programs put a variation selector after a suit.
        for mut rest in word.replace(['\u{fe0e}', '\u{fe0f}'], "").split(JOINERS) {
            let mut spelled = FACE_WORDS.into_iter().zip(CardFace::ALL);
            if let Some((_, face)) = spelled.find(|(name, _)| name.eq_ignore_ascii_case(rest)) {
                cards.push(Self::of_any_suit(face));
                continue;
            }
            loop {
                cards.push(Self::read_first(&mut rest)?);
                if rest.is_empty() {
                    break;
                }
            }
        }
        Some(cards)
    }

    /// Takes a face, and a suit if one follows, off the front of `text`.
    fn read_first(text: &mut &str) -> Option<Self> {
        let (face, rest) = match text.strip_prefix("10") {
            Some(rest) => (CardFace::Ten, rest),
            None => {
                let (face, rest) = text.split_at_checked(1)?;
                (CardFace::named(face, CardFace::ALL)?, rest)
            }
        };
        let mut after_suit = rest.chars();
        let suit = after_suit.next().and_then(|symbol| {
            let typed = symbol.to_string();
            let by_symbol = CardSuit::ALL.into_iter().find(|suit| suit.to_string() == typed);
            by_symbol.or(CardSuit::named(&typed, CardSuit::ALL))
        });
        *text = if suit.is_some() { after_suit.as_str() } else { rest };
        Some(suit.map_or(Self::of_any_suit(face), |suit| Self::Exact(face, suit)))
    }

    fn of_any_suit(face: CardFace) -> Self {
        if face == CardFace::Ten { Self::AnyTenValue } else { Self::AnySuit(face) }
    }

    /// Where the first such card lies. A picture stands in for a ten only once the tens are gone.
    fn place_in(self, shoe: &[PlayingCard]) -> Option<usize> {
        let first = |wanted: Self| shoe.iter().position(|&card| wanted.matches(card));
        match self {
            Self::AnyTenValue => first(Self::AnySuit(CardFace::Ten)).or_else(|| first(self)),
            Self::Exact(..) | Self::AnySuit(_) => first(self),
        }
    }

    fn matches(self, card: PlayingCard) -> bool {
        match self {
            Self::Exact(face, suit) => card.face() == face && card.suit() == suit,
            Self::AnySuit(face) => card.face() == face,
            Self::AnyTenValue => card.rank() == Rank::Ten,
        }
    }

    /// How many cards of a deck it could mean.
    fn vagueness(self) -> usize {
        match self {
            Self::Exact(..) => 1,
            Self::AnySuit(_) => 4,
            Self::AnyTenValue => 16,
        }
    }
}

impl FromStr for TypedCards {
    type Err = NotACard;

    fn from_str(list: &str) -> Result<Self, NotACard> {
        list.split(|symbol: char| symbol == ',' || symbol.is_whitespace())
            .filter(|word| !word.trim_matches(JOINERS).is_empty())
            .map(|word| TypedCard::read_all(word).ok_or_else(|| NotACard(word.to_owned())))
            .collect::<Result<Vec<_>, _>>()
            .map(|words| Self(words.concat()))
    }
}

impl Display for NotACard {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let typed = quoted(&self.0);
        write!(
            f,
            "{typed} is not a card: give a face (A, 2 to 10, T, J, Q, K) and, if you like, a suit \
             (S, H, C, D)"
        )
    }
}

impl std::error::Error for NotACard {}

impl Display for TooMany {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self(typed, decks) = *self;
        let name = match typed {
            TypedCard::Exact(face, suit) => [face.name(), suit.name()].concat(),
            TypedCard::AnySuit(face) => face.name().to_owned(),
            TypedCard::AnyTenValue => "T (any ten-value)".to_owned(),
        };
        let shoe = counted(decks.get() as u64, "deck");
        let held = typed.vagueness() * decks.get();
        write!(f, "too many of the card {name}: a shoe of {shoe} holds only {held}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::notation::card_code;

    fn picked(list: &str) -> Result<String, String> {
        let typed = list.parse::<TypedCards>().map_err(|error| error.to_string())?;
        let cards = typed.pick(Decks::new(1).unwrap()).map_err(|error| error.to_string())?;
        Ok(cards.into_iter().map(card_code).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn cards_are_read_in_any_case_and_notation() {
        assert_eq!(picked("as,10♥  tD, K♣\u{fe0f}\t9h").unwrap(), "AS TH TD KC 9H");
    }

    #[test]
    fn a_card_without_a_suit_leaves_the_named_ones_alone() {
        assert_eq!(picked("A A AS AH").unwrap(), "AC AD AS AH");
    }

    #[test]
    fn cards_may_be_joined_or_spelled_out() {
        let forms = [("10-6", "TS 6S"), ("A/7", "AS 7S"), ("88", "8S 8H"), ("1010", "TS TH")];
        for (typed, cards) in forms.into_iter().chain([("Ace king", "AS KS"), ("ADt6", "AD TS 6S")])
        {
            assert_eq!(picked(typed).unwrap(), cards);
        }
    }

    #[test]
    fn once_the_tens_are_gone_a_bare_ten_is_any_ten_value() {
        assert_eq!(picked("T T T T 10 J").unwrap(), "TS TH TC TD QS JS");
        assert!(picked(&"T ".repeat(17)).unwrap_err().contains("holds only 16"));
    }

    #[test]
    fn too_many_of_a_card_is_an_error_that_names_it() {
        assert!(picked("AS AS").unwrap_err().contains("card AS"));
        assert!(
            picked("7 7 7 7H 7").unwrap_err().contains("card 7: a shoe of 1 deck holds only 4")
        );
    }

    #[test]
    fn other_words_are_not_cards() {
        for word in ["1", "11", "AX", "♠", "ASS", "é", "100", "-5", "aces"] {
            assert!(picked(word).unwrap_err().contains("is not a card"), "{word}");
        }
    }
}
