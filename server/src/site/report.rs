//! All the mistakes that one reading of a site folder finds.

use std::{
    collections::BTreeSet,
    sync::{Mutex, MutexGuard, PoisonError},
};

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

    /// The files that have an error so far.
    pub fn faulty_files(&self) -> BTreeSet<String> {
        let errors = |(severity, mistake): &(_, Mistake)| (*severity == Severity::Error).then(|| mistake.file().into());
        self.lock().iter().filter_map(errors).collect()
    }

    /// Turns the errors in some files into warnings.
    pub fn soften(&self, in_file: impl Fn(&str) -> bool) {
        for (severity, _) in self.lock().iter_mut().filter(|(_, mistake)| in_file(mistake.file())) {
            *severity = Severity::Warning;
        }
    }

    /// Adds as warnings those errors of `other` that are not here yet.
    pub fn warn_of_errors_in(&self, other: Self) {
        let known: BTreeSet<_> = self.lock().iter().map(|(_, mistake)| mistake.clone()).collect();
        let errors = other.finish().into_iter().filter(|(severity, _)| *severity == Severity::Error);
        errors.filter(|(_, mistake)| !known.contains(mistake)).for_each(|(_, mistake)| self.warn(mistake));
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
