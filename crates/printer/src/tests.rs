use crate::Language::{self, Glsl, Godot, Hlsl, Wgsl};
use crate::syntax::{Action, Expr, Item, Kind, Op, Scalar, Statement, Type};
use crate::{print, simplify};

const INT: Type = Type::Vector(Scalar::I32, 1);
const UINT: Type = Type::Vector(Scalar::U32, 1);
const INTS: Type = Type::Vector(Scalar::I32, 2);
const FLOATS: Type = Type::Vector(Scalar::F32, 2);

fn item(name: &str, kind: Kind, inputs: &[(&str, Type)], body: Vec<Statement>) -> Item {
    let inputs = inputs.iter().map(|(name, kind)| (name.to_string(), kind.clone())).collect();
    Item { comment: String::new(), name: name.into(), kind, inputs, body }
}

fn returning(value: Expr) -> Statement {
    Statement::new(Action::Return, value)
}

/// The function `f` of the integers a, b and c, the vector v and the matrix m.
fn function(body: Vec<Statement>) -> Item {
    let inputs = [("a", INT), ("b", INT), ("c", INT), ("v", FLOATS), ("m", Type::Matrix(2))];
    item("f", Kind::Function(INT), &inputs, body)
}

fn line(statement: Statement, language: Language) -> String {
    let text = print(&[function(vec![statement])], language, &str::to_owned);
    text.lines().rev().nth(1).unwrap().trim().into()
}

fn text(value: Expr, language: Language) -> String {
    line(returning(value), language).trim_start_matches("return ").trim_end_matches(';').into()
}

fn simplified(module: &[Item]) -> String {
    print(&simplify(module, &["f"]), Wgsl, &str::to_owned)
}

fn int(number: i32) -> Expr {
    Expr::literal(Scalar::I32, number)
}

fn float(digits: &str) -> Expr {
    Expr::literal(Scalar::F32, digits)
}

fn minus(value: Expr) -> Expr {
    Expr(Op::Operator("-".into()), vec![value])
}

#[test]
fn brackets_keep_the_order_and_stay_where_wgsl_demands_them() {
    let [a, b, c] = ["a", "b", "c"].map(|name| move || Expr::name(name));
    for (first, second, from_left, from_right) in [
        ("-", "-", "a - b - c", "a - (b - c)"),
        ("+", "+", "a + b + c", "a + (b + c)"),
        ("/", "*", "a / b * c", "a / (b * c)"),
        ("+", "*", "(a + b) * c", "a + b * c"),
        ("+", "<", "a + b < c", "a + (b < c)"),
        ("^", "^", "a ^ b ^ c", "a ^ (b ^ c)"),
        ("+", "^", "(a + b) ^ c", "a + (b ^ c)"),
        ("+", ">>", "(a + b) >> c", "a + (b >> c)"),
        (">>", ">>", "(a >> b) >> c", "a >> (b >> c)"),
        ("==", "==", "(a == b) == c", "a == (b == c)"),
    ] {
        assert_eq!(text(a().with(first, b()).with(second, c()), Wgsl), from_left);
        assert_eq!(text(a().with(first, b().with(second, c())), Wgsl), from_right);
    }
}

#[test]
fn a_selection_inside_another_has_brackets() {
    let select = |no| Expr::call("select", [no, int(1), Expr::name("a").with("<", int(0))]);
    assert_eq!(text(select(select(int(2))), Glsl), "a < 0 ? 1 : (a < 0 ? 1 : 2)");
}

#[test]
fn two_minus_signs_cancel() {
    assert_eq!(text(minus(float("-0.5")), Godot), "0.5");
    assert_eq!(text(minus(minus(Expr::name("a"))), Glsl), "(a)");
}

#[test]
fn hlsl_swaps_a_matrix_product_and_brackets_a_cast() {
    let [v, m] = ["v", "m"].map(Expr::name);
    assert_eq!(text(m.clone().with("*", v.clone()), Hlsl), "mul(v, m)");
    let assign = |value| line(Statement::new(Action::Assign(v.clone(), "=".into()), value), Hlsl);
    assert_eq!(assign(v.clone().with("*", m)), "v = mul(m, v);");
    assert_eq!(assign(v.clone().with("*", float("2.0"))), "v *= 2.0;");
    assert_eq!(text(Expr::construct(INTS, [Expr::name("a")]).member("y"), Hlsl), "((int2)a).y");
}

#[test]
fn godot_gets_columns_and_locals_of_its_own() {
    let column = |parts: [&str; 2]| Expr::construct(FLOATS, parts.map(float));
    let matrix = Expr::construct(Type::Matrix(2), [["1.0", "2.0"], ["3.0", "4.0"]].map(column));
    let product = matrix.with("*", Expr::name("v"));
    assert_eq!(text(product.clone(), Godot), "mat2(vec2(1.0, 2.0), vec2(3.0, 4.0)) * v_");
    assert_eq!(text(product, Glsl), "mat2(1.0, 2.0, 3.0, 4.0) * v");
}

#[test]
fn godot_gets_each_number_in_a_form_that_it_keeps() {
    for kept in ["0.0", "12582912.0", "2147483648.0", "1e37", "1e-10", "-0.0019569471"] {
        assert_eq!(text(float(kept), Godot), kept);
    }
    // This is 2^-50, whose exponent is stored as 127 - 50.
    assert_eq!(text(float("8.881784e-16"), Godot), "uintBitsToFloat(0x26800000u)");
    assert_eq!(text(int(i32::MIN), Godot), "(-2147483647 - 1)");
}

#[test]
fn a_vector_of_zeros_still_widens_a_number() {
    let sum = Expr::construct(INTS, [int(0)]).with("+", Expr::name("a"));
    assert!(simplified(&[function(vec![returning(sum.member("x"))])]).contains("(vec2i(0) + a).x"));
}

#[test]
fn a_third_number_that_is_not_read_is_dropped() {
    let vector = Expr::construct(Type::Vector(Scalar::I32, 3), [1, 2, 3].map(int));
    assert!(simplified(&[function(vec![returning(vector.member("xy"))])]).contains("vec2i(1, 2);"));
}

#[test]
fn setting_part_of_a_vector_is_kept() {
    let pair = || Expr::name("pair");
    let code = simplified(&[function(vec![
        Statement::new(Action::Var("pair".into()), Expr::name("v")),
        Statement::new(Action::Assign(pair().member("x"), "=".into()), float("2.0")),
        returning(Expr::call("dot", [pair(), pair()])),
    ])]);
    assert!(code.contains("pair.x = 2.0;"), "{code}");
}

#[test]
fn a_test_of_one_struct_settles_nothing_about_another() {
    let style = || Type::Struct("Style".into());
    let constant = |name, number: u32| {
        item(name, Kind::Constant, &[], vec![returning(Expr::literal(Scalar::U32, number))])
    };
    let if_on = |holder, result| {
        let test = Expr::name(holder).member("mode").with("==", Expr::name("ON"));
        Statement { body: vec![returning(int(result))], ..Statement::new(Action::If, test) }
    };
    let body = vec![if_on("one", 1), if_on("one", 2), if_on("other", 3), returning(int(4))];
    let styles = ["OFF", "ON"].map(|mode| Expr::construct(style(), [Expr::name(mode)]));
    let code = simplified(&[
        constant("OFF", 0),
        constant("ON", 1),
        item("Style", Kind::Struct, &[("mode", UINT)], Vec::new()),
        item("pick", Kind::Function(INT), &[("one", style()), ("other", style())], body),
        function(vec![returning(Expr::call("pick", styles))]),
    ]);
    assert!(code.contains("return 3;") && !code.contains("return 2;"), "{code}");
}
