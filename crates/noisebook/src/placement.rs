//! Where a recipe's noise lies, with the defaults filled in.

use crate::Recipe;

impl Recipe {
    /// The cells that span a picture: one number for its width, or one for each axis.
    pub fn cells(&self) -> &[f64] {
        &self.settings.cells
    }

    /// Where points are counted from, in cells. Its z is 0 unless one was given.
    pub fn origin(&self) -> [f64; 3] {
        self.settings.origin
    }

    /// Whether the noise repeats along x, y and z. A loop repeats along z.
    ///
    /// ```
    /// let belt = noisebook::Recipe::builder().tile("x").origin([0.0, 2.5]).build()?;
    /// assert_eq!(belt.tiles(), [true, false, false]);
    /// assert_eq!((belt.cells(), belt.origin()), (&[8.0][..], [0.0, 2.5, 0.0]));
    /// # Ok::<(), noisebook::Error>(())
    /// ```
    pub fn tiles(&self) -> [bool; 3] {
        self.settings.tiles
    }
}
