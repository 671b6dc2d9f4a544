//! What every answer to an exercise is compared with, so that it is drawn only once.

use std::sync::OnceLock;

use crate::{Result, Table};

#[derive(Default)]
pub struct References {
    /// The solution's results, or its frames.
    pub solution: OnceLock<Vec<Table>>,
    /// The results of each recorded mistake.
    pub mistakes: OnceLock<Vec<Vec<Table>>>,
}

/// What `cell` holds. If it is empty, `make` fills it first.
pub async fn kept<T>(cell: &OnceLock<T>, make: impl Future<Output = Result<T>>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make.await.map(|value| cell.get_or_init(|| value)),
    }
}
