//! All the mistakes that one reading of a site folder finds.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::mistake::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It does no harm, so the site is still made.
    Warning,
    Error,
}

/// Pages are read in parallel, so it is shared, and sorted when it is finished.
#[derive(Default)]
pub struct Report(Mutex<Vec<(Severity, Mistake)>>);

impl Report {
    pub fn add(&self, severity: Severity, mistake: Mistake) {
        self.lock().push((severity, mistake));
    }

    pub fn error(&self, mistake: Mistake) {
        self.add(Severity::Error, mistake);
    }

    pub fn warn(&self, mistake: Mistake) {
        self.add(Severity::Warning, mistake);
    }

    /// The value, or else nothing, with the mistake noted as an error.
    pub fn ok<T>(&self, result: Result<T, Mistake>) -> Option<T> {
        result.map_err(|mistake| self.error(mistake)).ok()
    }

    /// Turns the errors in some files into warnings.
    pub fn soften(&self, in_file: impl Fn(&str) -> bool) {
        for (severity, _) in self.lock().iter_mut().filter(|(_, mistake)| in_file(mistake.file())) {
            *severity = Severity::Warning;
        }
    }

    /// The warnings and then the errors, each by file and line.
    pub fn finish(self) -> Vec<(Severity, Mistake)> {
        let mut all = std::mem::take(&mut *self.lock());
        all.sort();
        all.dedup();
        all
    }

    fn lock(&self) -> MutexGuard<'_, Vec<(Severity, Mistake)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
