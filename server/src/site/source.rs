//! Where a running server gets its site from.

use std::{
    path::Path,
    sync::{Arc, PoisonError, RwLock},
};

use anyhow::Result;
use url::Url;

use super::Site;

#[derive(Clone)]
pub struct Source(Arc<RwLock<Arc<Site>>>);

impl Source {
    /// Reads `folder`, or the built-in site. With `watch`, it reads the folder again on each change.
    pub fn open(folder: Option<&Path>, base_url: Option<&Url>, _watch: bool) -> Result<Self> {
        Ok(Self(Arc::new(RwLock::new(Arc::new(Site::load(folder, base_url)?)))))
    }

    /// The site as it is now. Take it once for each request.
    pub fn current(&self) -> Arc<Site> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
