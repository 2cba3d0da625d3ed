use proptest::prelude::*;
use proptest::sample::select;

use super::InvitationError::*;
use super::*;
use crate::testing::seeded;

const SEPARATORS: &[&str] =
    &["", "", "", ".", "-", "--", "–", "\u{ad}", " ", "\u{a0}", " - ", "\n", "-\r\n", "\n> "];

const WORDS: &[&str] = &["", ".", " there", "-HELLO", "—see you at 8:30/9", "\nA", " :D", "来"];

fn read(text: &str) -> Result<String, InvitationError> {
    text.parse::<Invitation>().map(|invitation| invitation.to_string())
}

/// So many symbols, and one way in which they may be passed on.
fn passed_on(length: usize) -> impl Strategy<Value = (String, String)> {
    let symbol = (select(ALPHABET), select(SEPARATORS), any::<bool>(), any::<bool>());
    prop::collection::vec(symbol, length).prop_map(|symbols| {
        let (mut code, mut typed) = (String::new(), String::new());
        for (byte, separator, is_misread, is_small) in symbols {
            let symbol = char::from(byte);
            let seen = match (symbol, is_misread) {
                ('8', true) => 'B',
                ('5', true) => 'S',
                ('2', true) => 'Z',
                _ => symbol,
            };
            code.push(symbol);
            typed += separator;
            typed.push(if is_small { seen.to_ascii_lowercase() } else { seen });
        }
        (code, typed)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_separators_case_and_look_alikes_give_the_code_back(
        (code, typed) in passed_on(CODE_LENGTH),
        words in select(WORDS),
    ) {
        let invitation = format!("game join [::1]:80/{typed}{words}").parse::<Invitation>();
        prop_assert_eq!(invitation, Ok(Invitation::to("[::1]:80".parse().unwrap(), Code(code))));
    }

    #[test]
    fn a_code_that_lacks_symbols_is_refused((code, typed) in (0..CODE_LENGTH).prop_flat_map(passed_on)) {
        prop_assert_eq!(read(&format!("host:80/{typed}.")), Err(ShortCode(code.len())));
    }

    #[test]
    fn a_code_with_one_symbol_too_many_is_refused(extra in select(ALPHABET), place in 0..=17_usize) {
        let mut code = "K7QMA.2XWPD.9RTEC".to_owned();
        code.insert(place, char::from(extra));
        prop_assert_eq!(read(&format!("host:80/{code} see you")), Err(LongCode));
    }

    #[test]
    fn whatever_is_taken_from_any_text_reads_back(text in "(a:1/|[:/.é\\[\\]1]|K7QMA){0,12}") {
        if let Ok(shown) = read(&text) {
            prop_assert_eq!(read(&shown), Ok(shown));
        }
    }
}

#[test]
fn an_invitation_is_found_in_whatever_was_pasted() {
    let whole = "10.0.0.2:7021/K7QMA.2XWPD.9RTEC";
    let with = |dash| format!("10.0.0.2:7021/K7QMA{dash}2XWPD{dash}9RTEC");
    for pasted in [
        format!("Friends join with: game join {whole}."),
        format!("“{}”—see you at 8:30/9 pm at the back gat", with("—")),
        format!("<http://{}/>", with("\u{2011}").to_lowercase()),
        format!("[{whole}]({})", with("−")),
        format!("here...{whole}—hurry!"),
        format!("not 10.0.0.3:7021, but {whole}"),
        whole.replace('/', "\n/\n"),
        "10.0.0.2:7021/K7QMA2XWPD-9rtec".to_owned(),
    ] {
        assert_eq!(read(&pasted).as_deref(), Ok(whole), "{pasted}");
    }
    assert_eq!(read("a:1/K7QMA.2XWPD.9RTEC or b:1/K7QMA.2XWPD.9RTEC"), Err(Several));
}

#[test]
fn a_new_code_has_seventy_two_bits() {
    assert!((ALPHABET.len() as f64).log2() * CODE_LENGTH as f64 >= 72.0);
    assert_ne!(Code::random(), Code::random());
}

#[test]
fn a_malformed_invitation_names_its_fault() {
    for typed in ["host/K7QMA.2XWPD.9RTEC", ":7021/K7QMA", "host:0/K7QMA", "R2:2", "8:30/9"] {
        assert_eq!(read(typed), Err(NoAddress));
    }
    for typed in ["10.0.0.2:7021", "try 10.0.0.2:7021.", "host:7021/", "host:7021"] {
        assert_eq!(read(typed), Err(ShortCode(0)));
    }
    assert_eq!(read("10.0.0.2:7021 is up: 10.0.0.2:7021/K7QMA"), Err(ShortCode(5)));
    for symbol in ['O', 'o', '0', '1', 'I', 'l', 'É', 'К', 'Ł'] {
        assert_eq!(read(&format!("host:7021/K7QMA.2XWPD.9RTE{symbol}")), Err(NotInAnyCode(symbol)));
    }
}
