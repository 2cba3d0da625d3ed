//! Where each person is, and whether they are paying attention. Nothing else changes either.

use std::time::Duration;

use super::protocol::{Presence, Role};

/// Someone who has been cut off for this long has gone.
const SEAT_KEPT_FOR: Duration = Duration::from_secs(5 * 60);

/// After a host's pause or restart, guests have this long to get their connections back.
pub const TIME_TO_RETURN: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Attendance {
    whereabouts: Whereabouts,
    attention: Attention,
    /// For so much longer, a lost connection may be the host's own fault.
    excused_for: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Whereabouts {
    Connected(Role),
    /// For this long, of the time that the host has been running.
    CutOff(Duration),
    Quit,
    Computer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attention {
    Attending,
    /// They have missed a turn or a bet, and have done nothing since.
    Away,
}

impl Attendance {
    pub const COMPUTER: Self = Self::new(Whereabouts::Computer);
    pub const AT_HOME: Self = Self::connected(Role::Host);
    pub const CUT_OFF: Self = Self::new(Whereabouts::CutOff(Duration::ZERO));

    const fn new(whereabouts: Whereabouts) -> Self {
        Self { whereabouts, attention: Attention::Attending, excused_for: Duration::ZERO }
    }

    pub const fn connected(role: Role) -> Self {
        Self::new(Whereabouts::Connected(role))
    }

    pub fn connect(&mut self, role: Role) {
        self.whereabouts = Whereabouts::Connected(role);
        self.attend();
    }

    pub fn cut_off(&mut self) {
        self.whereabouts = Whereabouts::CutOff(Duration::ZERO);
    }

    pub fn quit(&mut self) {
        self.whereabouts = Whereabouts::Quit;
    }

    pub fn attend(&mut self) {
        self.attention = Attention::Attending;
    }

    pub fn miss(&mut self) {
        self.attention = Attention::Away;
    }

    pub fn excuse(&mut self) {
        self.excused_for = TIME_TO_RETURN;
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.excused_for = self.excused_for.saturating_sub(time);
        if let Whereabouts::CutOff(so_far) = &mut self.whereabouts {
            *so_far += time;
        }
    }

    pub fn presence(self) -> Presence {
        match self.whereabouts {
            Whereabouts::Connected(_) => Presence::Here,
            Whereabouts::CutOff(_) => Presence::Dropped,
            Whereabouts::Quit => Presence::Leaving,
            Whereabouts::Computer => Presence::Computer,
        }
    }

    pub fn is_connected(self) -> bool {
        self.presence() == Presence::Here
    }

    pub fn is_hosting(self) -> bool {
        self.whereabouts == Whereabouts::Connected(Role::Host)
    }

    pub fn is_away(self) -> bool {
        self.attention == Attention::Away
    }

    pub fn attends(self) -> bool {
        self.is_connected() && !self.is_away()
    }

    /// Whether a deal should wait for their bet.
    pub fn is_worth_waiting_for(self) -> bool {
        let is_excused = self.presence() == Presence::Dropped && !self.excused_for.is_zero();
        (self.is_connected() || is_excused) && !self.is_away()
    }

    /// Whether they have quit, or been cut off for as long as a seat is kept.
    pub fn has_gone(self) -> bool {
        self.time_until_gone().is_zero()
    }

    pub fn time_until_gone(self) -> Duration {
        match self.whereabouts {
            Whereabouts::Quit => Duration::ZERO,
            Whereabouts::CutOff(so_far) => SEAT_KEPT_FOR.saturating_sub(so_far),
            Whereabouts::Connected(_) | Whereabouts::Computer => Duration::MAX,
        }
    }
}
