//! A table at home, where the judge listens in on the link.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use super::plan::{Dice, Plan};
use crate::host::protocol::{Request, Step, ToGuest};
use crate::host::{Contest, Host};
use crate::player::client::{Arrival, Client, Fate, Link, Visitor};
use crate::player::journal::Journal;
use crate::store::Notice;
use crate::table::Shoe;
use crate::testing::at_home;

pub type Overheard = Rc<RefCell<Vec<Happening>>>;

pub enum Happening {
    Step(Box<Step>),
    GivingUp,
}

struct TappedLink {
    link: Box<dyn Link>,
    overheard: Overheard,
}

/// As `game` or `game --match N` does.
pub fn sit_down(plan: &Plan, visitor: Visitor, dice: &mut Dice, overheard: &Overheard) -> Client {
    let shoe = Shoe::new(plan.setup.rules.decks, dice.seed(), &[]);
    let client = match plan.rounds {
        Some(rounds) => {
            Client::at_match(plan.setup, shoe, Contest::new(rounds, dice.seed()), visitor)
        }
        None => {
            let host = Host::for_one(plan.setup, shoe, plan.credits);
            at_home(host, visitor.files, visitor.audience)
        }
    };
    client.with_link(|link| Box::new(TappedLink { link, overheard: Rc::clone(overheard) }))
}

impl Link for TappedLink {
    fn send(&mut self, request: Request) {
        if request == Request::GiveUp {
            self.overheard.borrow_mut().push(Happening::GivingUp);
        }
        self.link.send(request);
    }

    fn fate(&self) -> Fate {
        self.link.fate()
    }

    fn receive(&mut self, now: Instant) -> Option<Arrival> {
        let arrival = self.link.receive(now)?;
        if let Arrival::Message(ToGuest::Update(update)) = &arrival {
            let steps = update.steps.iter().cloned().map(Box::new);
            self.overheard.borrow_mut().extend(steps.map(Happening::Step));
        }
        Some(arrival)
    }

    fn save(&mut self, journal: &Journal) {
        self.link.save(journal);
    }

    fn notices(&self) -> Vec<Notice> {
        self.link.notices()
    }
}
