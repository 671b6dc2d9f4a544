//! Only a grid that must have one value is refused as flat.

use lesson::Field;
use noisebook::Grid;

use super::recipe;

#[test]
fn a_grid_is_refused_only_if_it_is_flat() {
    let (picture, film) = (Grid::from([8, 8]), Grid::from([8, 8, 4]));
    for (text, grid, cause) in [
        ("cells = 16", picture, "corners of cells"),
        ("cells = 16; rotation = 90; loop = true", film, "corners of cells"),
        ("cells = 32; stretch = 2", picture, "corners of cells"),
        ("offset = [0.5, 0.5]", picture, "corners of cells"),
        ("cells = 16; stretch = 2", picture, ""),
        ("cells = 16; rotation = 30", picture, ""),
        ("cells = 16; offset = [0.3, 0]", picture, ""),
        ("cells = 16; loop = true; scroll = [1, 0]", film, ""),
        ("cells = 16; erosion = 1", picture, ""),
        ("cells = 0.001; stretch = 1000", picture, ""),
        ("noise = 'white'; stretch = 8", picture, "one cell"),
        ("noise = 'white'; stretch = 8; loop = true", film, ""),
        ("noise = 'value'; stretch = 8; tile = true", picture, "a tile has one cell"),
        ("noise = 'value'; stretch = [8, 1]; tile = true", picture, ""),
        ("noise = 'cellular'; cellular = 'smooth-f1'; jitter = 0", picture, "all cells are alike"),
        ("pattern = 'bands'", picture, "whole waves apart"),
        ("pattern = 'bands'; cells = 3; stretch = 0.375; rotation = 90", picture, "whole waves"),
        ("pattern = 'bands'; rotation = 30", picture, ""),
        ("pattern = 'bands'; warp = 1", picture, ""),
        ("pattern = 'bands'; loop = true; scroll = [1, 0]", film, ""),
        ("pattern = 'bands'; cells = 0.001; offset = [0.2, 0]", picture, ""),
        ("pattern = 'rings'", picture, ""),
        ("[[layers]]; [[layers]]; pattern = 'bands'; combine = 'phase'", picture, ""),
        ("terraces = 1; [[layers]]; weight = 0.3", picture, "one terrace"),
        ("curve = [[2, 0], [3, 1]]", picture, "the curve is level"),
        ("curve = [[-1, 0], [0, 1], [1, 0]]", picture, ""),
        ("equalize = true; noise = 'cellular'; curve = [[-2, 0], [0, 1]]", picture, "is level"),
        ("[[layers]]; curve = [[0, 1], [0.5, 1], [1, 0]]; range = [-1, 9]", picture, "curve"),
    ] {
        let values = Field::new(1, recipe(text).bake_on_cpu(grid).unwrap());
        assert_eq!(values.max() - values.min() < 1e-7, !cause.is_empty(), "{text}");
        match recipe(text).check_not_flat(grid) {
            Ok(()) => assert_eq!(cause, "", "{text}"),
            Err(error) => {
                assert!(!cause.is_empty() && error.to_string().contains(cause), "{text}: {error}")
            }
        }
    }
}
