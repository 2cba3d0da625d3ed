//! The flags that set a casino's rules, and the company.

use clap::Args;

use super::{values, warn_of_files};
use crate::player::choice::{DECKS_FOR_COMPANY, for_friends, recall, with_computers};
use crate::store::SideFiles;
use crate::table::{
    Computers, Decks, DoubleOn, HoleCard, MaxHands, Payout, Penetration, Rules, Setup, Soft17,
};
use crate::ui::process::failure::Failure;
use crate::ui::process::warn;
use crate::ui::words::counted;

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// Start from the table chosen on the Rules page, and not from the classic one
    #[arg(long)]
    my_table: bool,

    /// Decks in the shoe, 1 to 8 [default: 1, or 6 with company]
    #[arg(long, value_name = "N", value_parser = values::bounded::<1, 8>)]
    decks: Option<Decks>,

    /// The dealer hits soft 17 [default: --s17, stands]
    #[arg(long)]
    h17: bool,

    /// What a natural pays: 3:2, 6:5 or 1:1 [default: 3:2]
    #[arg(long, value_name = "ODDS", value_parser = values::payout)]
    blackjack_pays: Option<Payout>,

    /// peek, none (Europe) or obo (original bets only) [default: peek]
    #[arg(long, value_name = "RULE", value_parser = values::hole_card)]
    hole_card: Option<HoleCard>,

    /// Which two cards may double: any, 9-11 or 10-11 [default: any]
    #[arg(long, value_name = "TOTALS", value_parser = values::double_on)]
    double: Option<DoubleOn>,

    /// No doubling after a split [default: --das]
    #[arg(long)]
    no_das: bool,

    /// The most hands to split to, 2 to 4 [default: 4]
    #[arg(long, value_name = "N", value_parser = values::bounded::<2, 4>)]
    max_hands: Option<MaxHands>,

    /// Split aces may be split again
    #[arg(long)]
    resplit_aces: bool,

    /// Split aces may hit
    #[arg(long)]
    hit_split_aces: bool,

    /// No surrender [default: --surrender]
    #[arg(long)]
    no_surrender: bool,

    /// Percent of the shoe dealt before a shuffle, 0 to 100 [default: 75]
    #[arg(long, value_name = "N", value_parser = values::penetration)]
    penetration: Option<Penetration>,

    #[arg(long, hide = true, conflicts_with = "h17")]
    s17: bool,

    #[arg(long, hide = true, conflicts_with = "no_das")]
    das: bool,

    #[arg(long, hide = true, conflicts_with = "no_surrender")]
    surrender: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableFor {
    OnePerson,
    Friends,
}

impl TableFor {
    /// A chosen table, as the menu would open it.
    fn fitted(self, chosen: Setup) -> Setup {
        match self {
            Self::OnePerson => chosen,
            Self::Friends => for_friends(chosen),
        }
    }
}

impl RuleFlags {
    /// For `odds`, `chart` and `simulate`, which take the chosen table only when told to. They warn
    /// if it would have made a difference.
    pub fn for_study(&self, computers: Computers) -> Result<Rules, Failure> {
        let rules = self.given(computers, TableFor::OnePerson)?.rules;
        let chosen = SideFiles::in_data_folder().peek::<Setup>();
        let as_chosen = chosen.map(|it| self.applied_to(with_computers(it.rules, computers).rules));
        if as_chosen.is_some_and(|as_chosen| as_chosen != rules) {
            warn(
                "This is not the table that you chose on the Rules page. For that, add --my-table.",
            );
        }
        Ok(rules)
    }

    /// The table that was chosen in the game, unless a rule flag sets that aside.
    pub fn chosen_or_given(
        &self,
        computers: Option<Computers>,
        table_for: TableFor,
        files: &mut SideFiles,
    ) -> Result<Setup, Failure> {
        let chosen = if *self == Self::default() { recall(files)? } else { None };
        match chosen {
            Some(setup) => {
                let setup = table_for.fitted(setup);
                Ok(with_computers(setup.rules, computers.unwrap_or(setup.computers)))
            }
            None => self.given(computers.unwrap_or(Computers::LEAST), table_for),
        }
    }

    fn given(&self, computers: Computers, table_for: TableFor) -> Result<Setup, Failure> {
        let has_company = table_for == TableFor::Friends || computers > Computers::LEAST;
        let start = match self.my_table.then(chosen_rules).transpose()?.flatten() {
            Some(chosen) => table_for.fitted(with_computers(chosen, computers)).rules,
            None if has_company => {
                Rules { decks: Decks::of(DECKS_FOR_COMPANY), ..Rules::default() }
            }
            None => Rules::default(),
        };
        self.seating(start, computers)
    }

    /// A saved table, but for what a flag changes. `--my-table` changes all of its rules.
    pub fn changing(
        &self,
        table: Setup,
        computers: Option<Computers>,
        table_for: TableFor,
    ) -> Result<Setup, Failure> {
        let computers = computers.unwrap_or(table.computers);
        if self.my_table {
            self.given(computers, table_for)
        } else {
            self.seating(table.rules, computers)
        }
    }

    fn seating(&self, start: Rules, computers: Computers) -> Result<Setup, Failure> {
        let setup = Setup { rules: self.applied_to(start), computers };
        if setup.has_room() {
            return Ok(setup);
        }
        let decks = counted(setup.rules.decks.get() as u64, "deck");
        let seats = setup.rules.seat_count();
        Err(Failure::Usage(format!(
            "a shoe of {decks} seats only {seats}, so --computers can be at most {}. Three decks \
             or more seat 7",
            seats - 1
        )))
    }

    fn applied_to(&self, start: Rules) -> Rules {
        Rules {
            decks: self.decks.unwrap_or(start.decks),
            soft_17: match (self.h17, self.s17) {
                (true, _) => Soft17::Hit,
                (_, true) => Soft17::Stand,
                _ => start.soft_17,
            },
            natural_pays: self.blackjack_pays.unwrap_or(start.natural_pays),
            hole_card: self.hole_card.unwrap_or(start.hole_card),
            double_on: self.double.unwrap_or(start.double_on),
            double_after_split: self.das || (start.double_after_split && !self.no_das),
            max_hands: self.max_hands.unwrap_or(start.max_hands),
            resplit_aces: self.resplit_aces || start.resplit_aces,
            hit_split_aces: self.hit_split_aces || start.hit_split_aces,
            surrender: self.surrender || (start.surrender && !self.no_surrender),
            penetration: self.penetration.unwrap_or(start.penetration),
        }
    }
}

fn chosen_rules() -> Result<Option<Rules>, Failure> {
    let mut files = SideFiles::in_data_folder();
    let chosen = recall(&mut files)?;
    warn_of_files(&files);
    Ok(chosen.map(|setup| setup.rules))
}
