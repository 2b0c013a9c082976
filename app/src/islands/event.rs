//! Events. Each page's island has the upkeep too, so that it needs no second entry.
