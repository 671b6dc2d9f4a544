//! Equirectangular maps and cube maps.

use std::f64::consts::PI;

use glam::{DVec3, Vec3};
use noisebook_cli::recipe::from_toml;

use crate::{Desk, assert_near};

/// Where Three.js's `SphereGeometry` puts the point with these texture coordinates.
fn on_globe(u: f64, v: f64) -> DVec3 {
    let (phi, theta) = (2.0 * PI * u, PI * (1.0 - v));
    DVec3::new(-phi.cos() * theta.sin(), theta.cos(), phi.sin() * theta.sin())
}

/// Vulkan's table of faces: the face that a direction meets, and where, from 0 to 1.
fn on_cube(DVec3 { x, y, z }: DVec3) -> (usize, [f64; 2]) {
    let faces = [[x, -z, -y], [-x, z, -y], [y, x, z], [-y, x, -z], [z, x, -y], [-z, -x, -y]];
    let face = (0..6).max_by(|&a, &b| faces[a][0].total_cmp(&faces[b][0])).unwrap();
    let [major, s, t] = faces[face];
    (face, [s, t].map(|it| 0.5 * it / major + 0.5))
}

/// Directions that meet the centres of a cube's texels, each with its place in the array.
fn texels(side: i32) -> impl Iterator<Item = (DVec3, usize)> {
    let places = move || (1 - side..side).step_by(2).map(f64::from);
    let pairs = move || places().flat_map(move |a| places().map(move |b| (a, b)));
    let ends = [-side, side].map(f64::from).into_iter();
    let around = |end, (a, b)| [[end, a, b], [a, end, b], [a, b, end]].map(DVec3::from);
    ends.flat_map(move |end| pairs().flat_map(move |pair| around(end, pair))).map(
        move |direction| {
            let (face, place) = on_cube(direction);
            let ([x, y], side) = (place.map(|it| (it * f64::from(side)) as usize), side as usize);
            (direction.normalize(), (face * side + y) * side + x)
        },
    )
}

/// The default noise and its gradient along the surface, on a sphere of radius 0.6 about (5, −2, 0).
fn ground() -> impl Fn(DVec3) -> (f32, Vec3) {
    let recipe = from_toml("origin = [5, -2, 0]").unwrap();
    move |out| {
        let (value, slope) = recipe.sample_3d_with_slope((0.6 * out).to_array()).unwrap();
        (value, Vec3::from(slope).reject_from(out.as_vec3()))
    }
}

#[test]
fn an_equirect_map_lies_on_three_js_s_sphere_with_normals_in_its_tangent_space() {
    let (desk, ground) = (Desk::new(), ground());
    let flags = "--sphere equirect --cells 1.2 --origin 5,-2 --size 192x96";
    let heights = desk.array(flags, "96, 192");
    let normals = desk.array(&format!("{flags} --map normal --height 2"), "96, 192, 3");
    let flows = desk.array(&format!("{flags} --map flow"), "96, 192, 2");
    for pixel in 0..192 * 96 {
        let u = ((pixel % 192) as f64 + 0.5) / 192.0;
        let v = 1.0 - ((pixel / 192) as f64 + 0.5) / 96.0;
        let (out, (value, gradient)) = (on_globe(u, v), ground(on_globe(u, v)));
        assert_near(heights[pixel], value, 1e-5);
        let towards = |next: DVec3| (next - out).normalize().as_vec3();
        let (east, north) = (towards(on_globe(u + 1e-7, v)), towards(on_globe(u, v + 1e-7)));
        let [right, up] = [east, north].map(|axis| gradient.dot(axis));
        let wanted = Vec3::new(-right, -up, 1.0).normalize();
        assert_near(Vec3::from_slice(&normals[3 * pixel..]).distance(wanted), 0.0, 0.01);
        assert_near(flows[2 * pixel], -up, 0.01);
        assert_near(flows[2 * pixel + 1], -right, 0.01);
    }
}

#[test]
fn a_cube_map_has_vulkan_s_faces_and_normals_in_object_space() {
    let (desk, ground) = (Desk::new(), ground());
    // An odd size puts a texel on each pole.
    let flags = "--sphere cube --radius 0.6 --origin 5,-2 --size 49";
    let heights = desk.array(flags, "6, 49, 49");
    let normals = desk.array(&format!("{flags} --map normal --height 2"), "6, 49, 49, 3");
    assert_eq!(texels(49).count(), heights.len());
    for (out, texel) in texels(49) {
        let (value, gradient) = ground(out);
        assert_near(heights[texel], value, 1e-5);
        let wanted = (out.as_vec3() - gradient).normalize();
        assert_near(Vec3::from_slice(&normals[3 * texel..]).distance(wanted), 0.0, 0.01);
    }
    assert_eq!(desk.png("--cpu --sphere cube --size 5").size, [30, 5]);
    assert_eq!(desk.png("--cpu --sphere cube --size 5 --grid 3x2").size, [15, 10]);
}

#[test]
fn both_maps_show_the_same_occlusion() {
    let desk = Desk::new();
    let flags = "--radius 0.8 --map ao --height 2 --sphere";
    let globe = desk.array(&format!("{flags} equirect --size 32x16"), "16, 32");
    let cube = desk.array(&format!("{flags} cube --size 64"), "6, 64, 64");
    assert!(globe.iter().any(|&open| open < 0.7));
    for (pixel, open) in globe.into_iter().enumerate() {
        let [u, down] = [pixel % 32, pixel / 32].map(|it| it as f64 + 0.5);
        let (face, place) = on_cube(on_globe(u / 32.0, 1.0 - down / 16.0));
        let [x, y] = place.map(|it| (64.0 * it) as usize);
        // The nearest texel is up to 0.018 cells away.
        assert_near(cube[(64 * face + y) * 64 + x], open, 0.05);
    }
}

#[test]
fn what_has_no_effect_on_a_sphere_is_refused() {
    let desk = Desk::new();
    for (flags, words) in [
        ("--size 8 --radius 2", "--radius has no effect"),
        ("--sphere equirect --size 8", "twice as wide"),
        ("--sphere cube --size 8x4", "square"),
        ("--sphere cube --size 8x8x8", "no depth"),
        ("--sphere cube --size 8 --tile", "--tile"),
        ("--sphere cube --size 8 --corners", "--corners"),
        ("--sphere cube --size 8 --frames 2", "--frames"),
        ("--sphere cube --size 8 --radius 0", "from 0.001"),
        ("--sphere cube --size 8 --radius 2 --cells 3", "--cells has no effect"),
        ("--sphere cube --size 8 --normal dx", "object space"),
    ] {
        desk.assert_refused(&format!("bake {flags} -o a.png"), words);
    }
}
