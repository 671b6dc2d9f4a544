//! Every setting, described once. `declare.rs` turns each entry into code.
//!
//! An entry is `"key" method: type = default, limits; place, need;`. The first line of its comment
//! is its help. Rules that involve several settings are in `together.rs`.

use super::{Axes, Cellular, Combine, Curve, Fractal, Metric, Noise, Pattern, Profile, Tile};

settings! {
    /// The settings of one noise, and of how it joins the others. A recipe with no layers has one.
    struct Layer {
        /// The basic noise. Gradient is Perlin noise, and cellular is Worley or Voronoi noise.
        "noise" noise: Noise = Noise::Gradient; Noise, needs Noise;
        /// Chooses one of 2³² unrelated noises.
        ///
        /// A layer's seed works together with the recipe's. Unless it is given, it is the layer's
        /// place in the list, from 0. Layers with the same seed and scale line up.
        "seed" seed: u32 = 0; Anywhere;
        /// How octaves of the noise are combined.
        "fractal" fractal: Fractal = Fractal::None; Noise, needs Noise;
        /// How many octaves a fractal has.
        "octaves" octaves: u32 = 5, from 1 to 16; Noise, needs Fractal;
        /// Each octave's frequency, as a multiple of the previous one's.
        ///
        /// The last octave may have at most 2²⁰ times the frequency of the first.
        "lacunarity" lacunarity: f64 = 2.0, from 1 to 1048576; Noise, needs Fractal;
        /// Each octave's amplitude, as a multiple of the previous one's. It is also called persistence.
        "gain" gain: f64 = 0.5, above 0 to 2; Noise, needs Fractal;
        /// What cellular noise returns.
        "cellular" cellular: Cellular = Cellular::F1; Noise, needs Cellular;
        /// How far cellular noise's feature points may be from the centres of their cells.
        "jitter" jitter: f64 = 1.0, from 0 to 1; Noise, needs Cellular;
        /// How cellular noise measures distance.
        ///
        /// [`Cellular::Border`] needs the Euclidean metric.
        "metric" metric: Metric = Metric::Euclidean; Noise, needs Cellular;
        /// The width over which smooth-f1 and smooth-border are rounded off, in cells.
        "smoothness" smoothness: f64 = 0.3, from 0.01 to 1; Noise, needs Smoothing;
        /// A mask or a wave, in place of a noise.
        "pattern" pattern: Pattern = Pattern::None; Noise;
        /// The shape of each wave of bands or rings.
        "profile" profile: Profile = Profile::Sine; Noise, needs Wave;
        /// Cuts gullies into the slopes. Their sides add about this much slope.
        ///
        /// It needs value, gradient or simplex noise or their fBm, in 2D. For no erosion, leave it unset.
        "erosion" erosion: f64 = 0.0, above 0 to 4; Noise;
        /// How many of the largest gullies span one cell.
        "erosion-scale" erosion_scale: f64 = 4.0, from 0.25 to 64; Noise, needs Erosion;
        /// How many octaves of gullies there are. Each has double the frequency of the last.
        "erosion-octaves" erosion_octaves: u32 = 5, from 1 to 8; Noise, needs Erosion;
        /// Warps the domain, moving each point by at most this many cells on each axis.
        ///
        /// A typical move is a fifth of that. For no warp, leave it unset.
        "warp" warp: f64 = 0.0, above 0 to 64; Noise;
        /// With 2, the warp is itself warped.
        "warp-levels" warp_levels: u32 = 1, from 1 to 2; Noise, needs Warp;
        /// Makes the noise this many times as long, on all axes or on each.
        ///
        /// It comes before the rotation and the offset. All three move the warp too.
        "stretch" stretch: Axes = Axes::One(1.0), from 0.001 to 1000; Noise;
        /// Rotates the noise from x towards y, which is clockwise in a picture, in degrees.
        ///
        /// A noise that tiles or scrolls can take only multiples of 90.
        "rotation" rotation: f64 = 0.0, from -360 to 360; Noise;
        /// Moves the noise, or a pattern's centre, to this point, in the recipe's cells.
        "offset" offset: Axes = Axes::from([0.0, 0.0]), from -2147483648.0 to 2147483648.0; Noise;
        /// The whole cells that the noise travels along x and y in one loop. It repeats at that distance.
        ///
        /// On a tiling axis it must be a multiple of [`cells`](Self::cells). A mask or rings stay
        /// in place, and only their warp travels.
        "scroll" scroll: Axes = Axes::from([0.0, 0.0]), from -65536 to 65536; Noise, needs Loop;
        /// How fast the noise changes during a loop. With 0 it only scrolls.
        "evolution" evolution: u32 = 1, from 0 to 16; Noise, needs Loop;
        /// How many of a layer's cells span one of the recipe's.
        ///
        /// It multiplies the frequency that [`cells`](Self::cells) sets. In a picture 512 pixels
        /// wide with 8 cells, a layer with a scale of 4 has 32 cells. That is a `frequency` of
        /// 32 / 512 = 0.0625 in FastNoiseLite or Godot.
        "scale" scale: f64 = 1.0, from 0.001 to 1000; Layer;
        /// The values of a layer's noise that become 0 and 1, in place of its bounds.
        ///
        /// The second must exceed the first by 0.001 or more.
        "range" range: [f64; 2], from -100 to 100; Layer;
        /// Swaps a layer's 0 and 1.
        "invert" invert: bool = false; Layer;
        /// Raises a layer to this power, after its range and inversion.
        "power" power: f64 = 1.0, from 0.1 to 100; Layer;
        /// Maps the value along a smooth curve through these points, each an input and an output.
        ///
        /// The inputs must rise by 0.001 or more. The curve never overshoots its points, and is
        /// level beyond them. In a layer it comes after the power, and its numbers are from 0 to 1.
        /// Outside the layers it maps the result, after any equalising.
        "curve" curve: Curve, from -1000 to 1000; Anywhere;
        /// Makes level steps, this many to each unit of value. It comes after the curve.
        "terraces" terraces: u32 = 0, from 1 to 256; Anywhere;
        /// The share of each terrace that slopes.
        "terrace-smoothness" terrace_smoothness: f64 = 0.3, from 0.01 to 1; Anywhere, needs Terraces;
        /// Multiplies a layer by this, after its other steps.
        ///
        /// For [`Combine::Remap`] it must be 0.99 or less.
        "weight" weight: f64 = 1.0, from 0.001 to 1000; Layer;
        /// How a layer joins the result of those before it.
        "combine" combine: Combine = Combine::Add; LaterLayer;
    }

    /// The settings that all the layers share.
    struct Shared {
        /// Spreads the values evenly from 0 to 1.
        "equalize" equalize: bool = false; Recipe;
        /// The frequency: how many cells span the width, or each axis. A cell holds about one bump.
        ///
        /// With one number, the cells are square. On a tiling axis it is the period, and must be whole.
        ///
        /// # Frequency in other libraries
        ///
        /// FastNoiseLite and Godot multiply each coordinate by a `frequency`, which is therefore in
        /// cells per unit, or per pixel of a picture. So `cells = frequency · width`, and a bump is
        /// then about as large as theirs, though the values differ. [`Recipe::sample`](crate::Recipe::sample)
        /// takes its point in cells whatever `cells` is, so multiply the point by the frequency.
        ///
        /// ```
        /// let (frequency, width) = (0.01, 400);
        /// let recipe = noisebook::Recipe::builder().cells(frequency * f64::from(width)).build()?;
        /// assert_eq!(recipe.cells(), [4.0]);
        ///
        /// // The centre of pixel 130 in the top row is at (130.5, 0.5).
        /// let sampled = recipe.sample([130.5 * frequency, 0.5 * frequency]);
        /// assert!((recipe.bake([width, width])?[130] - sampled).abs() < 1e-5);
        /// # Ok::<(), noisebook::Error>(())
        /// ```
        "cells" cells: Axes = Axes::One(8.0), above 0 to 2147483648.0; Recipe;
        /// The top left corner, from which points are counted, in cells.
        ///
        /// A far origin costs no precision. A third coordinate makes the noise 3D.
        "origin" origin: Axes = Axes::from([0.0, 0.0]), from -2147483648.0 to 2147483648.0; Recipe;
        /// Makes the noise seamless (tileable), on every axis or on those named.
        "tile" tile: Tile = Tile::All(false); Recipe;
        /// Makes an animation of 2D noise that loops. The third coordinate is then the time.
        ///
        /// It repeats after the third number of [`cells`](Self::cells), or else after 2, and the
        /// slices of a volume are its frames. Its key is `loop`.
        ///
        /// ```
        /// let water = noisebook::Recipe::builder().looping(true).build()?;
        /// assert_ne!(water.sample_3d([0.3, 0.6, 0.5]), water.sample_3d([0.3, 0.6, 1.5]));
        /// assert_eq!(water.sample_3d([0.3, 0.6, 0.5]), water.sample_3d([0.3, 0.6, 2.5]));
        /// # Ok::<(), noisebook::Error>(())
        /// ```
        "loop" looping: bool = false; Recipe;
    }
}
