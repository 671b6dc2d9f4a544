//! What WGSL wants, for those who are used to another language.

/// A pattern for each habit, and its advice.
pub const HABITS: [(&str, &str); 16] = [
    (
        r"\b(float|int|uint|void|[iu]?vec[234][fiu]?|mat[234]|[fiu]32)\s+\w+\s*\(",
        "WGSL declares a function as `fn name(p: vec2f) -> f32`.",
    ),
    (
        r"\b(float|int|uint|bool|[iu]?vec[234][fiu]?|mat[234]|[fiu]32)\s+\w+\s*[=;,)]",
        "WGSL puts the type after the name: `let p: vec2f = …`, or just `let p = …`. A parameter is `p: vec2f`.",
    ),
    (r"\b(float|int|uint)\b", "WGSL calls those types `f32`, `i32` and `u32`."),
    (
        r"\b[iu]vec[234]\b|(:|->)\s*vec[234]\b[^<]",
        "A vector's type says what it holds: `vec2f`, `vec2i` or `vec2u`.",
    ),
    (
        r"\bf?mod\s*\(",
        "WGSL has no `mod`. Write `x - y * floor(x / y)`; `%` differs for negative numbers.",
    ),
    (r"\b(lerp|frac)\s*\(", "WGSL calls those `mix` and `fract`."),
    (r"\?.*:", "WGSL has no `? :`. Write `select(no, yes, test)`."),
    (r"^\s*#", "WGSL has no preprocessor. Write `const NAME = …;`."),
    (
        r"\b(if|for|while)\s*\(.*\)\s*(return|break|continue|\w+\s*[-+*/]?=[^=])[^{]*$",
        "WGSL needs braces round the body of an `if` or a loop.",
    ),
    (r"\blet\s+mut\b", "A value that can change is a `var`."),
    (
        r"\.([xyzw]{2,4}|[rgba]{2,4})\s*[-+*/]?=[^=]",
        "WGSL cannot assign to several components at once. Make a new vector.",
    ),
    (
        r"\b(iResolution|iTime|fragCoord|gl_FragCoord)\b",
        "Here the pixel is `frag`, the picture's size is `res`, and the clock is `time`.",
    ),
    (r"\batan\s*\([^()]*,", "With two arguments, that is `atan2(y, x)`."),
    (r"\^\s*(\d\b|\d+\.)", "In WGSL, `^` is xor. For a power, write `x * x` or `pow(x, 2.0)`."),
    (
        r"[-+*/=,(]\s*\(\s*-?[\w.]+\s*,",
        "A vector needs its type before the brackets: `vec2f(1.0, 2.0)`.",
    ),
    ("[−–—×]", "The page prints `−` and `×`, but code needs `-` and `*`."),
];
