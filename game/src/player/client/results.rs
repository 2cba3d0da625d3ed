//! The result of each match is told once, and enters the player's record once.
//!
//! The host goes on owing it until a display has shown it and the record holds it. So neither a window
//! that closes nor a file that cannot be written loses it.

use std::collections::HashMap;

use super::{Client, Question, Report};
use crate::host::protocol::{Audience, MatchId, PublicTable, Request, Scoreboard, Stage, Step};
use crate::player::profile::{Entry, Profile};
use crate::store::Kind;

/// How far the telling has come in this sitting.
#[derive(Default)]
pub struct Telling {
    latest: Option<Scoreboard>,
    /// The latest match of each series whose result has come.
    come_so_far: HashMap<u64, MatchId>,
    /// Reported, but not yet shown. Oldest first.
    untold: Vec<Scoreboard>,
    /// Shown or given up, but the record could not be saved.
    pub unrecorded: Vec<Entry>,
}

impl Telling {
    fn is_unrecorded(&self, id: MatchId) -> bool {
        self.unrecorded.iter().any(|entry| entry.id == id)
    }

    fn has_come(&self, id: MatchId) -> bool {
        self.come_so_far.get(&id.series).is_some_and(|&latest| id.leads_up_to(latest))
    }

    fn note_come(&mut self, board: &Scoreboard) {
        self.come_so_far.insert(board.id.series, board.id);
        self.latest = Some(board.clone());
    }
}

impl Client {
    /// A display calls this once it has shown a result.
    pub fn note_told(&mut self, board: &Scoreboard) {
        if !self.telling.untold.contains(board) {
            return;
        }
        self.telling.untold.retain(|untold| untold.id != board.id);
        match self.entry_for(board) {
            Some(entry) => self.telling.unrecorded.push(entry),
            None => self.link.send(Request::Heard(board.id)),
        }
        self.save_record();
        self.link.save(&self.journal);
    }

    pub(super) fn count_as_given_up(&mut self) {
        let entry = self.snapshot.table.scoreboard.as_ref().and_then(|board| self.entry_for(board));
        self.telling.unrecorded.extend(entry);
        self.save_record();
    }

    /// Enters what the record lacks. If that fails, the next call tries again.
    pub(super) fn save_record(&mut self) {
        let entries = &mut self.telling.unrecorded;
        if entries.is_empty() {
            return;
        }
        Profile::change(&mut self.side_files, |profile| {
            entries.iter().for_each(|entry| profile.count(entry))
        });
        if !self.side_files.is_behind(Kind::Player) {
            for entry in entries.drain(..) {
                self.link.send(Request::Heard(entry.id));
            }
        }
    }

    pub fn last_result(&self) -> Option<&Scoreboard> {
        self.telling.latest.as_ref()
    }

    /// The table will tell them at the next sitting, so this one's last words must not.
    pub(super) fn leave_results_to_the_table(&mut self) {
        self.telling.untold.clear();
    }

    /// Oldest first. Once a person's sitting is over, its last words must tell them.
    pub fn untold_results(&self) -> &[Scoreboard] {
        &self.telling.untold
    }

    pub(super) fn leave_results_to_last_words(&mut self) {
        if self.audience == Audience::Program {
            return;
        }
        let untold = self.telling.untold.clone();
        for board in &untold {
            self.note_told(board);
        }
        self.telling.untold = untold;
    }

    /// Reports each result from before the match on show, after the steps that led to it. Returns
    /// the steps that are left.
    pub(super) fn report_earlier_results(
        &mut self,
        owed: &[Scoreboard],
        mut steps: Vec<Step>,
    ) -> Vec<Step> {
        for board in owed {
            if self.snapshot.table.is_at(board.id) || self.telling.has_come(board.id) {
                continue;
            }
            if self.confirm_if_heard(board) {
                continue;
            }
            let led_to_it =
                |step: &&Step| step.table.match_id().is_some_and(|id| id.leads_up_to(board.id));
            let count = steps.iter().take_while(led_to_it).count();
            self.reports.push_back(Report::Steps(steps.drain(..count).collect()));
            self.report_result(board.clone());
        }
        steps
    }

    /// Whoever sits at a table whose match is over is told of it, unless they have been before.
    /// `before` is the table as it last was.
    pub(super) fn report_result_on_show(&mut self, owed: &[Scoreboard], before: &PublicTable) {
        let Some(board) = &self.snapshot.table.scoreboard else { return };
        if board.stage != Stage::Over || self.telling.has_come(board.id) {
            return;
        }
        let board = board.clone();
        // The computer starts no rematch.
        self.watch = None;
        let was_in_it = board.place_named(&self.snapshot.own().name).is_some();
        let has_just_ended = before.is_at(board.id) && before.stage() != Some(Stage::Over);
        if !was_in_it || has_just_ended || (owed.contains(&board) && !self.confirm_if_heard(&board))
        {
            self.report_result(board);
        } else {
            self.telling.note_come(&board);
            self.reports.push_back(Report::MatchStillOver(board));
        }
    }

    /// The lost connection may have swallowed the word that these were heard.
    pub(super) fn repeat_what_was_heard(&mut self, owed: &[Scoreboard]) {
        for board in owed {
            let is_pending =
                self.telling.untold.contains(board) || self.telling.is_unrecorded(board.id);
            if self.telling.has_come(board.id) && !is_pending {
                self.link.send(Request::Heard(board.id));
            }
        }
    }

    /// A question about the play of that match goes with it.
    fn report_result(&mut self, board: Scoreboard) {
        self.question.take_if(|it| matches!(it, Question::Watch(_) | Question::Count(_)));
        self.telling.note_come(&board);
        self.telling.untold.push(board.clone());
        self.reports.push_back(Report::MatchOver(board));
    }

    /// An earlier sitting may have shown it, and been unable to record it or to tell the host.
    fn confirm_if_heard(&mut self, board: &Scoreboard) -> bool {
        let was_heard =
            self.entry_for(board).is_some_and(|entry| self.profile().has_counted(&entry));
        if was_heard {
            self.link.send(Request::Heard(board.id));
        }
        was_heard || self.telling.is_unrecorded(board.id)
    }

    fn entry_for(&self, board: &Scoreboard) -> Option<Entry> {
        Entry::of(board, &self.snapshot.own().name, self.snapshot.table.sharing)
    }
}
