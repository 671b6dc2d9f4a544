// One cell of noise, for the explorable diagrams. It draws the cell, or the number at each step.

import noisebook::common::interpolation::bilinear;
import noisebook::common::canvas::res;
import noisebook::common::curves::fade;
import noisebook::common::paint::{diverging, grey};
import noisebook::lessons::gradient::{corner_dot, interpolate_gradients};

// What cell.js asks for.
struct Request {
    f: vec2f,
    has_gradients: bool,
    wants_steps: bool,
}

fn request() -> Request {
    let numbers = page_view.dials[0];
    return Request(numbers.xy, numbers.z > 0.0, numbers.w > 0.0);
}

// The gradient at corner a, b, c or d. For value noise, x holds the corner's height.
fn corner(k: i32) -> vec2f {
    return page_view.dials[1 + k].xy;
}

fn height(k: i32, f: vec2f) -> f32 {
    let dot_product = corner_dot(corner(k), vec2f(f32(k % 2), f32(k / 2)), f);
    return select(corner(k).x, dot_product, request().has_gradients);
}

fn interpolated(f: vec2f, u: vec2f) -> f32 {
    return bilinear(height(0, f), height(1, f), height(2, f), height(3, f), u);
}

fn result(f: vec2f) -> f32 {
    let of_gradients = interpolate_gradients(corner(0), corner(1), corner(2), corner(3), f);
    return select(interpolated(f, fade(f)), of_gradients, request().has_gradients);
}

// A row for each step, from the top, and a pixel for each of its bits, from the highest.
fn steps(frag: vec2f, f: vec2f) -> vec4f {
    let u = fade(f);
    let lower = interpolated(f, vec2f(u.x, 0.0));
    let upper = interpolated(f, vec2f(u.x, 1.0));
    var rows = array(
        f.x, height(0, f), height(1, f), height(2, f), height(3, f),
        u.x, u.y, lower, upper, result(f),
    );
    let bits = bitcast<u32>(rows[i32(res.y - frag.y)]);
    return grey(f32((bits >> u32(res.x - frag.x)) & 1u));
}

fn shade(frag: vec2f) -> vec4f {
    if request().wants_steps {
        return steps(frag, request().f);
    }
    let n = result(frag / res);
    return select(grey(n), vec4f(diverging(n), 1.0), request().has_gradients);
}
